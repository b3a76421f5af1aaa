"""Something to be said, and where."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto

from .sounds import Sound


class Screens(Enum):
    """Which screens are given a line to say."""

    ALL = auto()
    LOGGED_IN = auto()
    NONE = auto()


class Rank(IntEnum):
    """What a line is. Later speech of the same rank or higher makes it stale."""

    COMMENT = 1
    ANSWER = 2
    # Never stale, and makes nothing stale.
    ANNOUNCEMENT = 3


@dataclass(frozen=True, slots=True)
class Speech:
    """A lead line, and any that follow it."""

    lines: Sequence[str]
    speakers: Collection[str]
    language: str
    rank: Rank
    screens: Screens = Screens.ALL
    # Said first, to the speaker in the room. No other wake phrase is ever spoken.
    wake_phrase: str | None = None
    # For a satellite, whether to open its microphone after the last line.
    then_listen: Mapping[str, Callable[[], bool]] = field(default_factory=dict)
    # Played after an answer, and before any other line.
    sound: Sound | None = None
