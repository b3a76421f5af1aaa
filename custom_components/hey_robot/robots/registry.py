"""Finds the robot behind an id."""

from homeassistant.core import HomeAssistant

from ..const import ROOM_SPEAKER
from ..options import Options
from ..voice import Microphones, Narrator, SpeechQueue
from .entity_robot import EntityRobot
from .robot import Robot
from .room_speaker import RoomSpeaker


class Robots:
    """The robots that have been played against. There is no other way to one."""

    def __init__(
        self,
        hass: HomeAssistant,
        options: Options,
        narrator: Narrator,
        queue: SpeechQueue,
        microphones: Microphones,
    ) -> None:
        self._hass = hass
        self._options = options
        self._robots: dict[str, Robot] = {
            ROOM_SPEAKER: RoomSpeaker(options, narrator, queue, microphones)
        }

    def get(self, robot: str) -> Robot:
        """Return a robot. Whether it may be asked is checked with each question."""
        if robot not in self._robots:
            self._robots[robot] = EntityRobot(self._hass, self._options, robot)
        return self._robots[robot]
