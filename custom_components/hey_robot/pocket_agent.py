"""The Pocket Robot, as a conversation agent."""

import asyncio
from functools import partial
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
from .options import base_language
from .pocket import POCKET_LANGUAGES, PocketRobot, load_pocket_robot


class PocketRobotAgent(HeyRobotAgent):
    """The offline robot. It gets the question and nothing else."""

    _loading: tuple[str, asyncio.Future[PocketRobot]] | None = None

    def _load(self, language: str) -> asyncio.Future[PocketRobot]:
        """Load a language once, in place of any other."""
        if language not in POCKET_LANGUAGES:
            language = ENGLISH
        if self._loading is None or self._loading[0] != language:
            job = self.hass.async_add_executor_job(load_pocket_robot, language)
            self._loading = language, job
        return self._loading[1]

    @override
    async def async_added_to_hass(self) -> None:
        """Load the encyclopedia while the first team is still thinking."""
        coordinator = self._runtime.coordinator

        @callback
        def get_ready() -> None:
            game = coordinator.data.game
            if game and game.settings.robot == POCKET_ROBOT:
                self._load(game.settings.language)

        self.async_on_remove(coordinator.async_add_listener(get_ready))

    @property
    @override
    def supported_languages(self) -> list[str]:
        """Those that have an encyclopedia."""
        return list(POCKET_LANGUAGES)

    @override
    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        robot = await asyncio.shield(self._load(base_language(user_input.language)))
        answer = await self.hass.async_add_executor_job(
            partial(robot.answer, user_input.text, heads=random.choice((True, False)))
        )
        return self._reply(user_input, chat_log, answer)
