"""Locks, commits and publishes: one move at a time, saved before it is told."""

from .coordinator import GameCoordinator, RevealedGame
from .pending import CalledFoul, PendingQuestion, Status
from .snapshot import describe_event, describe_rules, describe_turn

__all__ = [
    "CalledFoul",
    "GameCoordinator",
    "PendingQuestion",
    "RevealedGame",
    "Status",
    "describe_event",
    "describe_rules",
    "describe_turn",
]
