"""The turn timer's clock."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime, timedelta


class Countdown:
    """Seconds that pass only while it is told to run."""

    def __init__(self, seconds: float, on_zero: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._seconds = seconds
        self._on_zero = on_zero
        self._alarm: asyncio.TimerHandle | None = None
        self.ends_at: datetime | None = None

    @property
    def running(self) -> bool:
        """Whether time is passing."""
        return self._alarm is not None

    @property
    def remaining(self) -> float:
        """The seconds left."""
        if self._alarm is None:
            return self._seconds
        return max(self._alarm.when() - self._loop.time(), 0)

    def run(self, running: bool) -> None:
        """Start or hold the clock."""
        if running and self._alarm is None:
            self._alarm = self._loop.call_later(self._seconds, self._on_zero)
            self.ends_at = datetime.now(UTC) + timedelta(seconds=self._seconds)
        elif not running and self._alarm is not None:
            self._seconds = self.remaining
            self._alarm.cancel()
            self._alarm = self.ends_at = None

    def set(self, seconds: float) -> None:
        """Hold the clock at this many seconds."""
        self.run(False)
        self._seconds = seconds
