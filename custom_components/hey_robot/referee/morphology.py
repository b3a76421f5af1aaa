"""Guess where an unlisted word comes from, by a language's rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
import re
from typing import NamedTuple

CACHED_WORDS = 2048
_LONGEST_WORD = 40
_LETTERS_IN_AN_EFFORT = 12
# "Eisbär" is not "Ei" with a joint.
_SHORTEST_BEFORE_JOINT = 3


class Link(StrEnum):
    """How a word relates to another, as written before that other in words.txt."""

    INFLECTS = "="
    ALSO_INFLECTS = "~"  # "rose" is a form of "rise", but "roses" is not.
    DERIVES = "<"
    CONTAINS = "+"
    ONLY_SPELLS = "-"  # A true half whose meaning is lost: "butter" in "butterfly".


class Step(NamedTuple):
    """One link from a word to another."""

    link: Link
    base: str
    guessed: bool = False


class Rewrites:
    """Rewrites of a whole word into the words that it may come from."""

    def __init__(self, rules: Iterable[Sequence[str]]) -> None:
        self._rules = [(re.compile(pattern), bases) for pattern, *bases in rules]

    def bases(self, word: str) -> list[str]:
        """Return every rewrite of the word, real or not."""
        if len(word) > _LONGEST_WORD:
            return []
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
    plurals: Sequence[Sequence[str]] = ()
    capital_plurals: Sequence[Sequence[str]] = ()
    verb_forms: Sequence[Sequence[str]] = ()
    after_prefix: Sequence[Sequence[str]] = ()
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


class OriginGuesser:
    """Applies the rules of a language whose compounds are few and have two parts."""

    # The effort that one text may take, which keeps a ruling to a few milliseconds.
    budget = 32

    def __init__(self, table: Mapping[str, str], morphology: Morphology) -> None:
        self._table = table
        self._settings = morphology
        self.inflections = Rewrites(morphology.inflections)
        self._derivations = Rewrites(morphology.derivations)
        self._stem_changes = Rewrites(morphology.stem_changes)
        self._compounds = Rewrites(morphology.compounds)
        self._never_split = re.compile(morphology.never_split)
        self._never_first = re.compile(morphology.never_part)
        self._never_last = re.compile(
            f"{morphology.never_part}|{morphology.never_last}"
        )

    def effort(self, word: str) -> int:
        """Return how much of the budget a guess at this word uses up."""
        return 1 + min(len(word), _LONGEST_WORD) // _LETTERS_IN_AN_EFFORT

    def steps(self, word: str) -> list[Step]:
        """Return a word's links. An inflection of a listed word has no others."""
        if len(word) > _LONGEST_WORD:
            return []
        bases = self.uninflected(word)
        if listed := self._listed(bases):
            return [Step(Link.INFLECTS, base) for base in listed]
        sources, parts = self._origins(word, bases)
        return [
            *(Step(Link.INFLECTS, base) for base in bases),
            *(Step(Link.DERIVES, source, True) for source in sources),
            *(Step(Link.CONTAINS, p, True) for p in self._compounds.bases(word)),
            *(Step(Link.CONTAINS, part, True) for part in parts),
        ]

    def _listed(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if word in self._table]

    def uninflected(self, word: str) -> list[str]:
        """Return the words that this one may inflect, real or not."""
        return self.inflections.bases(word)

    def _origins(self, word: str, _bases: list[str]) -> tuple[list[str], list[str]]:
        """Return what a word may derive from, and the parts that it may have."""
        return self._sources([word]), list(self._halves(word))

    def _sources(self, words: Iterable[str]) -> list[str]:
        """Undo a derivation. A stem that is listed is taken as it stands."""
        stems = [stem for word in words for stem in self._derivations.bases(word)]
        if self._listed(stems):
            return stems
        return stems + [new for stem in stems for new in self._stem_changes.bases(stem)]

    def _cuts(
        self, word: str, wanted: Callable[[str, str], object]
    ) -> Iterator[tuple[str, str]]:
        """Return the wanted cuts of a word in two, from the left, without the joint."""
        shortest = self._settings.shortest_part
        if len(word) > _LONGEST_WORD or self._never_split.fullmatch(word):
            return
        for cut in range(shortest, len(word) - shortest + 1):
            for joint in self._settings.joints:
                if not word.startswith(joint, cut):
                    continue
                first, last = word[:cut], word[cut + len(joint) :]
                if (
                    (not joint or cut >= _SHORTEST_BEFORE_JOINT)
                    and len(last) >= shortest
                    and wanted(first, last)
                    and not self._never_first.fullmatch(first)
                    and not self._never_last.fullmatch(last)
                ):
                    yield first, last

    def _has_listed_half(self, first: str, last: str) -> bool:
        return first in self._table or last in self._table

    def _halves(self, word: str) -> Iterator[str]:
        """Split off each part whose partner is a word. An inflected end is retried."""
        for first, last in self._cuts(word, self._has_listed_half):
            for part, partner in ((first, last), (last, first)):
                if partner in self._table and (
                    part in self._table
                    or len(part) >= self._settings.shortest_unlisted_part
                ):
                    yield part
