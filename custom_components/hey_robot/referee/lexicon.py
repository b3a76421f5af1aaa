"""Which words a word comes from: by the table if it is listed, else by rule."""

from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from .morphology import CACHED_WORDS, CompoundGuesser, Guesser, Link, Morphology, Step


class Distance(IntEnum):
    """How far a word is from one that it comes from."""

    SAME = 0
    DERIVED = 1
    COMPOUND = 2


class Descent(NamedTuple):
    """A word's way back to another. The smallest is the most convincing."""

    distance: Distance
    doubtful: bool


_DISTANCES = {
    Link.INFLECTS: Distance.SAME,
    Link.ALSO_INFLECTS: Distance.SAME,
    Link.DERIVES: Distance.DERIVED,
    Link.CONTAINS: Distance.COMPOUND,
}


class Lexicon:
    """A language's words and their ancestry. Words are given folded."""

    def __init__(self, table: Mapping[str, str], morphology: Morphology) -> None:
        self._table = table
        self._morphology = morphology
        guesser = CompoundGuesser if morphology.free_compounds else Guesser
        self._guesser = guesser(table, morphology)
        self.ancestry = lru_cache(CACHED_WORDS)(self._ancestry)
        self.steps = lru_cache(CACHED_WORDS)(self._find_steps)

    def knows(self, word: str) -> bool:
        """Return whether the word is listed, or inflects one that is."""
        return word in self._table or any(
            base in self._table for base in self._guesser.inflections.bases(word)
        )

    def roots(self, word: str) -> dict[str, Descent]:
        """Return what a card comes from, leaving out its halves and its look-alikes."""
        roots = self._climb(word, {Link.INFLECTS, Link.DERIVES})
        if not self._morphology.anchored:
            return roots
        # Two words do not meet in a stem that is itself no word.
        return {r: way for r, way in roots.items() if r == word or r in self._table}

    def halves(self, word: str) -> list[str]:
        """Return the parts of a compound, whether or not they keep their meaning."""
        return [
            step.base
            for root in self.roots(word)
            for step in self.steps(root)
            if step.link in {Link.CONTAINS, Link.ONLY_SPELLS}
            and (not step.guessed or self.knows(step.base))
        ]

    def _ancestry(self, word: str) -> dict[str, Descent]:
        """Return every word whose meaning a spoken word keeps, itself included."""
        return self._climb(word, set(_DISTANCES))

    def _climb(self, word: str, links: set[Link]) -> dict[str, Descent]:
        found = {word: Descent(Distance.SAME, doubtful=False)}
        waiting = [word]
        # A compound guesser has already looked behind the word's own inflection.
        retry = not self._morphology.free_compounds
        while waiting:
            current = waiting.pop()
            distance, doubtful = found[current]
            for link, base, guessed in self.steps(current):
                ambiguous = link is Link.ALSO_INFLECTS
                if link not in links or (ambiguous and current != word):
                    continue
                descent = Descent(
                    max(distance, _DISTANCES[link]), doubtful or guessed or ambiguous
                )
                if base not in found or descent < found[base]:
                    found[base] = descent
                    # A guess at an unlisted word is too weak to build another on.
                    if base in self._table or (
                        retry and not guessed and current == word
                    ):
                        waiting.append(base)
        return found

    def _find_steps(self, word: str) -> list[Step]:
        if (entry := self._table.get(word)) is not None:
            return [Step(Link(item[0]), item[1:]) for item in entry.split()]
        return self._guesser.steps(word)
