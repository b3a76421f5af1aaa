"""Holds a pack's cards compactly.

A large pack's cards, as objects of their own, would stop every thread of Home Assistant
whenever the garbage collector walks them and when they are freed.
"""

from array import array
from collections.abc import Sequence
from typing import overload

from ..game import Card

_BUCKETS = 4096


class CardList(Sequence[Card]):
    """Makes each card only when it is asked for. No word may hold a line break."""

    def __init__(self) -> None:
        self._texts = bytearray()
        self._starts = array("I", [0])
        self._points = bytearray()
        # A set of the cards' keys, with many of them to a string.
        self._keys = ["\n"] * _BUCKETS

    def add(self, card: Card) -> bool:
        """Put a card at the end, unless its word is there. Return whether it is new."""
        key = card.key
        bucket = hash(key) % _BUCKETS
        if f"\n{key}\n" in self._keys[bucket]:
            return False
        self._keys[bucket] += f"{key}\n"
        self._texts += f"{card.word}\n{card.hint or ''}".encode(errors="surrogatepass")
        self._starts.append(len(self._texts))
        self._points.append(card.points)
        return True

    def __len__(self) -> int:
        return len(self._points)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        text = self._texts[self._starts[at] : self._starts[at + 1]]
        word, _, hint = text.decode(errors="surrogatepass").partition("\n")
        return Card(word, self._points[at], hint or None)
