"""What the game's entities have in common."""

from typing import override

from homeassistant.components.conversation import (
    AssistantContent,
    ChatLog,
    ConversationEntity,
    ConversationInput,
    ConversationResult,
)
from homeassistant.helpers import intent
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription

from .const import DOMAIN, NAME
from .runtime import HeyRobotConfigEntry


class HeyRobotEntity(Entity):
    """An entity of the Hey Robot device."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(
        self, entry: HeyRobotConfigEntry, description: EntityDescription
    ) -> None:
        self.entity_description = description
        self._runtime = entry.runtime_data
        self._attr_translation_key = description.key
        # There is only ever one entry.
        self._attr_unique_id = description.key
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            name=NAME,
            entry_type=DeviceEntryType.SERVICE,
        )

    @property
    @override
    def suggested_object_id(self) -> str:
        """The English id in every locale, so that blueprints and docs hold anywhere."""
        return self.entity_description.key


class HeyRobotAgent(HeyRobotEntity, ConversationEntity):
    """A conversation agent of the Hey Robot device."""

    @staticmethod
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
