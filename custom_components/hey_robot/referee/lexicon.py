"""Which words a word comes from: by the table if it is listed, else by rule."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import lru_cache
import re
from typing import NamedTuple

_LONGEST_WORD = 48
_CACHED_WORDS = 2048


class Link(StrEnum):
    """How a word relates to another, as written before that other in words.txt."""

    INFLECTS = "="
    ALSO_INFLECTS = "~"  # "rose" is a form of "rise", but "roses" is not.
    DERIVES = "<"
    CONTAINS = "+"
    ONLY_SPELLS = "-"  # A true half whose meaning is lost: "butter" in "butterfly".


class Distance(IntEnum):
    """How far a word is from one that it comes from."""

    SAME = 0
    DERIVED = 1
    COMPOUND = 2


class Descent(NamedTuple):
    """A word's way back to another. The smallest is the most convincing."""

    distance: Distance
    doubtful: bool


class Step(NamedTuple):
    """One link from a word to another."""

    link: Link
    base: str
    guessed: bool = False


_DISTANCES = {
    Link.INFLECTS: Distance.SAME,
    Link.ALSO_INFLECTS: Distance.SAME,
    Link.DERIVES: Distance.DERIVED,
    Link.CONTAINS: Distance.COMPOUND,
}


class Rules:
    """Rewrites of a whole word into the words that it may come from."""

    def __init__(self, rules: Iterable[Sequence[str]]) -> None:
        self._rules = [(re.compile(pattern), bases) for pattern, *bases in rules]

    def bases(self, word: str) -> list[str]:
        """Return every rewrite of the word, real or not."""
        return [
            match.expand(base)
            for pattern, bases in self._rules
            if (match := pattern.fullmatch(word))
            for base in bases
        ]


@dataclass(frozen=True, slots=True)
class Morphology:
    """How a language builds the words that its table does not list.

    docs/referee.md explains each setting.
    """

    inflections: Sequence[Sequence[str]] = ()
    derivations: Sequence[Sequence[str]] = ()
    stem_changes: Sequence[Sequence[str]] = ()
    compounds: Sequence[Sequence[str]] = ()
    anchored: bool = False
    joints: Sequence[str] = ()
    free_compounds: bool = False
    clipped: Sequence[str] = ()
    never_split: str = "(?!)"
    never_part: str = "(?!)"
    never_last: str = "(?!)"
    shortest_part: int = 3
    shortest_unlisted_part: int = 5
    shortest_unlisted_partner: int = _LONGEST_WORD


class Lexicon:
    """A language's words and their ancestry. Words are given folded."""

    def __init__(self, table: Mapping[str, str], morphology: Morphology) -> None:
        self._table = table
        self._morphology = morphology
        self._inflections = Rules(morphology.inflections)
        self._derivations = Rules(morphology.derivations)
        self._stem_changes = Rules(morphology.stem_changes)
        self._compounds = Rules(morphology.compounds)
        self._never_split = re.compile(morphology.never_split)
        self._never_part = re.compile(morphology.never_part)
        self._never_last = re.compile(
            f"{morphology.never_part}|{morphology.never_last}"
        )
        self._listed_in = lru_cache(_CACHED_WORDS)(self._find_listed_in)
        self.ancestry = lru_cache(_CACHED_WORDS)(self._ancestry)
        self.steps = lru_cache(_CACHED_WORDS)(self._find_steps)

    def knows(self, word: str) -> bool:
        """Return whether the word is listed, or inflects one that is."""
        return word in self._table or any(
            base in self._table for base in self._inflections.bases(word)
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
                    if base in self._table or (not guessed and current == word):
                        waiting.append(base)
        return found

    def _find_steps(self, word: str) -> list[Step]:
        if (entry := self._table.get(word)) is not None:
            return [Step(Link(item[0]), item[1:]) for item in entry.split()]
        if len(word) > _LONGEST_WORD:
            return []
        free = self._morphology.free_compounds
        bases = self._inflections.bases(word)
        if free:
            bases += self._with_plain_head(word)
        if listed := [base for base in bases if base in self._table]:
            return [Step(Link.INFLECTS, base) for base in listed]
        parts = self._compounds.bases(word)
        parts += self._free_parts(word) if free else self._guess_parts(word)
        return [
            *(Step(Link.INFLECTS, base) for base in bases),
            *(Step(Link.DERIVES, base, True) for base in self._sources(word)),
            *(Step(Link.CONTAINS, part, True) for part in parts),
        ]

    def _sources(self, word: str) -> list[str]:
        """Return what a word may derive from. A listed stem is taken as it stands."""
        bases = self._derivations.bases(word)
        if any(base in self._table for base in bases):
            return bases
        return bases + [new for b in bases for new in self._stem_changes.bases(b)]

    def _cuts(self, word: str) -> Iterator[tuple[str, str]]:
        """Return each way to cut a word in two, from the left, without the joint."""
        rules = self._morphology
        if self._never_split.fullmatch(word):
            return
        for cut in range(rules.shortest_part, len(word) - rules.shortest_part + 1):
            for joint in rules.joints:
                first, last = word[:cut], word[cut + len(joint) :]
                if (
                    word.startswith(joint, cut)
                    and len(last) >= rules.shortest_part
                    and not self._never_part.fullmatch(first)
                    and not self._never_last.fullmatch(last)
                ):
                    yield first, last

    def _guess_parts(self, word: str) -> Iterator[str]:
        """Split off each part whose partner is a word. An inflected end is retried."""
        rules = self._morphology
        for first, last in self._cuts(word):
            for part, partner in ((first, last), (last, first)):
                if (
                    part in self._table or len(part) >= rules.shortest_unlisted_part
                ) and (
                    partner in self._table
                    or len(partner) >= rules.shortest_unlisted_partner
                ):
                    yield part

    def _with_plain_head(self, word: str) -> list[str]:
        """Undo the inflection of a compound's last part: "Schneemänner"."""
        for _, last in self._cuts(word):
            if (links := self._table.get(last)) is not None:
                return [
                    word.removesuffix(last) + link[1:]
                    for link in links.split()
                    if link[0] in {Link.INFLECTS, Link.ALSO_INFLECTS}
                ]
        return []

    def _free_parts(self, word: str) -> list[str]:
        """Take the best cut into known words; failing that, guess at long parts."""
        if parts := self._best_cut(word):
            return parts
        shortest = self._morphology.shortest_unlisted_part
        return [part for part in self._guess_parts(word) if len(part) >= shortest]

    def _best_cut(self, word: str) -> list[str]:
        """Return the parts of the cut into the fewest listed words, if there is one."""
        options = []
        for first, last in self._cuts(word):
            if tail := self._listed_in(last):
                whole = (first + ending for ending in ("", *self._morphology.clipped))
                front = next((w for w in whole if w in self._table), first)
                if head := self._listed_in(front):
                    options.append([*dict.fromkeys((front, *head, last, *tail))])
        fewest = min(map(len, options), default=0)
        return [part for parts in options if len(parts) == fewest for part in parts]

    def _find_listed_in(self, part: str) -> list[str]:
        """Return the listed words that account for all of a compound's part."""
        if part in self._table:
            return [part]
        for guess in (self._inflections.bases, self._sources):
            if listed := [base for base in guess(part) if base in self._table]:
                return listed
        return self._best_cut(part)
