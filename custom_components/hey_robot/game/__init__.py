"""The rules of Hey Robot, as a pure fold over a deal and its moves."""

from .errors import RefusedError
from .events import Event, EventKind, events_of_last_move, opening_events, undo_events
from .game import Deal, Game, Settings
from .moves import Bonus, Card, Forfeit, Hint, Move, Overrule, Swap, Team, Turn, other
from .rules import GRID_SIZE, LIMITS, PRESETS, Mode, Preset, Rules
from .state import Phase, Played, State

__all__ = [
    "GRID_SIZE",
    "LIMITS",
    "PRESETS",
    "Bonus",
    "Card",
    "Deal",
    "Event",
    "EventKind",
    "Forfeit",
    "Game",
    "Hint",
    "Mode",
    "Move",
    "Overrule",
    "Phase",
    "Played",
    "Preset",
    "RefusedError",
    "Rules",
    "Settings",
    "State",
    "Swap",
    "Team",
    "Turn",
    "events_of_last_move",
    "opening_events",
    "other",
    "undo_events",
]
