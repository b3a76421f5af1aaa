"""Holds news back while an answer is being spoken."""

import asyncio
from collections import deque
from collections.abc import Callable


class RevealQueue:
    """Lets each piece of news out in order, once what it waits for has been heard."""

    def __init__(self, on_empty: Callable[[], None]) -> None:
        self._on_empty = on_empty
        self._held = deque[tuple[asyncio.Future[bool] | None, Callable[[], None]]]()

    @property
    def is_empty(self) -> bool:
        """Whether nothing is being held back."""
        return not self._held

    def add(self, tell: Callable[[], None], heard: asyncio.Future[bool] | None) -> None:
        """Tell the news now if nothing is in its way, and otherwise later."""
        if heard is not None and not heard.done():
            heard.add_done_callback(self._on_heard)
        elif self.is_empty:
            tell()
            return
        self._held.append((heard, tell))

    def flush(self) -> None:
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
            if self.is_empty:
                self._on_empty()
