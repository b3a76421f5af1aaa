"""The turns of fortune that a lively narrator remarks on."""

from itertools import takewhile

from ..game import COMEBACK_POINTS, Game, Mode, State, Turn, apply, other

STREAK = 3
PILE = 3


def streak(game: Game) -> int:
    """Return how many cards in a row the team that last asked has captured."""
    team = game.state.last and game.state.last.team
    own = (played for played in game.latest_turns() if played.team == team)
    return sum(1 for _ in takewhile(lambda played: played.turn.captured, own))


def comeback(game: Game) -> int:
    """Return the gap that the last turn finished closing, or 0 if it was no feat."""
    state = game.state
    if state.last is None or state.rules.mode is Mode.COOP:
        return 0
    team = state.last.team

    def gap(position: State) -> int:
        return position.scores[other(team)] - position.scores[team]

    if gap(state) > 0:
        return 0
    gaps = (gap(played.before) for played in game.latest_turns())
    widest = max(takewhile(lambda behind: behind > 0, gaps), default=0)
    return widest if widest >= COMEBACK_POINTS else 0


def reaches_match_point(game: Game) -> bool:
    """Return whether the team to play can win now, and could not a turn ago."""
    state = game.state
    if not _can_win(state):
        return False
    earlier = (
        played.before
        for played in game.latest_turns()
        if played.team == state.team and played.before.rephrasing is None
    )
    return not ((before := next(earlier, None)) and _can_win(before))


def _can_win(state: State) -> bool:
    open_slots = (slot for slot in state.slots if slot.captured_by is None)
    best = max(open_slots, key=lambda slot: slot.worth)
    # This runs on every turn, and trying the move costs more than the rest of it.
    far_off = state.scores[state.team] + best.worth < state.rules.winning_score
    if far_off and len(state.open_words) > 1:
        return False
    return apply(state, Turn(word=best.card.word, captured=True)).winner == state.team
