"""A game's best moments."""

from collections import Counter
from collections.abc import Sequence

from .moves import Team, other
from .state import Played

COMEBACK_POINTS = 4


def best_moments(turns: Sequence[Played], winner: Team | None) -> dict[str, int]:
    """Return each kind of moment that the game had, with the index of its turn."""
    captures = {i: played for i, played in enumerate(turns) if played.turn.captured}
    misses = Counter(played.turn.word for played in turns if not played.turn.captured)
    deficits = {
        i: played.before.scores[other(played.team)] - played.before.scores[played.team]
        for i, played in captures.items()
        if played.team == winner
    }
    merits = {
        "biggest_capture": {i: played.points for i, played in captures.items()},
        "shortest_question": {
            i: -len(played.turn.question)
            for i, played in captures.items()
            if played.turn.question
        },
        "hardest_card": {
            i: tries
            for i, played in captures.items()
            if (tries := misses[played.turn.word])
        },
        "comeback": {i: gap for i, gap in deficits.items() if gap >= COMEBACK_POINTS},
    }
    return {
        kind: max(merit, key=merit.__getitem__)
        for kind, merit in merits.items()
        if merit
    }
