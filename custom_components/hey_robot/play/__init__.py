"""Everything that a player can do. Each command returns what is to be said."""

from .command import Command, Reply
from .commands import COMMANDS
from .context import Outcome, PlayContext
from .fields import text
from .settings import async_default_language, default_teams
from .turn import (
    async_listen_for_answer,
    async_listening,
    async_microphone,
    async_time_out,
)

__all__ = [
    "COMMANDS",
    "Command",
    "Outcome",
    "PlayContext",
    "Reply",
    "async_default_language",
    "async_listen_for_answer",
    "async_listening",
    "async_microphone",
    "async_time_out",
    "default_teams",
    "text",
]
