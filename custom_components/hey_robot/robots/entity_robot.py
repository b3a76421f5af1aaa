"""A robot that is an entity. Each question is checked, timed and cleaned."""

import asyncio
from math import inf
from time import monotonic

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, split_entity_id

from ..const import LOGGER
from ..errors import failure
from ..game import Settings
from ..options import Options
from ..speakable import spoken_text
from .agent import async_ask_agent
from .personalities import instructions
from .request import RobotRequest
from .safety import async_entity_id, async_objection, async_robot_name, async_settings
from .streams import Habit, Stream
from .task import async_ask_task

# A local model that has been idle this long may have to load before it can answer.
_COLD_AFTER_SECONDS = 300
_COLD_PATIENCE = 3


class EntityRobot:
    """A conversation agent or an AI Task."""

    answers_aloud = False

    def __init__(self, hass: HomeAssistant, options: Options, robot: str) -> None:
        self._hass = hass
        self._options = options
        self._robot = robot
        self._last_asked = -inf
        self._habit = Habit.UNKNOWN
        self._habit_settings: object = None

    async def async_ask(self, question: str, settings: Settings) -> str:
        """Return the one text that is spoken, shown and judged."""
        hass, options, robot = self._hass, self._options, self._robot
        language, max_words = settings.language, settings.rules.answer_words
        if objection := async_objection(hass, robot, options.trusted_agents):
            raise objection
        request = RobotRequest(
            entity_id=async_entity_id(hass, robot),
            question=question,
            instructions=instructions(
                options, settings.personality, language, max_words
            ),
            language=language,
            max_words=max_words,
        )
        name = async_robot_name(hass, robot)
        cold = monotonic() - self._last_asked > _COLD_AFTER_SECONDS
        seconds = options.robot_timeout * (_COLD_PATIENCE if cold else 1)
        self._doubt_habit(request.entity_id, cold=cold)
        try:
            async with asyncio.timeout(seconds):
                reply = await self._async_reply(request)
        except TimeoutError as err:
            self._last_asked = monotonic()
            raise failure("robot_timeout", robot=name, seconds=round(seconds)) from err
        except Exception as err:
            # Providers raise anything, down to a JSONDecodeError on a garbled reply.
            # The cause can name hosts, so it goes to the log and not to the players.
            LOGGER.warning("%s did not answer: %r", robot, err)
            raise failure("robot_failed", robot=name) from err
        self._last_asked = monotonic()
        answer = spoken_text(reply, max_words)
        self._habit = self._habit.after(reply)
        if not answer or self._habit.is_only_reasoning(reply):
            raise failure("robot_silent", robot=name)
        return answer

    async def _async_reply(self, request: RobotRequest) -> str:
        if split_entity_id(request.entity_id)[0] == Platform.AI_TASK:
            return await async_ask_task(self._hass, request)
        stream = Stream(self._habit, request.max_words)
        return await async_ask_agent(self._hass, request, stream)

    def _doubt_habit(self, entity_id: str, *, cold: bool) -> None:
        """Forget the habit whenever another model may be behind the entity."""
        settings = async_settings(self._hass, entity_id)
        if cold or settings != self._habit_settings:
            self._habit, self._habit_settings = Habit.UNKNOWN, settings
