"""Locks, commits and publishes: one move at a time, saved before it is told."""

from ..storage import CalledFoul
from .coordinator import GameCoordinator, RevealedGame
from .pending import PendingQuestion, Status, Stepped
from .snapshot import describe_event, describe_reason, describe_rules, describe_turn

__all__ = [
    "CalledFoul",
    "GameCoordinator",
    "PendingQuestion",
    "RevealedGame",
    "Status",
    "Stepped",
    "describe_event",
    "describe_reason",
    "describe_rules",
    "describe_turn",
]
