"""The Pocket Robot as a conversation agent."""

import threading

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from custom_components.hey_robot.const import POCKET_ROBOT
from custom_components.hey_robot.pocket import PocketRobot


async def ask(hass, question, language):
    result = await conversation.async_converse(
        hass, question, None, Context(), language=language, agent_id=POCKET_ROBOT
    )
    return result.response.speech["plain"]["speech"]


@pytest.mark.parametrize(
    ("language", "answer"),
    [
        ("en-GB", "Two plus three is five."),
        ("de-CH", "Zwei plus drei ist fünf."),
        ("it", "Due più tre fa cinque."),
        ("pl", "Two plus three is five."),
    ],
)
async def test_it_answers_in_the_language_asked(hass, table, language, answer):
    assert await ask(hass, "2 + 3", language) == answer


async def test_it_thinks_off_the_event_loop(hass, table, monkeypatch):
    monkeypatch.setattr(
        PocketRobot, "answer", lambda *_, heads: threading.current_thread().name
    )
    assert await ask(hass, "Where are you?", "nl") != threading.current_thread().name
