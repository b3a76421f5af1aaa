"""What every kind of robot has in common."""

from typing import Literal, Protocol

from ..const import POCKET_ROBOT, ROOM_SPEAKER
from ..game import Settings


class Robot(Protocol):
    """Whatever answers the questions."""

    # It speaks for itself and in its own time, and obeys whatever it hears.
    answers_aloud: bool

    async def async_ask(self, question: str, settings: Settings) -> str:
        """Return the answer as speakable text; nothing if it was not overheard."""


def robot_kind(robot: str) -> Literal["pocket", "room_speaker", "model"]:
    """Return what sort of robot an id stands for, without naming any entity."""
    if robot == POCKET_ROBOT:
        return "pocket"
    return "room_speaker" if robot == ROOM_SPEAKER else "model"
