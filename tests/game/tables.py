"""Deals, and random moves to play on them."""

from dataclasses import replace

from hypothesis import strategies as st

from custom_components.hey_robot.game import (
    Bonus,
    Card,
    Deal,
    Hint,
    Mode,
    Overrule,
    Rules,
    Settings,
    Swap,
    Turn,
)

WORDS = "ABCDEFGHIJKLMNOP"
SPARE_WORDS = ["Quay", "Rose", "Éclair", "ice cream"]
UNDO = "undo"


def make_deal(points=(2,) * 16, *, first_team=1, wins=(0, 0), **rules):
    """Deal the letters A to P, row by row. The right-hand column has no hints."""
    settings = Settings(
        teams=("Red", "Blue"),
        players=(("Ann", "Bo", "Cy"), ()),
        rules=Rules(**rules),
        language="en",
        pack=None,
        robot="room_speaker",
        personality="literal",
        speakers=("media_player.kitchen",),
    )
    cards = tuple(
        Card(word, value, None if word in "DHLP" else "A hint?")
        for word, value in zip(WORDS, points, strict=True)
    )
    return Deal(
        id="1", settings=settings, cards=cards, first_team=first_team, wins=wins
    )


@st.composite
def deals(draw):
    """Draw a deal under any house rules."""
    mode = draw(st.sampled_from([Mode.VERSUS] * 4 + [Mode.COOP]))
    teams = st.sampled_from([1, 2])
    # Low goals and cheap cards make ties; a high goal uses up the grid.
    goal = draw(st.sampled_from([2, 3, 16, 50]) | st.integers(1, 50))
    values = st.integers(1, draw(st.sampled_from([1, 3, 9])))
    best_of = draw(st.sampled_from([1, 3, 5, 7]))
    wins = st.integers(0, best_of // 2)
    return make_deal(
        draw(st.tuples(*[values] * 16)),
        first_team=1 if mode is Mode.COOP else draw(teams),
        wins=draw(st.tuples(wins, wins)),
        mode=mode,
        winning_score=goal,
        head_start=draw(st.just(0) | st.integers(0, min(15, goal - 1))),
        head_start_team=draw(teams),
        equal_turns=draw(st.booleans()),
        free_rephrase=draw(st.booleans()),
        rotate_askers=draw(st.booleans()),
        hints=draw(st.integers(0, 5)),
        best_of=best_of,
    )


@st.composite
def rulebook_deals(draw):
    """Draw the leanest deal that a built-in pack gives: 1 to 3 a card, 31 in all."""
    threes = draw(st.integers(0, 7))
    points = [3] * threes + [1] * (threes + 1) + [2] * (15 - 2 * threes)
    return make_deal(draw(st.permutations(points)), first_team=draw(st.integers(1, 2)))


def random_word(rng, board):
    """Name a card that suits the position, or now and then any word at all."""
    words = [place.card.word for place in board.places]
    if rng.random() < 0.15 or not board.open:
        return rng.choice(words + SPARE_WORDS)
    if board.again is not None and rng.random() < 0.7:
        return words[board.again]
    # Leaning toward the first cards piles tokens and moves on the same places.
    places = board.choices or board.open
    return words[rng.choice(places[: rng.choice([1, 16])])]


def random_move(rng, board, capture_rate):
    """Pick a move or an undo, which may well be illegal."""
    word = rng.choice([str, str.lower, str.upper])(random_word(rng, board))
    fresh = Card(
        rng.choice([*SPARE_WORDS, *rng.sample(WORDS.lower(), 2)]),
        rng.randint(1, 3),
        rng.choice([None, "A hint?"]),
    )
    turn = Turn(word=word, question="What’s “this”?", answer="That.", close=True)
    if rng.random() < capture_rate:
        turn = replace(turn, captured=True, matched="That", span=(0, 4))
    weights = {
        turn: 2 if board.choices else 24,
        Bonus(word): 24 if board.choices else 1,
        Turn(word=None): 0.3,
        Turn(word=None, forfeit="timeout"): 1,
        Turn(word=word, reason="Spelt out", forfeit="foul"): 1,
        Swap(word, fresh): 3,
        Hint(word, rng.randint(1, 2)): 3,
        Overrule(): 3,
        UNDO: 2,
    }
    return rng.choices(list(weights), list(weights.values()))[0]
