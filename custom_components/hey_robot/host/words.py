"""A transcript as comparable words that remember how they were written."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
import re
from typing import Self
import unicodedata

from ..letters import without_accents

type Phrase = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+")
_PAUSE = re.compile(r"[,.:;!?…–—]| - ")


@dataclass(frozen=True, slots=True)
class Words:
    """A run of words from one transcript."""

    source: str
    folded: Phrase
    spans: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, text: str) -> Self:
        """Split a transcript."""
        text = unicodedata.normalize("NFC", text)
        found = list(_WORD.finditer(text))
        return cls(
            text,
            tuple(without_accents(w[0]) for w in found),
            tuple(w.span() for w in found),
        )

    def __len__(self) -> int:
        return len(self.folded)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(self.source, self.folded[part], self.spans[part])

    @property
    def written(self) -> str:
        """These words as they were written."""
        return self.source[self.spans[0][0] : self.spans[-1][1]]

    @property
    def onward(self) -> str:
        """The transcript from these words on, with any sign that opens them."""
        before = self.source[: self.spans[0][0]]
        return self.source[len(before.rstrip('¿¡"“„«($€£-−')) :].strip()

    @property
    def sentence(self) -> str:
        """These words, with the signs that open and close them."""
        rest = self.source[self.spans[-1][1] :]
        after = rest.lstrip(' ?!."”»)')
        return self.onward.removesuffix(after.rstrip()).rstrip()

    def once(self) -> Self:
        """Return these words without repeats of the whole, as in "Undo. Undo."."""
        for size in range(1, len(self) // 2 + 1):
            if self.folded == self.folded[:size] * (len(self) // size):
                return type(self).of(self[:size].written)
        return self

    def clauses(self) -> list[Self]:
        """Return the runs of words between the pauses."""
        starts = [0, *filter(self.pauses_before, range(1, len(self))), len(self)]
        return [self[start:end] for start, end in pairwise(starts)]

    def ends_sentence_before(self, index: int) -> bool:
        """Return whether a word begins a new sentence."""
        return not set(self._gap_before(index)).isdisjoint(".?!")

    def pauses_before(self, index: int) -> bool:
        """Return whether punctuation parts a word from the one before it."""
        return _PAUSE.search(self._gap_before(index)) is not None

    def opening(self, phrases: Collection[Phrase]) -> int:
        """Return the length of the longest phrase that these words begin with."""
        return max((len(p) for p in phrases if self.folded[: len(p)] == p), default=0)

    def after(self, phrases: Collection[Phrase]) -> Self:
        """Return these words without any such phrases in front, unless that is all."""
        words = self
        while 0 < (count := words.opening(phrases)) < len(words):
            words = words[count:]
        return words

    def before(self, phrases: Collection[Phrase]) -> Self:
        """Return these words without one such phrase at the end, unless that is all."""
        counts = (len(p) for p in phrases if self.folded[1:][-len(p) :] == p)
        return self[: len(self) - max(counts, default=0)]

    def _gap_before(self, index: int) -> str:
        return self.source[self.spans[index - 1][1] : self.spans[index][0]]
