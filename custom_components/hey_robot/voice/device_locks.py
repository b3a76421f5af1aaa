"""Whose turn it is to use a device's speaker or microphone."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from time import time

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from .satellites import async_device_entities

# A line that could not begin within this time is no longer worth saying.
STALE_SECONDS = 45
_LONGEST_SPEECH_SECONDS = 30
# Some satellites never report the end of a state. None really lasts this long.
STUCK_SECONDS: dict[str, float] = {
    "listening": 40,
    "processing": 120,
    "responding": 15,
}


class DeviceLocks:
    """One lock for each device: a satellite and its media player share a speaker."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._locks = defaultdict[str, asyncio.Lock](asyncio.Lock)

    @asynccontextmanager
    async def async_hold(self, speaker: str) -> AsyncIterator[None]:
        """Have a device to oneself, or raise TimeoutError if it stays busy."""
        satellite = self._satellite_of(speaker)
        async with (
            asyncio.timeout(STALE_SECONDS) as patience,
            self._locks[satellite],
        ):
            await self._async_wait_until_idle(satellite)
            patience.reschedule(None)
            yield

    async def async_wait_out_speech(self, satellites: Iterable[str]) -> None:
        """Wait until whatever people are now saying has been dealt with."""
        states = filter(None, map(self._hass.states.get, satellites))
        busy = [s.entity_id for s in states if s.state in ("listening", "processing")]
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_SPEECH_SECONDS):
                for satellite in busy:
                    await self._async_wait_until_idle(satellite)

    def _satellite_of(self, speaker: str) -> str:
        """Return the satellite on a speaker's device, or with none the speaker."""
        found = async_device_entities(self._hass, speaker, Platform.ASSIST_SATELLITE)
        return found[0].entity_id if found else speaker

    async def _async_wait_until_idle(self, speaker: str) -> None:
        """Wait out a satellite's own business, which an announcement would cancel."""
        changed = asyncio.Event()
        stop = async_track_state_change_event(
            self._hass, speaker, callback(lambda _: changed.set())
        )
        try:
            with suppress(TimeoutError):
                while (
                    state := self._hass.states.get(speaker)
                ) and state.state in STUCK_SECONDS:
                    changed.clear()
                    stuck_at = state.last_changed_timestamp + STUCK_SECONDS[state.state]
                    await asyncio.wait_for(changed.wait(), stuck_at - time())
        finally:
            stop()
