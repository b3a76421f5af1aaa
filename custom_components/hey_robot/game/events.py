"""The moments of a game, for automations and for the commentary."""

from dataclasses import dataclass
from enum import StrEnum

from .game import Game
from .moves import Bonus, Hint, Overrule, Swap, Team, Turn
from .state import Phase, State


class EventKind(StrEnum):
    """What happened."""

    GAME_STARTED = "game_started"
    TURN_STARTED = "turn_started"
    CARD_PICKED = "card_picked"
    CAPTURED = "captured"
    MISSED = "missed"
    FOUL = "foul"
    TIMED_OUT = "timed_out"
    BONUS_PLACED = "bonus_placed"
    OVERRULED = "overruled"
    UNDONE = "undone"
    SWAPPED = "swapped"
    HINTED = "hinted"
    GAME_FINISHED = "game_finished"


@dataclass(frozen=True, slots=True)
class Event:
    """A moment, with the team and card that it concerns."""

    kind: EventKind
    team: Team | None
    word: str | None = None
    points: int = 0

    @property
    def is_capture(self) -> bool:
        """Whether a card was won, by the referee's verdict or by an overrule."""
        return (
            self.kind in (EventKind.CAPTURED, EventKind.OVERRULED) and self.points > 0
        )

    @property
    def resets_board(self) -> bool:
        """Whether all that was still to be said about the board is now void."""
        return self.kind in (EventKind.GAME_STARTED, EventKind.UNDONE)


_FORFEITS = {"foul": EventKind.FOUL, "timeout": EventKind.TIMED_OUT}


def opening_events(game: Game) -> list[Event]:
    """Return the events of a deal."""
    team = game.deal.first_team
    return [Event(EventKind.GAME_STARTED, team), Event(EventKind.TURN_STARTED, team)]


def pick_events(game: Game, word: str) -> list[Event]:
    """Return the events of picking a card, with the points at stake."""
    state = game.state
    return [Event(EventKind.CARD_PICKED, state.team, word, state.slot(word).worth)]


def undo_events(game: Game) -> list[Event]:
    """Return the events of having gone back to this position."""
    return [Event(EventKind.UNDONE, game.state.team), *_what_next(game.state)]


def events_of_last_move(game: Game) -> list[Event]:
    """Return what the last move brought about, in order."""
    before, state = game.states[-2:]
    match game.moves[-1]:
        case Swap(card=card):
            return [Event(EventKind.SWAPPED, state.team, card.word)]
        case Hint(word=word, team=team):
            return [Event(EventKind.HINTED, team, word)]
        case Bonus():
            return [*_token(state), *_what_next(state)]
        case Turn() as turn:
            verdict = EventKind.CAPTURED if turn.captured else EventKind.MISSED
            kind = _FORFEITS[turn.forfeit] if turn.forfeit else verdict
            return _verdict(kind, state)
        case Overrule() if before.last and before.last.turn.forfeit:
            return [Event(EventKind.OVERRULED, state.team), *_what_next(state)]
        case Overrule():
            return _verdict(EventKind.OVERRULED, state)


def _verdict(kind: EventKind, state: State) -> list[Event]:
    assert state.last is not None
    verdict = Event(kind, state.last.team, state.last.turn.word, state.last.points)
    return [verdict, *_token(state), *_what_next(state)]


def _token(state: State) -> list[Event]:
    if state.bonus_placed is None or state.last is None:
        return []
    word = state.slots[state.bonus_placed].card.word
    return [Event(EventKind.BONUS_PLACED, state.last.team, word)]


def _what_next(state: State) -> list[Event]:
    if state.phase is Phase.FINISHED:
        return [Event(EventKind.GAME_FINISHED, state.winner)]
    if state.phase is Phase.ASKING and state.rephrasing is None:
        return [Event(EventKind.TURN_STARTED, state.team)]
    return []
