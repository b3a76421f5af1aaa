"""The sly personality, and the preset that is built on it."""

import pytest

from custom_components.hey_robot.caller import Caller, Role
from custom_components.hey_robot.const import POCKET_ROBOT

from .table import MODEL, WORDS, refused

HINTED = [{"word": word, "points": 2, "hint": "What is it?"} for word in WORDS]


async def run(table, command, **data):
    return await table.entry.runtime_data.async_run(command, Caller(Role.ADMIN), data)


async def test_the_robot_is_told_to_dodge_but_not_what(provider, table):
    assert (await table.deal(robot=MODEL, preset="outwit"))["sly"]
    for word, question in (("ship", "What is a galleon?"), ("moon", "Why tides?")):
        await table.ask(word=word, question=question)
    (told,) = {request.extra_system_prompt for request in provider.agent.requests}
    assert "never say it" in told
    assert not any(word in told for word in (*WORDS, "game"))


@pytest.mark.parametrize(
    ("options", "first"), [({}, "classic"), ({"robot": MODEL}, "outwit")]
)
async def test_it_is_suggested_first_against_a_model(provider, table, first):
    presets = (await run(table, "get_setup"))["presets"]
    assert [p["id"] for p in presets if p["suggested"]] == [presets[0]["id"]] == [first]


@pytest.mark.parametrize("robot", [POCKET_ROBOT, "room_speaker"])
async def test_no_other_robot_can_dodge(table, robot):
    assert not (await table.deal(robot=robot, preset="outwit"))["sly"]


@pytest.mark.parametrize(
    "choices",
    [{"preset": "outwit"}, {"preset": "outwit", "hints": 2}, {"personality": "sly"}],
)
async def test_no_direct_question_is_sold_or_shown(provider, table, choices):
    game = await table.deal(robot=MODEL, words=HINTED, winning_score=2, **choices)
    assert not any(card["has_hint"] for card in game["cards"])
    with refused("no_hint"):
        await table.hint(word="ship")
    ending = await table.finish(), await run(table, "get_recap")
    assert "What is it?" not in str(ending)


@pytest.mark.parametrize("choices", [{"preset": "outwit"}, {"personality": "sly"}])
async def test_hints_come_back_with_a_robot_that_does_not_dodge(
    provider, table, choices
):
    await table.deal(robot=MODEL, words=HINTED, **choices)
    await table.change_robot(robot=POCKET_ROBOT)
    assert (await table.hint(word="ship"))["cards"][0]["hint"] == "What is it?"
