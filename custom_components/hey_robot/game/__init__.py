"""The rules of Hey Robot, as a pure fold over a deal and its moves."""

from .engine import apply
from .errors import RefusedError
from .events import (
    Event,
    EventKind,
    events_of_last_move,
    opening_events,
    pick_events,
    undo_events,
)
from .game import Deal, Game, Settings
from .highlights import COMEBACK_POINTS
from .moves import Bonus, Card, Forfeit, Hint, Move, Overrule, Swap, Team, Turn, other
from .players import Player
from .rules import (
    GRID_SIZE,
    GRID_WIDTH,
    LIMITS,
    PRESETS,
    Mode,
    Preset,
    Rules,
    count_words,
)
from .state import Phase, Played, Slot, State
from .steps import Ending, Pick, Question, Redoable, Replacement, Step, card_of

__all__ = [
    "COMEBACK_POINTS",
    "GRID_SIZE",
    "GRID_WIDTH",
    "LIMITS",
    "PRESETS",
    "Bonus",
    "Card",
    "Deal",
    "Ending",
    "Event",
    "EventKind",
    "Forfeit",
    "Game",
    "Hint",
    "Mode",
    "Move",
    "Overrule",
    "Phase",
    "Pick",
    "Played",
    "Player",
    "Preset",
    "Question",
    "Redoable",
    "RefusedError",
    "Replacement",
    "Rules",
    "Settings",
    "Slot",
    "State",
    "Step",
    "Swap",
    "Team",
    "Turn",
    "apply",
    "card_of",
    "count_words",
    "events_of_last_move",
    "opening_events",
    "other",
    "pick_events",
    "undo_events",
]
