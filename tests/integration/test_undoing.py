"""A slip costs nothing: undo, the smaller step back, and redo."""

import asyncio

import pytest

from custom_components.hey_robot.caller import Caller, Role

from .table import WORDS, refused

BOARD = ("game_id", "status", "cards", "teams", "last_turn", "current_team")


def board(game):
    return {key: game[key] for key in BOARD}


async def step_back(table):
    return await table.entry.runtime_data.async_run(
        "step_back", Caller(Role.PLAYER), {}
    )


async def history(table):
    return [game["id"] for game in (await table.get_history())["games"]]


async def test_redo_retraces_every_kind_of_move_through_a_restart(table):
    boards = [board(await table.start_game(pack="grid-01", first_team=1))]
    for move, fields in [
        (table.hint, {"word": "guitar"}),
        (table.swap_word, {"word": "yellow"}),
        (table.ask, {"word": "fish", "question": "What is a salmon?"}),
        (table.place_bonus, {"word": "moon"}),
        (table.overrule, {}),
    ]:
        boards.append(board(await move(**fields)))
    kinds = [(await table.undo())["stepped"]["kind"] for _ in boards[1:]]
    assert kinds == ["overrule", "bonus", "turn", "swap", "hint"]
    await table.reload()
    assert [board(await table.redo()) for _ in boards[1:]] == boards[1:]
    with refused("nothing_to_redo"):
        await table.redo()


async def test_a_move_ends_redo_but_a_pick_does_not(table):
    await table.deal()
    await table.take_turn("ship", captured=False)
    await table.undo()
    assert (await table.select_word(word="moon"))["can_redo"]
    assert not (await table.take_turn("moon", captured=False))["can_redo"]


@pytest.mark.parametrize("question", ["What is Apollo 11?", "What is the moon?"])
async def test_the_smallest_thing_goes_first(table, question):
    await table.deal(robot="room_speaker")
    await table.take_turn("ship", captured=False)
    await table.ask(word="moon", question=question)
    steps = [await step_back(table) for _ in range(3)]
    assert [(*s["stepped"].values(), s["selected_word"]) for s in steps] == [
        (True, "question", "moon", "moon"),
        (True, "pick", "moon", None),
        (True, "turn", "ship", None),
    ]
    assert [step["turns_played"] for step in steps] == [1, 1, 0]
    assert not steps[-1]["can_step_back"]
    await table.redo()
    assert (await table.redo())["selected_word"] == "moon"


async def test_the_undo_action_takes_back_a_move_whatever_is_picked(table):
    await table.deal()
    await table.take_turn("ship", captured=False)
    await table.select_word(word="moon")
    assert (await table.undo())["turns_played"] == 0


async def test_two_steps_back_at_once_are_one(table):
    await table.deal(robot="room_speaker")
    await table.ask(word="moon", question="What is Apollo 11?")
    await asyncio.gather(step_back(table), step_back(table), return_exceptions=True)
    assert (await table.get_game())["selected_word"] == "moon"


@pytest.mark.parametrize(
    ("action", "fields", "kind"),
    [("end_game", {}, "ending"), ("start_game", {"replace": True}, "replacement")],
)
async def test_a_game_comes_back_and_counts_once(table, action, fields, kind):
    await table.deal()
    before = await table.take_turn("ship", captured=True)
    after = await getattr(table, action)(**fields)
    await table.reload()
    assert (await table.get_game())["can_undo"]

    back = await table.undo()
    assert (board(back), back["stepped"]["kind"]) == (board(before), kind)
    assert await history(table) == []
    await table.reload()
    assert board(await table.redo()) == board(after)
    assert await history(table) == [before["game_id"]]

    await table.undo()
    await table.finish()
    await table.rematch()
    assert await history(table) == [before["game_id"]]
    assert [team["games"] for team in (await table.get_history())["teams"]] == [1, 1]


async def test_a_move_in_the_new_game_lets_the_old_one_go(table):
    await table.deal()
    await table.deal(replace=True)
    await table.take_turn(WORDS[0], captured=False)
    assert not (await table.undo())["can_undo"]


async def test_a_deleted_game_stays_deleted(table):
    await table.deal()
    await table.end_game()
    await table.delete_history()
    with refused("no_game"):
        await table.undo()


async def test_a_foul_outlives_a_restart_until_it_is_dropped(table):
    dealt = await table.deal()
    called = await table.ask(word="ship", question="What is a ship?")
    assert called["revision"] == dealt["revision"]
    await table.reload()
    assert (await table.get_game())["foul"] == called["foul"]
    await table.cancel_question()
    await table.reload()
    assert (await table.get_game())["foul"] is None


async def test_teams_are_renamed_in_mid_game(table):
    await table.deal(teams=["Owls", "Larks"])
    await table.take_turn("ship", captured=False)
    await table.rename_teams(teams=["Sharks"])
    with refused("same_team_names"):
        await table.rename_teams(teams=["larks"])
    assert [t["name"] for t in (await table.undo())["teams"]] == ["Sharks", "Larks"]
