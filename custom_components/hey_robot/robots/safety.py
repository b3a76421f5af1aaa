"""The one place that decides whether a robot may be sent a question."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from homeassistant.components.ai_task import AITaskEntityFeature
from homeassistant.components.conversation import ConversationEntityFeature
from homeassistant.const import (
    ATTR_SUPPORTED_FEATURES,
    CONF_LLM_HASS_API,
    CONF_PROMPT,
    Platform,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.template import is_template_string

from ..const import DOMAIN, POCKET_ROBOT, POCKET_ROBOT_KEY, ROOM_SPEAKER
from ..game import RefusedError

# Read in Home Assistant's source: these have tools exactly when they declare CONTROL.
_VERIFIED_INTEGRATIONS = frozenset(
    {
        "anthropic",
        "google_generative_ai_conversation",
        "litellm",
        "llama_cpp",
        "ollama",
        "open_router",
        "openai_conversation",
        "ovhcloud_ai_endpoints",
    }
)


@callback
def async_entity_id(hass: HomeAssistant, robot: str) -> str:
    """Return a robot's entity id, following the Pocket Robot if it was renamed."""
    if robot != POCKET_ROBOT:
        return robot
    registry = er.async_get(hass)
    renamed = registry.async_get_entity_id(
        Platform.CONVERSATION, DOMAIN, POCKET_ROBOT_KEY
    )
    return renamed or robot


@callback
def async_robot_id(hass: HomeAssistant, robot: str) -> str:
    """Return the id that games keep a robot by, which no renaming changes for ours."""
    return POCKET_ROBOT if robot == async_entity_id(hass, POCKET_ROBOT) else robot


@callback
def async_robot_name(hass: HomeAssistant, robot: str) -> str:
    """Return what the household calls a robot."""
    state = hass.states.get(async_entity_id(hass, robot))
    if state is None:
        # The Pocket Robot is offered at set-up, before it has an entity.
        return "Pocket Robot" if robot == POCKET_ROBOT else robot
    return state.name


@callback
def async_objection(
    hass: HomeAssistant, robot: str, trusted: Collection[str]
) -> RefusedError | None:
    """Return why a robot must not be asked, or None if it may be."""
    if robot == ROOM_SPEAKER:
        return None
    key = _objection(hass, async_entity_id(hass, robot), trusted)
    return RefusedError(key, robot=async_robot_name(hass, robot)) if key else None


@callback
def async_unverified_agents(hass: HomeAssistant) -> list[str]:
    """Return the agents that lack only an admin's consent."""
    return [
        agent
        for agent in hass.states.async_entity_ids(Platform.CONVERSATION)
        if _objection(hass, agent, ()) == "robot_unverified"
    ]


def _objection(
    hass: HomeAssistant, entity_id: str, trusted: Collection[str]
) -> str | None:
    state = hass.states.get(entity_id)
    if state is None or state.domain not in (Platform.CONVERSATION, Platform.AI_TASK):
        return "robot_missing"
    entry = er.async_get(hass).async_get(entity_id)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    settings = list(_settings(hass, entry))

    if any(s.get("web_search") and s.get("user_location") for s in settings):
        return "robot_sends_location"
    if state.domain == Platform.AI_TASK:
        # Home Assistant itself gives a task no tools and no prompt of the user's.
        return None if features & AITaskEntityFeature.GENERATE_DATA else "robot_missing"
    # The settings change before the entity reloads with its new features.
    if features & ConversationEntityFeature.CONTROL or any(
        s.get(CONF_LLM_HASS_API) for s in settings
    ):
        return "robot_controls_house"
    if any(is_template_string(str(s.get(CONF_PROMPT))) for s in settings):
        return "robot_prompt_is_template"
    if entry and entry.platform == DOMAIN:
        return None if entry.unique_id == POCKET_ROBOT_KEY else "robot_is_host"
    verified = entry and entry.platform in _VERIFIED_INTEGRATIONS
    return None if verified or entity_id in trusted else "robot_unverified"


def _settings(
    hass: HomeAssistant, entity: er.RegistryEntry | None
) -> Iterator[Mapping[str, Any]]:
    """Yield each place where an integration may keep this entity's settings."""
    if entity is None or entity.config_entry_id is None:
        return
    entry = hass.config_entries.async_get_known_entry(entity.config_entry_id)
    yield entry.data
    yield entry.options
    if entity.config_subentry_id is not None:
        yield entry.subentries[entity.config_subentry_id].data
