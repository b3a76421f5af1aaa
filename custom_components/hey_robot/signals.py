"""The dispatcher signals by which news leaves the game."""

from homeassistant.util.signal_type import SignalType

from .const import DOMAIN
from .game import Event, Game

# An update for screens, encoded once however many are watching.
SIGNAL_SCREENS = SignalType[bytes](f"{DOMAIN}_screens")
SIGNAL_LOGGED_IN_SCREENS = SignalType[bytes](f"{DOMAIN}_logged_in_screens")
SIGNAL_EVENT = SignalType[Game, Event](f"{DOMAIN}_event")
SIGNAL_GUESTS = SignalType[()](f"{DOMAIN}_guests")
# Carries the revision at which the turn's time ran out.
SIGNAL_TIME_UP = SignalType[int](f"{DOMAIN}_time_up")
# Carries a speaker that has come to the end of some speech.
SIGNAL_SPOKEN = SignalType[str](f"{DOMAIN}_spoken")
