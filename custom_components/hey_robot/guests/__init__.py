"""Guests: invitation links, and the endpoint that needs no login."""

from .commands import PARTY_COMMANDS
from .party import SIGNAL_PARTY, Party
from .views import async_register_views

__all__ = ["PARTY_COMMANDS", "SIGNAL_PARTY", "Party", "async_register_views"]
