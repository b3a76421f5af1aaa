"""Puts one question to a robot: checked, timed and cleaned."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from time import monotonic

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, split_entity_id

from ..const import LOGGER
from ..errors import failure
from ..options import Options
from ..speakable import spoken_text
from .agent import async_ask_agent
from .personalities import instructions
from .request import Request
from .safety import async_entity_id, async_objection, async_robot_name
from .task import async_ask_task

_ROBOTS: dict[str, Callable[[HomeAssistant, Request], Awaitable[str]]] = {
    Platform.CONVERSATION: async_ask_agent,
    Platform.AI_TASK: async_ask_task,
}

# A local model that has been idle this long may have to load before it can answer.
_COLD_AFTER_SECONDS = 300
_COLD_PATIENCE = 3


class RobotClient:
    """The only road from the game to a robot."""

    def __init__(self, hass: HomeAssistant, options: Options) -> None:
        self._hass = hass
        self._options = options
        self._last_asked: dict[str, float] = {}

    async def async_ask(
        self, robot: str, question: str, personality: str, language: str, max_words: int
    ) -> str:
        """Return the one text that is spoken, shown and judged."""
        hass, options = self._hass, self._options
        if objection := async_objection(hass, robot, options.trusted_agents):
            raise objection
        request = Request(
            entity_id=async_entity_id(hass, robot),
            question=question,
            instructions=instructions(options, personality, language, max_words),
            language=language,
            max_words=max_words,
        )
        ask = _ROBOTS[split_entity_id(request.entity_id)[0]]
        name = async_robot_name(hass, robot)
        cold = monotonic() - self._last_asked.get(robot, -inf) > _COLD_AFTER_SECONDS
        seconds = options.robot_timeout * (_COLD_PATIENCE if cold else 1)
        try:
            async with asyncio.timeout(seconds):
                reply = await ask(hass, request)
        except TimeoutError as err:
            self._last_asked[robot] = monotonic()
            raise failure("robot_timeout", robot=name, seconds=round(seconds)) from err
        except Exception as err:
            # Providers raise anything, down to a JSONDecodeError on a garbled reply.
            # The cause can name hosts, so it goes to the log and not to the table.
            LOGGER.warning("%s did not answer: %r", robot, err)
            raise failure("robot_failed", robot=name) from err
        self._last_asked[robot] = monotonic()
        if not (answer := spoken_text(reply, max_words)):
            raise failure("robot_silent", robot=name)
        return answer
