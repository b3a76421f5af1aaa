"""What the host makes of a game's turns of fortune."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.hey_robot.game import (
    Bonus,
    Game,
    Mode,
    Overrule,
    Phase,
    RefusedError,
    Turn,
    events_of_last_move,
    opening_events,
)
from custom_components.hey_robot.referee import LANGUAGES
from custom_components.hey_robot.voice import Phrasebook, Phrasebooks, commentary

from .game.tables import WORDS, deals, make_deal

REMARKS = Phrasebook(
    {
        "brief": {"points": "{count}", "game_started": "toss", "rematch": "again"},
        "lively": {
            "streak": ["streak:{count}"],
            "comeback": ["comeback:{count}"],
            "pile": ["pile:{word}:{points}"],
            "jackpot": ["jackpot"],
            "match_point": ["match"],
        },
    },
    lively=True,
)


def remarks(turns, *, phrases=REMARKS, points=(1,) * 16, **rules):
    """Play turns, where a capital letter captures, and return each one's comment."""
    game, said = Game.from_moves(make_deal(points, **rules)), []
    for letter in turns:
        game = game.play(Turn(word=letter.upper(), captured=letter.isupper()))
        said.append(commentary(phrases, game, events_of_last_move(game)))
        if game.state.phase is Phase.PLACING:
            slot = game.state.slots[game.state.bonus_choices[-1]]
            game = game.play(Bonus(slot.card.word))
            said[-1] += commentary(phrases, game, events_of_last_move(game))
    return said


def test_a_streak_grows_and_a_miss_ends_it():
    said = remarks("AiBjCkDlmnP")
    assert said[::2] == ["", "", "streak:3", "streak:4", "", ""]


def test_a_comeback_is_called_once_the_gap_is_closed():
    said = remarks("ADpLoI", points=(5, *[3] * 15))
    assert said == ["", "", "", "comeback:5", "", "streak:3"]


def test_a_small_gap_is_no_comeback():
    assert remarks("AD", points=(3,) * 16) == ["", ""]


def test_a_pile_is_pointed_out_once_and_then_its_capture():
    assert remarks("aaaaA") == ["", "", "pile:A:4", "", "jackpot"]


def test_match_point_is_called_once_for_the_team_that_has_it():
    said = remarks("Amnop", points=(3,) * 16, winning_score=6)
    assert said == ["", "match", "", "", ""]


def test_there_is_no_match_point_while_the_others_get_a_last_turn():
    rules = {"winning_score": 6, "equal_turns": True}
    assert remarks("Am", points=(3,) * 16, **rules) == ["", ""]


def test_a_brief_host_keeps_to_the_facts():
    brief = Phrasebooks(lively=False)["en"]
    assert remarks("aaa", phrases=brief)[-1] == "A miss. Blue, your turn."


@pytest.mark.parametrize(("tossed", "line"), [(True, "toss"), (False, "again")])
def test_only_a_coin_is_called_a_toss(tossed, line):
    game = Game.from_moves(replace(make_deal(), tossed=tossed))
    assert commentary(REMARKS, game, opening_events(game)) == line


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_comes_back_while_there_is_another(language):
    phrases = Phrasebooks(lively=True)[language]
    said = [phrases.say("missed", word="ship") for _ in range(40)]
    # A game may begin anywhere in the run.
    assert all(len(set(said[start : start + 12])) == 12 for start in range(28))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(deals(), st.sampled_from(sorted(LANGUAGES)), st.randoms(use_true_random=False))
def test_every_move_of_any_game_gets_whole_sentences(deal, language, dice):
    phrases, game = Phrasebooks(lively=True)[language], Game.from_moves(deal)
    for _ in range(80):
        word = dice.choice(WORDS)
        turn = Turn(word=word, captured=dice.random() < 0.6)
        with suppress(RefusedError):
            game = game.play(dice.choice([turn, Bonus(word)] * 8 + [Overrule()]))
            said = commentary(phrases, game, events_of_last_move(game))
            assert said
            assert "{" not in said


@pytest.mark.parametrize(
    ("record", "last_robot", "is_new"),
    [(0, "one", True), (1, "one", False), (None, "one", False), (0, "other", False)],
)
def test_a_new_record_beats_an_old_one_with_one_robot(record, last_robot, is_new):
    deal = replace(make_deal((1,) * 16, mode=Mode.COOP), record=record)
    misses = [Turn(word="P", robot="one")] * 15
    last = Turn(word="A", captured=True, robot=last_robot)
    game = Game.from_moves(deal, [*misses, last])
    phrases = Phrasebook(
        {"brief": {"points": "{count}", "new_record": "record"}, "lively": {}},
        lively=True,
    )
    assert ("record" in commentary(phrases, game, events_of_last_move(game))) is is_new
