"""Set-up, Configure, repairs and diagnostics."""

import json

from homeassistant.components import assist_pipeline
from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.hey_robot.const import POCKET_ROBOT
from custom_components.hey_robot.diagnostics import async_get_config_entry_diagnostics

from . import fakes
from .table import MODEL

DEN = "assist_satellite.den"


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


async def test_an_unsafe_agent_is_explained_and_not_offered(hass, provider):
    hass.config_entries.async_update_entry(
        provider.entry, data={"llm_hass_api": ["assist"]}
    )
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=MODEL
    )
    form = await begin(hass)
    note = form["description_placeholders"]["note"]
    assert note.startswith("Model can control your home")
    assert "Task, an AI Task" in note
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
        ({"robot": MODEL}, "test_robot", "Model said nothing"),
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
