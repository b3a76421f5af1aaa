"""Asks a conversation agent directly, with no pipeline, history or user."""

import asyncio
from inspect import signature
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent
from homeassistant.helpers.chat_session import async_get_chat_session

from ..speakable import is_complete
from .request import Request

# Home Assistant 2026.12 wants a context here, and 2026.10 takes none.
_SESSION_ARGUMENTS: dict[str, Any] = (
    {"context": None}
    if "context" in signature(async_get_chat_session).parameters
    else {}
)


async def async_ask_agent(hass: HomeAssistant, request: Request) -> str:
    """Return the agent's reply, cut off as soon as enough of it has streamed in."""
    streamed = ""

    @callback
    def on_delta(_log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        nonlocal streamed
        if delta.get("role") == "tool_result" or cutoff.expired():
            return
        if "role" in delta:
            streamed = ""
        streamed += delta.get("content") or ""
        if is_complete(streamed, request.max_words):
            cutoff.reschedule(0)

    try:
        async with asyncio.timeout(None) as cutoff:
            with (
                async_get_chat_session(hass, **_SESSION_ARGUMENTS) as session,
                conversation.async_get_chat_log(
                    hass, session, chat_log_delta_listener=on_delta
                ),
            ):
                result = await conversation.async_converse(
                    hass,
                    request.question,
                    session.conversation_id,
                    Context(),
                    language=request.language,
                    agent_id=request.entity_id,
                    extra_system_prompt=request.instructions,
                )
    except TimeoutError:
        if cutoff.expired():
            return streamed
        raise

    speech: str = result.response.speech.get("plain", {}).get("speech") or ""
    if result.response.response_type is intent.IntentResponseType.ERROR:
        # An error's text can echo the question, so it must never be judged.
        raise HomeAssistantError(speech)
    return speech
