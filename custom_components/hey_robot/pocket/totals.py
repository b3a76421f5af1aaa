"""Adds up a figure for each word, in every passage at once."""

import numpy as np

from ..meaning import Vectors, joined
from .vocabulary import Numbers


class Totals:
    """Holds all the first words, then all the second, and so on, the longest first.

    A few long additions are several times faster than a short one for each passage.
    """

    def __init__(self, words: Numbers, starts: Numbers) -> None:
        lengths = np.diff(starts)
        order = np.argsort(-lengths)
        self._places = np.argsort(order)
        # A repeated word becomes this one, which is worth nothing.
        blank = words.max() + 1
        self._columns: list[Numbers] = []
        for nth in range(lengths.max()):
            column = words[starts[order[: np.count_nonzero(lengths > nth)]] + nth]
            for earlier in self._columns:
                column[column == earlier[: len(column)]] = blank
            self._columns.append(joined([column]))

    def of(self, by_word: Vectors) -> Vectors:
        """Return each passage's sum over its different words."""
        figures = np.append(by_word, np.float32(0))
        sums = np.zeros(len(self._places), np.float32)
        for column in self._columns:
            sums[: len(column)] += figures.take(column, mode="wrap")
        return sums.take(self._places)
