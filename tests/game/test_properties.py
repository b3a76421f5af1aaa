"""Random games, played on the engine and on the model side by side."""

from collections import Counter
from contextlib import suppress
from random import Random

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads
from hypothesis import HealthCheck, given, settings, strategies as st
import pytest

from custom_components.hey_robot.game import (
    Bonus,
    EventKind,
    Game,
    Hint,
    Overrule,
    Phase,
    RefusedError,
    Swap,
    Turn,
    events_of_last_move,
)
from custom_components.hey_robot.storage.format import dump_game, parse_game

from .model import IllegalError, Model, next_in_series
from .tables import UNDO, deals, make_deal, random_move, rulebook_deals

MOVES_PER_GAME = 120
MOVES_AFTER_THE_END = 4
MOMENTS = {
    "win",
    "draw",
    "sudden death",
    "full card",
    "grid used up",
    "co-op over",
    "rephrase",
    "win overruled",
    "forfeit overruled",
    "swap or hint dropped",
    "undo",
    "refusal",
}

seeded = settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
seeds = st.integers(0, 2**32)


def engine_facts(game):
    state = game.state
    return {
        "cards": [
            (s.card, s.points, s.bonus, s.captured_by, s.hinted) for s in state.slots
        ],
        "scores": state.scores,
        "hints": state.hints_left,
        "to play": state.to_play,
        "placing": state.phase is Phase.PLACING,
        "choices": list(state.bonus_choices),
        "again": state.rephrasing,
        "winner": state.winner,
        "turns left": state.turns_left,
        "rounds": game.rounds,
        "endgame": state.endgame,
        "turns": [
            (
                played.team,
                played.turn.forfeit
                or ("captured" if played.turn.captured else "missed"),
                played.points,
            )
            for played in game.turns()
        ],
    }


def model_facts(board):
    return {
        "cards": [(p.card, p.value, p.tokens, p.owner, p.hinted) for p in board.places],
        "scores": board.scores,
        "hints": board.hints,
        "to play": None if board.over else board.team,
        "placing": bool(board.choices),
        "choices": board.choices,
        "again": board.again,
        "winner": board.winner,
        "turns left": 16 - board.turns[1] - bool(board.choices) if board.coop else None,
        "rounds": min(board.turns.values()),
        "endgame": board.endgame,
        "turns": board.log,
    }


def play_both(game, model, move):
    """Return the game after a move, which both must allow or both refuse."""
    try:
        model.undo() if move is UNDO else model.play(move)
    except IllegalError:
        with pytest.raises(RefusedError):
            game.undo() if move is UNDO else game.play(move)
        return game
    return game.undo() if move is UNDO else game.play(move)


def random_game(deal, seed):
    """Yield each move that is tried, the game before and after it, and the model."""
    rng = Random(seed)
    capture_rate = rng.choice([0.3, 0.7, 0.95, 1])
    game, model = Game.from_moves(deal), Model(deal)
    after_the_end = 0
    for _ in range(MOVES_PER_GAME):
        move = random_move(rng, model.board, capture_rate)
        before, game = game, play_both(game, model, move)
        yield move, before, game, model
        after_the_end += model.board.over
        if after_the_end > MOVES_AFTER_THE_END:
            return


def moments(move, before, game, model):
    """Name what a move reached, so that a run can show that it tested something."""
    board = model.board
    overruled = isinstance(move, Overrule) and game is not before
    asides = [
        sum(isinstance(kept, Swap | Hint) for kept in version)
        for version in model.versions[-2:]
    ]
    reached = {
        "win": board.winner,
        "draw": board.over and board.level and not board.coop,
        "sudden death": board.endgame == "sudden_death",
        "full card": any(place.tokens == 4 for place in board.places),
        "grid used up": not board.open,
        "co-op over": board.over and board.coop,
        "rephrase": board.again is not None,
        "win overruled": overruled and before.state.winner,
        "forfeit overruled": overruled and before.state.last.turn.forfeit,
        "swap or hint dropped": overruled and asides[-1] < asides[0],
        "undo": move is UNDO and game is not before,
        "refusal": game is before,
    }
    return {name for name, happened in reached.items() if happened}


def test_engine_agrees_with_the_model():
    games_reaching = Counter()

    def compare(deal, seed):
        reached = set()
        for move, before, game, model in random_game(deal, seed):
            assert engine_facts(game) == model_facts(model.board), game.moves
            assert all(0 <= slot.bonus <= 4 for slot in game.state.slots)
            reached |= moments(move, before, game, model)
        games_reaching.update(reached)

    settings(seeded, max_examples=200)(given(deals(), seeds)(compare))()
    # Ties are rare by chance, so cards of one value are dealt as well.
    for seed in range(60):
        goal = 50 if seed % 3 else 1
        compare(make_deal((1,) * 16, winning_score=goal, equal_turns=True), seed)
    assert set(games_reaching) == MOMENTS


@settings(seeded, max_examples=40)
@given(deals(), seeds)
def test_undo_restores_every_earlier_game(deal, seed):
    earlier = []
    for move, before, game, _ in random_game(deal, seed):
        if game is not before:
            earlier.pop() if move is UNDO else earlier.append(
                (before, engine_facts(before))
            )
    for expected, facts in reversed(earlier):
        game = game.undo()
        assert (game, game.state, engine_facts(game)) == (
            expected,
            expected.state,
            facts,
        )
    with pytest.raises(RefusedError, match="nothing_to_undo"):
        game.undo()


@settings(seeded, max_examples=40)
@given(deals(), seeds)
def test_saved_game_opens_equal(deal, seed):
    *_, (_, _, game, model) = random_game(deal, seed)
    opened = parse_game(json_loads(json_bytes(dump_game(game))))
    assert opened == game
    assert opened.states == game.states
    assert engine_facts(opened) == model_facts(model.board)


@settings(seeded, max_examples=60)
@given(rulebook_deals(), seeds)
def test_built_in_deal_never_runs_out_before_a_win(deal, seed):
    """Both teams try to stay low: they hint at dear cards and share out the rest."""
    rng = Random(seed)
    game = Game.from_moves(deal)
    for card in sorted(deal.cards, key=lambda card: -card.points)[: rng.randrange(8)]:
        with suppress(RefusedError):
            game = game.play(Hint(card.word, 1 if game.state.hints_left[1] else 2))
    while (state := game.state).phase is not Phase.FINISHED:
        if state.phase is Phase.PLACING:
            move = Bonus(state.slots[rng.choice(state.bonus_choices)].card.word)
        elif state.leader == state.team:
            move = Turn(word=None, forfeit="timeout")
        else:
            move = Turn(word=rng.choice(state.open_words), captured=True)
        game = game.play(move)
    assert state.scores[state.winner] >= 16


def first_event(move):
    match move:
        case Turn(forfeit="foul"):
            return EventKind.FOUL
        case Turn(forfeit="timeout"):
            return EventKind.TIMED_OUT
        case Turn():
            return EventKind.CAPTURED if move.captured else EventKind.MISSED
    return {
        Bonus: EventKind.BONUS_PLACED,
        Overrule: EventKind.OVERRULED,
        Swap: EventKind.SWAPPED,
        Hint: EventKind.HINTED,
    }[type(move)]


@settings(seeded, max_examples=80)
@given(deals(), seeds)
def test_events_come_in_order(deal, seed):
    for move, before, game, model in random_game(deal, seed):
        if move is UNDO or game is before:
            continue
        board = model.board
        first, *rest = events_of_last_move(game)
        assert first.kind is first_event(move)
        if isinstance(move, Turn):
            team, _, points = board.log[-1]
            assert (first.team, first.points) == (team, points)

        expected = []
        judged = isinstance(move, Turn) or (
            isinstance(move, Overrule) and not before.state.last.turn.forfeit
        )
        if judged and board.placed_itself:
            expected.append((EventKind.BONUS_PLACED, board.log[-1][0]))
        if board.over:
            expected.append((EventKind.GAME_FINISHED, board.winner))
        elif not (
            isinstance(move, Swap | Hint) or board.choices or board.again is not None
        ):
            expected.append((EventKind.TURN_STARTED, board.team))
        assert [(event.kind, event.team) for event in rest] == expected


@settings(seeded, max_examples=60)
@given(deals(), seeds)
def test_rematch_carries_the_series_on(deal, seed):
    *_, (_, _, game, model) = random_game(deal, seed)
    board, rematch = model.board, game.rematch("2", deal.cards)
    starter, wins = next_in_series(
        board.rules.best_of, deal.first_team, deal.wins, board.winner
    )
    assert (rematch.first_team, rematch.wins) == (1 if board.coop else starter, wins)
    assert rematch.settings == deal.settings
