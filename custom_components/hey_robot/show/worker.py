"""Runs slow work on a device in the background, never twice at once."""

import asyncio
from collections.abc import Awaitable, Callable

from homeassistant.core import HomeAssistant, callback


class Worker:
    """However often it is woken while it works, it works once more."""

    def __init__(
        self, hass: HomeAssistant, work: Callable[[], Awaitable[None]]
    ) -> None:
        self._hass = hass
        self._work = work
        self._task: asyncio.Task[None] | None = None
        self._woken = self._stopped = False

    @callback
    def async_wake(self) -> None:
        """Have the work done, once all the news of this moment is in."""
        self._woken = True
        if not self._stopped and (self._task is None or self._task.done()):
            self._task = self._hass.async_create_background_task(
                self._async_run(), "hey_robot show", eager_start=False
            )

    async def async_stop(self) -> None:
        """Break off, for good."""
        self._stopped = True
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _async_run(self) -> None:
        while self._woken:
            self._woken = False
            await self._work()
