"""The game's moments as automation triggers."""

from homeassistant.helpers import trigger
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service
import voluptuous as vol

from custom_components.hey_robot.game import EventKind

from .table import MODEL, until

FIELDS = [
    "platform",
    "team",
    "team_name",
    "word",
    "points",
    "team_1_score",
    "team_2_score",
]


async def watch(hass, *kinds, **trigger_fields):
    """Return the calls of an automation that has these triggers."""
    automation = {
        "mode": "parallel",
        "triggers": [{"trigger": f"hey_robot.{k}", **trigger_fields} for k in kinds],
        "actions": {
            "action": "test.note",
            "data": {name: f"{{{{ trigger.{name} }}}}" for name in FIELDS},
        },
    }
    calls = async_mock_service(hass, "test", "note")
    assert await async_setup_component(hass, "automation", {"automation": automation})
    return calls


def kinds_of(calls):
    return [call.data["platform"].removeprefix("hey_robot.") for call in calls]


async def test_the_editor_is_offered_every_moment(hass, table):
    offered = await trigger.async_get_all_descriptions(hass)
    for kind in EventKind:
        assert list(offered[f"hey_robot.{kind}"]["fields"]) == ["team"]


async def test_triggers_follow_a_whole_game_in_order(hass, table):
    calls = await watch(hass, *EventKind)
    await table.deal()
    await table.finish()
    await hass.async_block_till_done()
    assert kinds_of(calls) == table.events
    assert calls[2].data == {
        "platform": "hey_robot.captured",
        "team": 1,
        "team_name": "Red",
        "word": "ship",
        "points": 2,
        "team_1_score": 2,
        "team_2_score": 0,
    }
    assert kinds_of(calls)[-1] == "game_finished"


@pytest.mark.parametrize("team", [2, "2"])
async def test_the_team_filter(hass, table, team):
    calls = await watch(hass, "captured", options={"team": team})
    await table.deal()
    await table.take_turn("ship", captured=True)
    await table.take_turn("dragon", captured=True)
    await hass.async_block_till_done()
    assert [call.data["word"] for call in calls] == ["dragon"]


async def test_there_is_no_third_team(hass, table):
    config = [{"platform": "hey_robot.captured", "options": {"team": 3}}]
    with pytest.raises(vol.Invalid, match="team"):
        await trigger.async_validate_trigger_config(hass, config)


async def test_a_verdict_waits_for_its_answer(hass, house, provider, table):
    calls = await watch(hass, "captured")
    await table.deal(robot=MODEL, speakers=[house.den.entity_id])
    await hass.async_block_till_done(wait_background_tasks=True)
    house.den.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: "A ship." in house.den.said)
    assert not calls
    house.den.free.set()
    await until(lambda: calls)


async def test_a_reload_replays_nothing_and_loses_no_trigger(hass, table):
    calls = await watch(hass, *EventKind)
    await table.deal()
    await table.take_turn("ship", captured=True)
    await hass.async_block_till_done()
    calls.clear()
    await table.reload()
    assert not calls
    await table.take_turn("dragon", captured=False)
    await hass.async_block_till_done()
    assert kinds_of(calls) == ["missed", "turn_started"]
