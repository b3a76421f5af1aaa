"""Everything that a player can do, as one table of commands."""

from .command import Command, Reply
from .commands import COMMANDS
from .fields import text
from .settings import async_default_language

__all__ = ["COMMANDS", "Command", "Reply", "async_default_language", "text"]
