"""Holds news back while an answer is being spoken."""

import asyncio
from collections import deque
from collections.abc import Callable


class Curtain:
    """Lets each piece of news out in order, once what it waits for has been heard."""

    def __init__(self, on_open: Callable[[], None]) -> None:
        self._on_open = on_open
        self._held = deque[tuple[asyncio.Future[bool] | None, Callable[[], None]]]()

    @property
    def is_open(self) -> bool:
        """Whether nothing is being held back."""
        return not self._held

    def add(self, tell: Callable[[], None], heard: asyncio.Future[bool] | None) -> None:
        """Tell the news now if nothing is in its way, and otherwise later."""
        if heard is not None and not heard.done():
            heard.add_done_callback(self._on_heard)
        elif self.is_open:
            tell()
            return
        self._held.append((heard, tell))

    def open(self) -> None:
        """Tell everything now: there is no longer a verdict to spoil."""
        while self._held:
            self._held.popleft()[1]()

    def _on_heard(self, _heard: asyncio.Future[bool]) -> None:
        while self._held:
            heard, tell = self._held[0]
            if heard is not None and not heard.done():
                return
            self._held.popleft()
            tell()
            if self.is_open:
                self._on_open()
