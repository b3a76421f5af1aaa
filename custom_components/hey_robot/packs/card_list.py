"""Holds a pack's cards compactly."""

from collections.abc import Sequence
from typing import overload

from ..game import Card


class CardList(Sequence[Card]):
    """Makes each card only when it is asked for.

    A large pack's cards, all at once, set off a full garbage collection, which stops
    every thread of Home Assistant. Strings and bytes do not count towards one.
    """

    def __init__(self) -> None:
        self._words: list[str] = []
        self._points = bytearray()
        self._hints: dict[int, str] = {}

    def append(self, card: Card) -> None:
        """Add a card at the end."""
        if card.hint:
            self._hints[len(self._words)] = card.hint
        self._words.append(card.word)
        self._points.append(card.points)

    def __len__(self) -> int:
        return len(self._words)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        return Card(self._words[at], self._points[at], self._hints.get(at))
