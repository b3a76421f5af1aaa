"""The table as Home Assistant runs it: one move at a time, saved, then told."""

from .attempt import Attempt, CalledFoul, Status
from .coordinator import (
    SIGNAL_EVENT,
    SIGNAL_LOGGED_IN_SCREENS,
    SIGNAL_SCREENS,
    GameCoordinator,
    View,
)
from .snapshot import describe_event, describe_rules, describe_turn

__all__ = [
    "SIGNAL_EVENT",
    "SIGNAL_LOGGED_IN_SCREENS",
    "SIGNAL_SCREENS",
    "Attempt",
    "CalledFoul",
    "GameCoordinator",
    "Status",
    "View",
    "describe_event",
    "describe_rules",
    "describe_turn",
]
