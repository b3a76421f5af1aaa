"""Set-up, Configure, repairs and diagnostics."""

import json

from homeassistant.components import assist_pipeline
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.config_entries import ConfigEntry
from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.hey_robot.const import POCKET_ROBOT
from custom_components.hey_robot.diagnostics import async_get_config_entry_diagnostics

from . import fakes
from .table import MODEL

DEN = "assist_satellite.den"
TASK = "ai_task.task"
CONTROL = {"llm_hass_api": ["assist"]}
GALLEON = {"word": "ship", "question": "What is a galleon?"}


async def begin(hass):
    return await hass.config_entries.flow.async_init(
        "hey_robot", context={"source": "user"}
    )


async def configure(table, page, *answers):
    flows = table.hass.config_entries.options
    result = await flows.async_init(table.entry.entry_id)
    for answer in ({"next_step_id": page}, *answers):
        result = await flows.async_configure(result["flow_id"], answer)
    await table.hass.async_block_till_done()
    return result


def offered(form, field):
    return [o["value"] for o in form["data_schema"].schema[field].config["options"]]


def suggested(form):
    """Return what a user would submit by pressing Submit at once."""
    hints = {str(key): key.description or {} for key in form["data_schema"].schema}
    return {k: v["suggested_value"] for k, v in hints.items() if "suggested_value" in v}


async def note(table):
    return (await configure(table, "basics"))["description_placeholders"]["note"]


async def repair(hass, issue, *answers):
    assert await async_setup_component(hass, "repairs", {})
    flows = repairs_flow_manager(hass)
    result = await flows.async_init("hey_robot", context={"issue_id": issue})
    for answer in answers:
        result = await flows.async_configure(result["flow_id"], answer)
    await hass.async_block_till_done()
    return result


def repairs(hass):
    return {
        issue for domain, issue in ir.async_get(hass).issues if domain == "hey_robot"
    }


@pytest.mark.parametrize("language", ["en", "de"])
async def test_the_empty_form_gives_a_playable_game_with_english_ids(hass, language):
    hass.config.language = language
    form = await begin(hass)
    assert offered(form, "robot") == [POCKET_ROBOT, "room_speaker"]
    assert "Pocket Robot" in form["description_placeholders"]["note"]
    result = await hass.config_entries.flow.async_configure(form["flow_id"], {})
    await hass.async_block_till_done()
    assert (result["type"], result["options"]) == ("create_entry", {})

    press = {"entity_id": "button.hey_robot_new_game"}
    await hass.services.async_call("button", "press", press, blocking=True)
    assert hass.states.get("sensor.hey_robot_status").state == "waiting_for_question"
    assert hass.states.get("sensor.hey_robot_team_1_score").state == "0"
    assert (await begin(hass))["reason"] == "single_instance_allowed"


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({}, "The offline Pocket Robot answers instead."),
        ({"robot": POCKET_ROBOT}, "Pocket Robot answers the questions."),
    ],
)
async def test_set_up_says_that_the_pocket_robot_answers(hass, given, said):
    form = await begin(hass)
    done = await hass.config_entries.flow.async_configure(form["flow_id"], given)
    await hass.async_block_till_done()
    assert "Pocket Robot answers instead" in form["description_placeholders"]["note"]
    assert said in done["description_placeholders"]["note"]


async def test_a_pocket_robot_that_has_gone_is_not_its_own_stand_in(hass, table):
    hass.states.async_remove(POCKET_ROBOT)
    assert (await note(table)).endswith("was not found, or cannot answer questions.")


async def test_an_unsafe_agent_is_explained_and_not_offered(hass, provider):
    hass.config_entries.async_update_entry(
        provider.entry, data={"llm_hass_api": ["assist"]}
    )
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=MODEL
    )
    form = await begin(hass)
    shown = form["description_placeholders"]["note"]
    assert shown.startswith("Model can control your home")
    assert "Task, from the same provider" in shown
    assert offered(form, "robot") == [POCKET_ROBOT, "ai_task.task", "room_speaker"]
    with pytest.raises(InvalidData):
        await hass.config_entries.flow.async_configure(
            form["flow_id"], {"robot": MODEL}
        )


async def test_each_page_changes_only_its_own_options_and_keeps_the_game(house, table):
    game = await table.deal()
    pipeline = assist_pipeline.async_get_pipeline(table.hass).id
    await configure(table, "basics", {"robot": "room_speaker", "speakers": [DEN]})
    await configure(table, "teams", {"team_1": "Owls"})
    await configure(table, "room_speaker", {"wake_phrase": "Hey Google"})
    await configure(table, "voice", {"commentary": "brief"})
    await configure(table, "basics", {"pipeline": pipeline})
    assert table.entry.options == {
        "pipeline": pipeline,
        "team_1": "Owls",
        "wake_phrase": "Hey Google",
        "commentary": "brief",
        "screens_speak": False,
    }
    assert await table.get_game() == game
    assert (await table.deal(replace=True))["teams"][0]["name"] == "Owls"


async def test_consent_makes_an_agent_available(add_integration, table):
    await add_integration("homemade", {"conversation": [fakes.Agent("Model")]})
    assert offered(await configure(table, "model"), "trusted_agents") == [MODEL]
    await configure(table, "model", {"trusted_agents": [MODEL]})
    assert MODEL in offered(await configure(table, "basics"), "robot")


async def test_test_my_robot(table):
    shown = (await configure(table, "test_robot"))["description_placeholders"]
    assert "honey" in shown["answer"]
    assert float(shown["seconds"]) >= 0
    assert (await configure(table, "test_robot", {}))["type"] == "menu"


@pytest.mark.parametrize(
    ("options", "page", "cause"),
    [
        ({"robot": MODEL}, "test_robot", "Model said nothing. It may have"),
        ({"robot": "room_speaker"}, "test_robot", "ask it aloud"),
        ({}, "test_sound", "No speakers are chosen"),
        ({"speakers": [DEN]}, "test_sound", "No speaker played"),
    ],
)
async def test_a_failed_test_names_its_cause(provider, table, page, cause):
    provider.agent.replies.append("")
    assert cause in (await configure(table, page))["description_placeholders"]["cause"]


@pytest.mark.parametrize("options", [{"speakers": [DEN]}])
async def test_test_the_sound(hass, house, table):
    assert (await configure(table, "test_sound", {}))["type"] == "menu"
    assert house.den.said[0].startswith("This is Hey Robot.")
    await hass.config_entries.async_unload(table.entry.entry_id)
    assert (await configure(table, "test_sound"))["reason"] == "test_failed"


@pytest.mark.parametrize(
    "options", [{"robot": MODEL, "speakers": ["media_player.hall"]}]
)
async def test_repairs_come_and_go(hass, provider, table):
    assert repairs(hass) == {"speaker_missing"}
    assert (await table.deal())["screens_speak"]
    hass.states.async_set("media_player.hall", "idle")
    hass.states.async_set(MODEL, "unknown", {"supported_features": 1})
    await hass.async_block_till_done()
    assert repairs(hass) == {"robot_unsafe"}
    hass.states.async_remove(MODEL)
    await hass.async_block_till_done()
    assert repairs(hass) == {"robot_missing"}


@pytest.mark.parametrize("options", [{"team_2": "Secret", "own_prompt": "Secret"}])
async def test_diagnostics_hold_no_names_questions_or_links(hass, table):
    await table.deal(teams=["Secret 1"], players=[["Secret 2"]], rotate_askers=True)
    await table.report_answer(word="moon", question="Secret?", answer="Secret.")
    await table.ask(word="ship", question="Secret ship?")
    token = (await table.invite())["url"].rpartition("/")[2]
    dump = await async_get_config_entry_diagnostics(hass, table.entry)
    assert (dump["moves"], dump["invited"]) == (["turn"], True)
    assert not any(private in json.dumps(dump) for private in ("Secret", "ship", token))


async def test_the_games_own_robot_is_watched_too(hass, provider, table):
    await table.deal(robot=MODEL)
    hass.states.async_set(MODEL, "unknown", {"supported_features": 1})
    await hass.async_block_till_done()
    assert repairs(hass) == {"robot_unsafe"}
    await table.change_robot(robot=POCKET_ROBOT)
    assert repairs(hass) == set()


@pytest.mark.parametrize(
    ("domain", "can_add", "advice"),
    [
        (
            "ollama",
            ["conversation", "ai_task_data"],
            "open ollama under Devices & services and choose Add AI task",
        ),
        ("llama_cpp", ["conversation"], "choose Add conversation agent"),
        ("homemade", ["ai_task_data"], "add one such as Ollama"),
    ],
)
async def test_the_note_advises_only_what_the_provider_has(
    hass, add_integration, table, monkeypatch, domain, can_add, advice
):
    agent, second = fakes.Agent("Model"), fakes.Agent("Second")
    agent._attr_supported_features = 1  # noqa: SLF001
    await add_integration(domain, {"conversation": [agent]})
    monkeypatch.setattr(
        ConfigEntry, "supported_subentry_types", {kind: {} for kind in can_add}
    )
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=MODEL
    )
    assert advice in await note(table)

    await agent.platform.async_add_entities([second])
    stands_in = domain != "homemade"
    assert ("Second, from the same provider" in await note(table)) is stands_in
    assert (await table.deal())["robot"] == ("model" if stands_in else "pocket")


async def test_beside_the_stock_assistant_the_note_names_a_model_to_choose(
    add_integration, table
):
    assert "add one such as Ollama" in await note(table)
    await add_integration("ollama", {"ai_task": [fakes.Task("Task")]})
    assert (await note(table)).endswith(
        "To play against Task, choose it as the robot here or on the new-game screen."
    )
    await configure(table, "basics", {"robot": TASK})
    assert await note(table) == "Task answers the questions."


@pytest.mark.parametrize("options", [{}, {"robot": MODEL}])
async def test_the_repair_frees_a_game_whose_robot_is_refused(
    hass, provider, table, options
):
    await table.deal(robot=MODEL)
    hass.config_entries.async_update_entry(provider.entry, data=CONTROL)
    form = await repair(hass, "robot_unsafe")
    assert "Model can control" in form["description_placeholders"]["cause"]
    assert MODEL not in offered(form, "robot")

    await repair(hass, "robot_unsafe", {"robot": TASK})
    assert repairs(hass) == set()
    assert table.entry.options == dict.fromkeys(options, TASK)
    await table.ask(**GALLEON)
    assert provider.task.requests


async def test_the_repair_says_why_a_robot_cannot_take_over(hass, provider, table):
    await table.deal(robot=MODEL, language="pl")
    hass.states.async_remove(MODEL)
    await hass.async_block_till_done()
    form = await repair(hass, "robot_missing", {"robot": POCKET_ROBOT})
    assert "Pocket Robot" in form["description_placeholders"]["cause"]
    assert repairs(hass) == {"robot_missing"}


async def test_the_repair_goes_when_the_setting_is_put_right(hass, provider, table):
    await table.deal(robot=MODEL)
    hass.config_entries.async_update_entry(provider.entry, data={"prompt": "{{ 1 }}"})
    assert repairs(hass) == {"robot_unsafe"}
    hass.config_entries.async_update_entry(provider.entry, data={"prompt": "Hi."})
    assert repairs(hass) == set()


@pytest.mark.parametrize("options", [{"robot": MODEL}])
async def test_configure_frees_a_game_whose_robot_is_refused(hass, provider, table):
    await table.deal()
    hass.config_entries.async_update_entry(provider.entry, data=CONTROL)
    assert await note(table) == (
        "Model can control your home, so the game never sends it a question. "
        "Choose another robot; with none chosen, Hey Robot Pocket Robot answers."
    )
    await configure(table, "basics", suggested(await configure(table, "basics")))
    assert repairs(hass) == set()
    assert (await table.ask(**GALLEON))["last_turn"]["outcome"] == "captured"


@pytest.mark.parametrize("options", [{"trusted_agents": ["conversation.gone"]}])
async def test_a_choice_that_has_gone_does_not_block_its_page(table):
    form = await configure(table, "model")
    assert (await configure(table, "model", suggested(form)))["type"] == "create_entry"


@pytest.mark.parametrize(
    "options",
    [{"speakers": [DEN, "notify.hall"], "team_1_satellite": "assist_satellite.gone"}],
)
async def test_the_repair_forgets_speakers_that_have_gone(hass, house, table):
    await repair(hass, "speaker_missing", {})
    assert (table.entry.options, repairs(hass)) == ({"speakers": [DEN]}, set())


@pytest.mark.parametrize("options", [{"speakers": ["notify.alexa_media_hall"]}])
async def test_an_echos_action_can_be_chosen_once_it_is_there(hass, table):
    assert repairs(hass) == {"speaker_missing"}
    async_mock_service(hass, "notify", "alexa_media_hall")
    await hass.async_block_till_done()
    assert repairs(hass) == set()
    form = await configure(table, "basics")
    assert offered(form, "speakers") == suggested(form)["speakers"]
    assert (await configure(table, "basics", suggested(form)))["type"] == "create_entry"


@pytest.mark.parametrize(
    ("page", "given", "errors"),
    [
        ("teams", {"team_1": "Owls", "team_2": "owls "}, {"team_2": "same_team_names"}),
        ("teams", {"team_1": "x" * 41}, {"team_1": "name_too_long"}),
        ("model", {"own_prompt": "x" * 2001}, {"own_prompt": "prompt_too_long"}),
        ("basics", {"speakers": ["kitchen"]}, {"speakers": "unknown_speaker"}),
    ],
)
async def test_a_mistake_is_named_and_nothing_typed_is_lost(table, page, given, errors):
    form = await configure(table, page, given)
    assert (form["errors"], table.entry.options) == (errors, {})
    assert given.items() <= suggested(form).items()
