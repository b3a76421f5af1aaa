"""The game's conversation agents."""

import asyncio
import random
from typing import Literal, override

from homeassistant.components.conversation import (
    AssistantContent,
    ChatLog,
    ConversationEntity,
    ConversationInput,
    ConversationResult,
)
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import ENGLISH, HOST_KEY, POCKET_ROBOT, POCKET_ROBOT_KEY
from .entity import HeyRobotEntity
from .host import Utterance
from .pocket import PocketRobot, load_pocket_robot
from .runtime import HeyRobotConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HeyRobotConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the agents."""
    async_add_entities(
        [
            PocketRobotAgent(entry, EntityDescription(key=POCKET_ROBOT_KEY)),
            HostAgent(entry, EntityDescription(key=HOST_KEY)),
        ]
    )


class PocketRobotAgent(HeyRobotEntity, ConversationEntity):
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
        return _reply(user_input, chat_log, answer)


class HostAgent(HeyRobotEntity, ConversationEntity):
    """The game's host. It takes moves and questions, and never commands the house."""

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Any, since a question needs no understanding."""
        return MATCH_ALL

    @override
    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        response = await self._runtime.host.async_hear(
            Utterance(
                user_input.text,
                user_input.language,
                user_input.context,
                user_input.satellite_id,
                to_host=True,
            )
        )
        result = _reply(user_input, chat_log, response.speech)
        result.continue_conversation = response.listens
        return result


def _reply(
    user_input: ConversationInput, chat_log: ChatLog, speech: str
) -> ConversationResult:
    """Answer without reopening the microphone, even after a question mark."""
    chat_log.async_add_assistant_content_without_tools(
        AssistantContent(user_input.agent_id, speech)
    )
    response = intent.IntentResponse(user_input.language)
    response.async_set_speech(speech)
    return ConversationResult(response, chat_log.conversation_id)
