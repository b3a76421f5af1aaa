"""Which words a word comes from: by the table if it is listed, else by rule."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..letters import without_accents
from .compounds import CompoundGuesser
from .morphology import CACHED_WORDS, Link, Morphology, OriginGuesser, Step


class Distance(IntEnum):
    """How far a word is from one that it comes from."""

    SAME = 0
    DERIVED = 1
    COMPOUND = 2


class Descent(NamedTuple):
    """A word's way back to another. The smallest is the most convincing."""

    distance: Distance
    doubtful: bool


type Roots = dict[str, Descent]

EXACT = Descent(Distance.SAME, doubtful=False)
_LINKS = {link.value: link for link in Link}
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
        guesser = CompoundGuesser if morphology.free_compounds else OriginGuesser
        self._guesser = guesser(self._table, morphology)
        self.inflections = self._guesser.inflections
        self.ancestry = lru_cache(CACHED_WORDS)(self._ancestry)
        self.steps = lru_cache(CACHED_WORDS)(self._find_steps)

    def lists(self, word: str) -> bool:
        """Return whether the word is in the table."""
        return word in self._table

    def knows(self, word: str) -> bool:
        """Return whether the word is listed, or inflects one that is."""
        return word in self._table or any(
            base in self._table for base in self.inflections.bases(word)
        )

    def roots(self, word: str) -> Roots:
        """Return what a card comes from, leaving out its halves and its look-alikes."""
        return self._anchor(word, self._climb(word, {Link.INFLECTS, Link.DERIVES}))

    def uninflected(self, word: str) -> Roots:
        """Return the word and those that it inflects, with no search for its parts."""
        if word in self._table:
            return self._climb(word, {Link.INFLECTS})
        bases = self._guesser.uninflected(word)
        listed = [base for base in bases if base in self._table]
        return self._anchor(word, dict.fromkeys([word, *(listed or bases)], EXACT))

    def halves(self, word: str) -> dict[str, Link]:
        """Return the parts of a compound, each with whether it keeps its meaning."""
        return {
            step.base: step.link
            for root, descent in self.roots(word).items()
            # A made-up stem has made-up halves: "Hungary" is not "hung" and "are".
            if root in self._table or not descent.distance
            for step in self.steps(root)
            if step.link in {Link.CONTAINS, Link.ONLY_SPELLS}
            and (not step.guessed or self.knows(step.base))
        }

    def trace(self, words: Collection[str], sought: Iterable[str]) -> dict[str, Roots]:
        """Return the ancestry of a text's words, in a search for some roots."""
        skipped = self._beyond_budget(words, sought)
        return {w: {w: EXACT} if w in skipped else self.ancestry(w) for w in words}

    def _beyond_budget(self, words: Iterable[str], sought: Iterable[str]) -> set[str]:
        """Return the unlisted words that there is no time for: the least promising."""
        unlisted = [word for word in words if word not in self._table]
        effort, left = self._guesser.effort, self._guesser.budget
        if sum(map(effort, unlisted)) <= left:
            return set()
        wanted = {pair for root in sought for pair in _letter_pairs(root)}
        unlisted.sort(key=lambda word: -len(wanted.intersection(_letter_pairs(word))))
        return {word for word in unlisted if (left := left - effort(word)) < 0}

    def _anchor(self, word: str, roots: Roots) -> Roots:
        if not self._morphology.anchored:
            return roots
        # Two words do not meet in a stem that is itself no word.
        return {r: way for r, way in roots.items() if r == word or r in self._table}

    def _ancestry(self, word: str) -> Roots:
        """Return every word whose meaning a spoken word keeps, itself included."""
        found = self._climb(word, _DISTANCES)
        if not self._table or "".join(found).isascii():
            return found
        # A card may be typed with no accents, or with none on its capital.
        typed = {
            spelling: descent
            for root, descent in found.items()
            if not root.isascii()
            for spelling in (without_accents(root), without_accents(root[0]) + root[1:])
            if spelling not in self._table
        }
        return typed | found

    def _climb(self, word: str, links: Container[Link]) -> Roots:
        found = {word: EXACT}
        if self._table.get(word) == "":
            return found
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
            return [Step(_LINKS[item[0]], item[1:]) for item in entry.split()]
        return self._guesser.steps(word)


def _letter_pairs(word: str) -> Iterator[tuple[str, str]]:
    return pairwise(f" {without_accents(word)}")
