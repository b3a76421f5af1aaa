"""Presets, the timer, hints, co-op, series and the history."""

from dataclasses import asdict
from datetime import timedelta

from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.hey_robot.caller import Caller, Role
from custom_components.hey_robot.game import LIMITS, PRESETS, Rules

from .table import MODEL, WORDS, refused


@pytest.fixture
def wait(hass, freezer):
    async def wait(seconds):
        freezer.tick(timedelta(seconds=seconds))
        async_fire_time_changed(hass)
        await hass.async_block_till_done()

    return wait


async def test_children_get_a_head_start_and_a_second_try(provider, table):
    game = await table.deal(preset="children", robot=MODEL)
    assert [team["score"] for team in game["teams"]] == [3, 0]
    game = await table.ask(word="ship", question="What floats?")
    assert (game["current_team"], game["selected_word"]) == (1, "ship")
    assert (game["last_turn"]["rephrase"], game["cards"][0]["bonus"]) == (True, 0)
    assert "child" in provider.agent.requests[0].extra_system_prompt
    with refused("rephrase_same_card"):
        await table.select_word(word="moon")
    game = await table.ask(question="What sails?")
    assert (game["current_team"], game["cards"][0]["bonus"]) == (2, 1)


async def test_a_party_is_a_series_in_which_everyone_asks(table):
    players = [["A", "B", "C"], ["X"]]
    game = await table.deal(preset="party", players=players, winning_score=2)
    with refused("question_too_wordy"):
        await table.ask(
            word="ship", question="one two three four five six seven eight nine"
        )
    assert game["asker"] == "A"
    game = await table.take_turn("ship", captured=True)
    assert (game["asker"], game["endgame"]) == ("X", "last_turn")
    game = await table.take_turn("dragon", captured=True)
    assert (game["asker"], game["endgame"]) == ("B", "sudden_death")
    game = await table.finish()
    assert (game["winner"], game["series_winner"]) == (1, None)

    game = await table.rematch()
    assert (game["current_team"], game["teams"][0]["wins"]) == (2, 1)
    assert min(card["points"] for card in game["cards"]) > 1
    game = await table.take_turn(game["cards"][0]["word"], captured=False)
    assert game["asker"] == "C"
    assert (await table.finish())["series_winner"] == 1
    assert (await table.rematch())["teams"][0]["wins"] == 0


async def test_a_foul_can_cost_the_turn_and_the_table_can_give_it_back(table):
    await table.deal(fouls_cost_turn=True)
    game = await table.ask(word="ship", question="What is a ship?")
    assert (game["current_team"], game["last_turn"]["forfeit"]) == (2, "foul")
    assert (await table.overrule())["current_team"] == 1
    assert table.events[2:] == ["foul", "turn_started", "overruled", "turn_started"]


async def test_a_hint_wins_the_card_for_one_point(table):
    game = await table.start_game(pack="grid-01", first_team=1)
    first, second, third = [
        card["word"] for card in game["cards"] if card["points"] > 1
    ][:3]
    assert not any(card["hint"] for card in game["cards"])
    await table.select_word(word=first)
    await table.hint(word=second)
    with refused("hint_shown"):
        await table.hint(word=second)
    game = await table.hint()
    with refused("no_hints_left"):
        await table.hint(word=third)
    hint = next(card["hint"] for card in game["cards"] if card["word"] == first)
    assert (await table.ask(question=hint))["last_turn"]["points"] == 1


async def test_the_timer_runs_pauses_and_survives_a_reload(wait, table):
    await table.deal(turn_seconds=30)
    await wait(10)
    game = await table.select_word(word="ship")
    assert game["timer"] == {"remaining": 20, "running": True, "paused": False}
    await table.pause_timer()
    await wait(100)
    await table.resume_timer()
    await wait(5)
    await table.reload()
    assert (await table.get_game())["timer"]["remaining"] == 15

    await wait(15)
    game = await table.get_game()
    assert (game["current_team"], game["last_turn"]["forfeit"]) == (2, "timeout")
    assert (game["timer"]["remaining"], table.events[-2]) == (30, "timed_out")


async def test_the_timer_stops_when_nobody_is_playing(wait, table):
    await table.deal(turn_seconds=10)
    for _ in range(4):
        await wait(10)
    game = await table.get_game()
    assert (game["turns_played"], game["timer"]["paused"]) == (2, True)
    assert (await table.take_turn("ship", captured=False))["timer"]["running"]


async def test_coop_plays_sixteen_turns_against_the_record(table):
    game = await table.deal(preset="coop", teams=["Us"])
    assert ([team["name"] for team in game["teams"]], game["record"]) == (["Us"], None)
    assert (game["turns_left"], table.state("team_2_score")) == (16, "unknown")
    game = await table.finish()
    best = game["teams"][0]["score"]
    assert (game["turns_left"], game["winner"], best > 16) == (0, None, True)

    assert (await table.deal(mode="coop"))["record"] == best
    assert (await table.deal(mode="coop", robot="room_speaker", replace=True))[
        "record"
    ] is None
    assert [row["best_score"] for row in (await table.get_history())["coop"]] == [best]


async def test_the_recap_shows_turns_as_they_stand(table):
    await table.deal(head_start=5, head_start_team=2)
    await table.report_answer(word="ship", question="What sails?", answer="A boat.")
    await table.report_answer(word="ship", question="What floats?", answer="A duck.")
    await table.report_answer(word="ship", question="A galleon?", answer="A vessel.")
    await table.overrule()
    await table.place_bonus(word="moon")
    assert (await table.get_recap())["unclaimed"] == []
    game = await table.finish()
    await table.end_game()

    recap = await table.get_recap(game=game["game_id"])
    assert [turn["outcome"] for turn in recap["turns"][:3]] == [
        "missed",
        "missed",
        "captured",
    ]
    assert (recap["turns"][2]["overruled"], recap["turns"][2]["reason"]) == (True, None)
    moments = {moment["kind"]: moment["turn"] for moment in recap["moments"]}
    assert (
        moments["hardest_card"]
        == moments["shortest_question"]
        == moments["comeback"]
        == 2
    )
    assert recap["unclaimed"][-1]["word"] == WORDS[-1]


async def test_history_counts_each_game_once_and_can_be_deleted(table, monkeypatch):
    monkeypatch.setattr("custom_components.hey_robot.storage.history.GAMES_KEPT", 3)
    for _ in range(3):
        await table.deal()
        await table.finish()
    await table.undo()
    assert len((await table.get_history())["games"]) == 2
    await table.finish()
    await table.deal()
    await table.take_turn("ship", captured=False)
    await table.deal(replace=True)
    await table.finish()
    await table.reload()

    history = await table.get_history()
    assert [game["finished"] for game in history["games"]] == [True, False, True]
    assert [(t["name"], t["wins"]) for t in history["teams"]] == [
        ("Red", 2),
        ("Blue", 0),
    ]
    oldest = history["games"][-1]["id"]
    assert oldest not in str(await table.delete_history(game=oldest))
    with refused("unknown_game"):
        await table.get_recap(game=oldest)
    assert (await table.delete_history())["games"] == []
    assert table.state("status") == "idle"


async def test_a_hint_fits_the_word_limit_and_a_swap_keeps_its_price(table):
    await table.start_game(pack="grid-01", question_words=3, first_team=1)
    await table.hint(word="pillow")
    pillow = (await table.hint(word="shadow"))["cards"][4]
    assert (await table.swap_word(word="shadow"))["cards"][7]["points"] == 1
    with refused("question_too_wordy"):
        await table.ask(word="ladder", question=pillow["hint"])
    assert (await table.ask(word="pillow", question=pillow["hint"]))["last_turn"]


async def test_a_foul_that_cost_the_turn_can_be_allowed(table):
    await table.deal(fouls_cost_turn=True)
    lost = await table.ask(word="ship", question="What is a ship?")
    assert "Frage" in lost["last_turn"]["reasons"]["de"]
    foul = (await table.overrule())["foul"]
    game = await table.ask(question=foul["question"], force=True)
    assert (game["last_turn"]["team"], game["last_turn"]["forfeit"]) == (1, None)


async def test_a_co_op_game_with_two_robots_sets_no_record(table):
    await table.deal(preset="coop")
    await table.take_turn("ship", captured=True)
    await table.change_robot(robot="room_speaker")
    await table.finish()
    assert (await table.get_history())["coop"] == []


async def test_nor_has_it_one_to_beat_however_the_robots_got_mixed(provider, table):
    await table.deal(preset="coop", robot="room_speaker")
    await table.finish()
    await table.deal(preset="coop", robot=MODEL)
    await table.take_turn("ship", captured=False)
    assert (await table.change_robot(robot="room_speaker"))["record"] is None
    await table.undo()
    assert (await table.change_robot(robot="room_speaker"))["record"]
    assert (await table.redo())["record"] is None


@pytest.mark.parametrize("costly", [False, True])
async def test_a_foul_is_worded_for_the_whole_table(table, costly):
    await table.deal(fouls_cost_turn=costly)
    game = await table.ask(word="ship", question="Is worship for Ships?")
    ruling = game["last_turn" if costly else "foul"]
    assert ruling["reasons"]["en"].startswith("A question may not use the word")
    assert (
        ruling["question"][slice(*ruling["foul_span" if costly else "span"])] == "Ships"
    )


async def test_a_dropped_series_comes_back_but_a_rematch_has_no_toss(table):
    await table.deal(best_of=3)
    won = await table.finish()
    assert (await table.deal())["tossed"]
    assert (await table.undo())["teams"] == won["teams"]
    game = await table.rematch()
    assert (game["tossed"], game["can_undo"]) == (False, False)


HOUSE_RULES = [
    *({name: bound} for name, bounds in LIMITS.items() for bound in bounds),
    *({name: True} for name, value in asdict(Rules()).items() if value is False),
    {"head_start": 3, "head_start_team": 2},
]


@pytest.mark.parametrize("preset", PRESETS)
async def test_every_preset_starts_with_every_house_rule(table, preset):
    for rule in HOUSE_RULES:
        game = await table.deal(preset=preset, replace=True, **rule)
        rules = game["rules"]
        if preset == "coop":
            assert (rules["best_of"], game["teams"][0]["score"]) == (1, 0)
        else:
            assert rule.items() <= rules.items()
        assert game["status"] == "waiting_for_question"


async def test_the_clock_waits_for_home_assistant_to_start(hass, table):
    await table.deal(turn_seconds=10)
    hass.set_state(CoreState.starting)
    await table.reload()
    assert not (await table.get_game())["timer"]["running"]
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await hass.async_block_till_done()
    assert not (await table.get_game())["timer"]["running"]
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=6))
    assert (await table.get_game())["timer"]["running"]


async def test_a_new_game_starts_from_the_last_choices(hass, table):
    async def last():
        runtime = table.entry.runtime_data
        return (await runtime.async_run("get_setup", Caller(Role.PLAYER), {}))["last"]

    assert await last() == {}
    choices = {
        "preset": "children",
        "teams": ["A", "B"],
        "robot": "room_speaker",
        "hints": 5,
        "pack": "animals",
    }
    await table.start_game(**choices)
    await table.end_game()
    assert await last() == choices
    hass.config_entries.async_update_entry(table.entry, options={"team_1": "Owls"})
    await table.reload()
    assert choices.keys() - await last() == {"teams"}


@pytest.mark.parametrize(
    ("choices", "own"),
    [
        ({"preset": "children", "winning_score": 3}, {"winning_score"}),
        (
            {"preset": "children", "winning_score": 3, "head_start": 1},
            {"winning_score", "head_start"},
        ),
        ({"preset": "party", "mode": "coop"}, set()),
    ],
)
async def test_a_rule_that_was_made_to_fit_is_no_choice(table, choices, own):
    await table.start_game(**choices)
    runtime = table.entry.runtime_data
    setup = await runtime.async_run("get_setup", Caller(Role.PLAYER), {})
    assert setup["last"].keys() & asdict(Rules()).keys() == own
