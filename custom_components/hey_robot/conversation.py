"""The game's conversation agents."""

from typing import Literal, override

from homeassistant.components.conversation import (
    ChatLog,
    ConversationInput,
    ConversationResult,
)
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import HOST_KEY, POCKET_ROBOT_KEY
from .entity import HeyRobotAgent
from .host import Utterance
from .pocket_agent import PocketRobotAgent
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


class HostAgent(HeyRobotAgent):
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
        heard = self._runtime.context.microphones.transcripts.reveal(user_input.text)
        response = await self._runtime.host.async_hear(
            Utterance(
                heard,
                user_input.language,
                user_input.context,
                user_input.satellite_id,
                to_host=True,
            )
        )
        result = self._reply(user_input, chat_log, response.speech)
        result.continue_conversation = response.listens
        return result
