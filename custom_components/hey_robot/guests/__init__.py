"""Guests: invitation links, and the endpoint that needs no login."""

from .commands import GUEST_LIST_COMMANDS
from .guest_list import GuestList
from .views import async_register_views

__all__ = ["GUEST_LIST_COMMANDS", "GuestList", "async_register_views"]
