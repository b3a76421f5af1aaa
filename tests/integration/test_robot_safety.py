"""One rule for agents and AI Tasks alike."""

from pathlib import Path
import runpy

from homeassistant import components
from homeassistant.components import assist_pipeline
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_LLM_HASS_API, CONF_PROMPT
from homeassistant.helpers import entity_registry as er
import pytest

from tests.rig.home import NEWEST

from . import fakes
from .table import MODEL, refused

TASK = "ai_task.task"
GALLEON = {"word": "ship", "question": "What is a galleon?"}
TEMPLATE = "{% for device in devices %}{{ device.state }}{% endfor %}"
CORES = {
    "oldest": Path(components.__file__).parent,
    "newest": next(NEWEST.glob("lib/*/site-packages/homeassistant/components")),
}


def give_settings(hass, entry, entity_id, settings):
    subentry = ConfigSubentry(
        data=settings, subentry_type="robot", title="Robot", unique_id=None
    )
    hass.config_entries.async_add_subentry(entry, subentry)
    er.async_get(hass).async_update_entity(
        entity_id, config_subentry_id=subentry.subentry_id
    )


@pytest.fixture
async def homemade(add_integration):
    agent, task = fakes.Agent("Model"), fakes.Task("Task")
    agent._attr_supported_features = 1  # noqa: SLF001
    return await add_integration(
        "homemade", {"conversation": [agent], "ai_task": [task]}
    )


async def test_an_unverified_task_needs_consent(hass, homemade, table):
    with refused("robot_unverified"):
        await table.deal(robot=TASK)
    hass.config_entries.async_update_entry(
        table.entry, options={"trusted_agents": [TASK]}
    )
    await table.reload()
    assert (await table.deal(robot=TASK))["robot"] == "model"


@pytest.mark.parametrize("options", [{}, {"trusted_agents": [TASK]}])
async def test_an_unverified_task_never_stands_in(hass, homemade, table):
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=MODEL
    )
    assert (await table.deal())["robot"] == "pocket"


async def test_the_clouds_task_needs_no_consent(add_integration, table):
    await add_integration("cloud", {"ai_task": [fakes.Task("Task")]})
    assert (await table.deal(robot=TASK))["robot"] == "model"


UNSAFE = [
    ({CONF_LLM_HASS_API: ["assist"]}, "robot_controls_house"),
    ({"tooling": {"more": [{CONF_LLM_HASS_API: "assist"}]}}, "robot_controls_house"),
    ({"advanced": {CONF_PROMPT: TEMPLATE}}, "robot_prompt_is_template"),
    ({"system_prompt": TEMPLATE}, "robot_prompt_is_template"),
]


@pytest.mark.parametrize("options", [{"trusted_agents": [TASK]}])
@pytest.mark.parametrize("place", ["data", "options", "subentry"])
@pytest.mark.parametrize(("settings", "key"), UNSAFE)
async def test_consent_does_not_cover_tools_or_templates(
    hass, homemade, table, place, settings, key
):
    await table.deal(robot=TASK)
    if place == "subentry":
        give_settings(hass, homemade, TASK, settings)
    else:
        hass.config_entries.async_update_entry(homemade, **{place: settings})
    with refused(key):
        await table.ask(**GALLEON)


@pytest.mark.parametrize("robot", [MODEL, TASK])
@pytest.mark.parametrize(("settings", "key"), UNSAFE)
async def test_a_verified_robot_is_checked_too(
    hass, provider, table, robot, settings, key
):
    give_settings(hass, provider.entry, robot, settings)
    with refused(key):
        await table.deal(robot=robot)


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("domain", ["anthropic", "openai_conversation"])
async def test_the_providers_own_keys_are_the_ones_checked(
    hass, provider, table, core, domain
):
    # Importing the package would need the provider's SDK.
    keys = runpy.run_path(CORES[core] / domain / "const.py")
    search, location = keys["CONF_WEB_SEARCH"], keys["CONF_WEB_SEARCH_USER_LOCATION"]
    give_settings(hass, provider.entry, TASK, {search: True, location: False})
    await table.deal(robot=TASK)
    give_settings(hass, provider.entry, TASK, {search: True, location: True})
    with refused("robot_sends_location"):
        await table.ask(**GALLEON)
