"""Plays the game through its actions, as an automation would."""

import asyncio
from contextlib import contextmanager
import errno
from unittest.mock import patch

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import SupportsResponse, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
import pytest

WORDS = [
    *("ship", "moon", "honey", "castle"),
    *("fish", "pillow", "guitar", "island"),
    *("horse", "candle", "coffee", "spider"),
    *("piano", "lemon", "ice cream", "dragon"),
]
MODEL = "conversation.model"


class Table:
    """`await table.ask(...)` calls that action and returns its response."""

    def __init__(self, hass, entry):
        self.hass, self.entry = hass, entry
        self.events = []
        hass.bus.async_listen(EVENT_STATE_CHANGED, self._on_state)

    def __getattr__(self, action):
        async def call(context=None, **data):
            services = self.hass.services
            responds = services.supports_response("hey_robot", action)
            return await services.async_call(
                "hey_robot",
                action,
                data,
                blocking=True,
                context=context,
                return_response=responds is not SupportsResponse.NONE,
            )

        return call

    @callback
    def _on_state(self, event):
        state = event.data["new_state"]
        fired = state and state.entity_id == "event.hey_robot_game"
        if fired and state.attributes.get("event_type"):
            self.events.append(state.attributes["event_type"])

    async def deal(self, **fields):
        """Start a game on WORDS, each worth 2, with team 1 first."""
        return await self.start_game(**{"words": WORDS, "first_team": 1} | fields)

    async def take_turn(self, word, *, captured):
        """Play a turn on the table's own call, with any token placed."""
        game = await self.report_answer(word=word, captured=captured)
        if game["bonus_choices"]:
            return await self.place_bonus(word=game["bonus_choices"][-1])
        return game

    async def finish(self):
        """Have team 1, or a co-op team, capture and team 2 miss until the end."""
        game = await self.get_game()
        while game["status"] != "finished":
            word = next(c["word"] for c in game["cards"] if not c["captured_by"])
            game = await self.take_turn(word, captured=game["current_team"] == 1)
        return game

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.hass.async_block_till_done()

    def state(self, name):
        return self.hass.states.get(f"sensor.hey_robot_{name}").state


async def until(condition):
    """Wait for something that work in the background brings about."""
    async with asyncio.timeout(5):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


@contextmanager
def refused(key):
    """Expect a caller's mistake, with a whole translated message."""
    with failed(key) as caught:
        yield caught
    assert isinstance(caught.value, ServiceValidationError)


@contextmanager
def failed(key):
    with pytest.raises(HomeAssistantError) as caught:
        yield caught
    assert caught.value.translation_key == key
    assert str(caught.value) != key
    assert "{" not in str(caught.value)


@contextmanager
def full_disk():
    with patch(
        "atomicwrites._proper_fsync",
        side_effect=OSError(errno.ENOSPC, "No space left on device"),
    ):
        yield
