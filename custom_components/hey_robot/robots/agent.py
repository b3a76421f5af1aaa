"""Asks a conversation agent directly, with no pipeline, history or user."""

import asyncio
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent

from ..voice import internals
from .request import RobotRequest
from .streams import Stream


async def async_ask_agent(
    hass: HomeAssistant, request: RobotRequest, stream: Stream
) -> str:
    """Return the agent's reply, cut off as soon as the stream has all that it needs."""

    @callback
    def on_delta(_log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        if not cutoff.expired() and stream.add(delta):
            cutoff.reschedule(0)

    try:
        async with asyncio.timeout(None) as cutoff:
            with internals.streamed_conversation(hass, on_delta) as conversation_id:
                result = await conversation.async_converse(
                    hass,
                    request.question,
                    conversation_id,
                    Context(),
                    language=request.language,
                    agent_id=request.entity_id,
                    extra_system_prompt=request.instructions,
                )
    except TimeoutError:
        if cutoff.expired():
            return stream.text
        raise

    speech: str = result.response.speech.get("plain", {}).get("speech") or ""
    if result.response.response_type is intent.IntentResponseType.ERROR:
        # An error's text can echo the question, so it must never be judged.
        raise HomeAssistantError(speech)
    return speech
