"""Games worked out from the rules, which engine and model must both play.

A B C D
E F G H
I J K L
M N O P
"""

import pytest

from custom_components.hey_robot.game import (
    Bonus,
    Card,
    Game,
    Hint,
    Mode,
    Overrule,
    Swap,
    Turn,
)

from .model import Model
from .tables import make_deal

NOTATION = {
    "win": lambda word: Turn(word=word, captured=True),
    "miss": lambda word: Turn(word=word),
    "timeout": lambda: Turn(word=None, forfeit="timeout"),
    "token": Bonus,
    "overrule": Overrule,
    "hint": lambda word: Hint(word, 1),
    "swap": lambda word, fresh: Swap(word, Card(fresh, 2)),
}

# House rules, moves, then the scores, the tokens and who is to play. Cards are worth 2.
EXAMPLES = {
    "a miss adds a token": ({}, "miss A", [0, 0], {"A": 1}, 2),
    "a capture takes the tokens": ({}, "miss A, win A, token B", [0, 3], {"B": 1}, 1),
    "four tokens at most": ({}, ", ".join(["miss A"] * 5), [0, 0], {"A": 4}, 2),
    "one neighbour gets the token unasked": (
        {},
        "win B, token C, win A",
        [2, 2],
        {"C": 1, "E": 1},
        1,
    ),
    "no neighbour, no token": (
        {},
        "win B, token F, win E, token F, win A",
        [4, 2],
        {"F": 2},
        2,
    ),
    "a full neighbour is passed over": (
        {},
        "miss B, " * 4 + "win A",
        [2, 0],
        {"B": 4, "E": 1},
        2,
    ),
    "sixteen wins and places no token": (
        {"head_start": 14},
        "win A",
        [16, 0],
        {},
        None,
    ),
    "fifteen does not": ({"head_start": 13}, "win A, token B", [15, 0], {"B": 1}, 2),
    "an overrule takes back the token": (
        {},
        "win A, token B, overrule",
        [0, 0],
        {"A": 1},
        2,
    ),
    "a win can be overruled": (
        {"head_start": 14},
        "win A, overrule",
        [14, 0],
        {"A": 1},
        2,
    ),
    "an overruled timeout gives the turn back": (
        {},
        "timeout, overrule",
        [0, 0],
        {},
        1,
    ),
    "a hinted card is worth 1 and its tokens": (
        {},
        "miss A, miss A, hint A, win A, token B",
        [3, 0],
        {"B": 1},
        2,
    ),
    "a swap keeps the tokens and clears the hint": (
        {},
        "miss A, hint A, swap A Z, win Z, token B",
        [0, 3],
        {"B": 1},
        1,
    ),
    "a first miss is free": ({"free_rephrase": True}, "miss A", [0, 0], {}, 1),
    "a second is not": ({"free_rephrase": True}, "miss A, miss A", [0, 0], {"A": 1}, 2),
    "a tie at the goal plays on": (
        {"equal_turns": True, "winning_score": 2},
        "win A, token B, win P, token O",
        [2, 2],
        {"B": 1, "O": 1},
        1,
    ),
    "a missed reply ends the game": (
        {"equal_turns": True, "winning_score": 2},
        "win A, token B, miss P",
        [2, 0],
        {"B": 1, "P": 1},
        None,
    ),
    "co-op's last capture places no token": (
        {"mode": Mode.COOP},
        "timeout, " * 15 + "win F",
        [2],
        {},
        None,
    ),
}


def read(script):
    return [
        NOTATION[verb](*words) for verb, *words in map(str.split, script.split(","))
    ]


@pytest.mark.parametrize(
    ("rules", "script", "scores", "tokens", "to_play"), EXAMPLES.values(), ids=EXAMPLES
)
def test_worked_example(rules, script, scores, tokens, to_play):
    deal = make_deal(**rules)
    moves = read(script)

    state = Game.from_moves(deal, moves).state
    assert list(state.scores.values()) == scores
    assert {slot.card.word: slot.bonus for slot in state.slots if slot.bonus} == tokens
    assert state.to_play == to_play

    model = Model(deal)
    for move in moves:
        model.play(move)
    board = model.board
    assert list(board.scores.values()) == scores
    assert {p.card.word: p.tokens for p in board.places if p.tokens} == tokens
    assert (None if board.over else board.team) == to_play


@pytest.mark.parametrize(
    ("script", "endgame"),
    [
        ("win A, token B", "last_turn"),
        ("win A, token B, win P, token O", "sudden_death"),
        ("win A, token B, win P, token O, miss F", "sudden_death"),
        ("win A, token B, win P, token O, win F, token G", "last_turn"),
    ],
)
def test_turn_is_called_the_last_only_when_a_miss_would_end_the_game(script, endgame):
    deal = make_deal(equal_turns=True, winning_score=2)
    assert Game.from_moves(deal, read(script)).state.endgame == endgame
