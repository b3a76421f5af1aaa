"""The Pocket Robot, as a conversation agent."""

import asyncio
import random
from typing import override

from homeassistant.components.conversation import (
    ChatLog,
    ConversationInput,
    ConversationResult,
)
from homeassistant.core import callback

from .const import ENGLISH, POCKET_ROBOT
from .entity import HeyRobotAgent
from .pocket import PocketRobot, load_pocket_robot


class PocketRobotAgent(HeyRobotAgent):
    """The offline robot. It gets the question and nothing else."""

    _loading: asyncio.Future[PocketRobot] | None = None

    def _load(self) -> asyncio.Future[PocketRobot]:
        if self._loading is None:
            self._loading = self.hass.async_add_executor_job(load_pocket_robot)
        return self._loading

    @override
    async def async_added_to_hass(self) -> None:
        """Load the encyclopedia while the first team is still thinking."""
        coordinator = self._runtime.coordinator

        @callback
        def get_ready() -> None:
            game = coordinator.data.game
            if game and game.settings.robot == POCKET_ROBOT:
                self._load()

        self.async_on_remove(coordinator.async_add_listener(get_ready))

    @property
    @override
    def supported_languages(self) -> list[str]:
        """English only."""
        return [ENGLISH]

    @override
    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        robot = await asyncio.shield(self._load())
        answer = robot.answer(user_input.text, heads=random.choice((True, False)))
        return self._reply(user_input, chat_log, answer)
