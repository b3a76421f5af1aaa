"""Guess where an unlisted word comes from, by a language's rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
import re
from typing import NamedTuple

CACHED_WORDS = 2048
_LONGEST_WORD = 48
# What each listed word in a compound costs, and each rule needed to reach one.
_WORD_COST = 3
_RULE_COST = 1
_SHORTEST_CLIPPED = 4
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


class Guesser:
    """Applies the rules of a language whose compounds are few and have two parts."""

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

    def steps(self, word: str) -> list[Step]:
        """Return a word's links. An inflection of a listed word has no others."""
        if len(word) > _LONGEST_WORD:
            return []
        bases = self._uninflected(word)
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

    def _uninflected(self, word: str) -> list[str]:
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

    def _cuts(self, word: str) -> Iterator[tuple[str, str]]:
        """Return each way to cut a word in two, from the left, without the joint."""
        shortest = self._settings.shortest_part
        if self._never_split.fullmatch(word):
            return
        for cut in range(shortest, len(word) - shortest + 1):
            for joint in self._settings.joints:
                first, last = word[:cut], word[cut + len(joint) :]
                if (
                    word.startswith(joint, cut)
                    and (not joint or cut >= _SHORTEST_BEFORE_JOINT)
                    and len(last) >= shortest
                    and not self._never_first.fullmatch(first)
                    and not self._never_last.fullmatch(last)
                ):
                    yield first, last

    def _halves(self, word: str) -> Iterator[str]:
        """Split off each part whose partner is a word. An inflected end is retried."""
        rules = self._settings
        for first, last in self._cuts(word):
            for part, partner in ((first, last), (last, first)):
                if (
                    part in self._table or len(part) >= rules.shortest_unlisted_part
                ) and (
                    partner in self._table
                    or len(partner) >= rules.shortest_unlisted_partner
                ):
                    yield part


class _Reading(NamedTuple):
    """The words that account for all of a stretch of letters, and how far-fetched."""

    cost: int
    words: tuple[str, ...]


class CompoundGuesser(Guesser):
    """Applies the rules of a language that joins any number of words into one.

    Nearly any long word can be cut somehow, so only the simplest reading counts.
    """

    def __init__(self, table: Mapping[str, str], morphology: Morphology) -> None:
        super().__init__(table, morphology)
        self._read = lru_cache(CACHED_WORDS)(self._read_part)

    def _uninflected(self, word: str) -> list[str]:
        """Also undo the inflection of a compound's last part: "Schneemänner"."""
        last = next((last for _, last in self._cuts(word) if last in self._table), "")
        front = word.removesuffix(last)
        return super()._uninflected(word) + [front + w for w in self._lemmas(last)]

    def _lemmas(self, form: str) -> list[str]:
        """Return what a listed word inflects. One of its own must spell that out."""
        return [
            link[1:]
            for link in self._table.get(form, "").split()
            if link[0] == Link.INFLECTS
            or (link[0] == Link.ALSO_INFLECTS and form.startswith(link[1:]))
        ]

    def _origins(self, word: str, bases: list[str]) -> tuple[list[str], list[str]]:
        sources = self._sources([word, *bases])
        listed = self._listed(sources)
        if not all(map(self._is_form, listed)):
            return sources, []
        # "Spieltisch" is a compound before it is "spielt" with a suffix.
        if reading := self._best_cut(word):
            return [s for s in sources if s not in listed], list(reading.words)
        return sources, [] if listed else list(self._lone_halves(word))

    def _is_form(self, word: str) -> bool:
        return self._table[word].lstrip().startswith(Link.INFLECTS)

    def _lone_halves(self, word: str) -> Iterator[str]:
        """Guess at a word with an unlisted half, which may itself be the card."""
        cuts = list(self._cuts(word))
        # Only the longest listed word at either end: "Stein", not its "Ein".
        longest = {
            max(self._listed(side), key=len, default="")
            for side in zip(*cuts, strict=True)
        }
        for half in self._halves(word):
            if len(half) < self._settings.shortest_unlisted_part:
                continue
            if half not in self._table:
                yield half
                yield from (b for b in self._uninflected(half) if b not in self._table)
            elif half in longest:
                yield half

    def _best_cut(self, word: str) -> _Reading | None:
        """Return the cheapest cut into known words, or all that are equally cheap."""
        cuts = [
            _Reading(front.cost + back.cost, front.words + back.words)
            for first, last in self._cuts(word)
            if (front := self._read_first(first)) and (back := self._read(last))
        ]
        if not cuts:
            return None
        cost = min(cuts).cost
        words = {w: None for cut in cuts if cut.cost == cost for w in cut.words}
        return _Reading(cost, tuple(words))

    def _read_first(self, part: str) -> _Reading | None:
        """Read a first part, which may have lost its ending: "Kirsch" for "Kirsche"."""
        if part in self._table:
            # "Haustier" is "Haus" and "Tier", rather than "hau" and "Stier".
            cost = _WORD_COST + _RULE_COST * self._is_form(part)
            return _Reading(cost, (part, *self._lemmas(part)))
        if len(part) < _SHORTEST_CLIPPED:
            return None
        if whole := self._listed(part + end for end in self._settings.clipped):
            return _Reading(_WORD_COST + _RULE_COST, tuple(whole))
        return self._read(part)

    def _read_part(self, part: str) -> _Reading | None:
        if part in self._table:
            return _Reading(_WORD_COST, (part, *self._lemmas(part)))
        bases = self._uninflected(part)
        if listed := self._listed(bases) or self._listed(self._sources([part, *bases])):
            return _Reading(_WORD_COST + _RULE_COST, (part, *listed))
        if cut := self._best_cut(part):
            return _Reading(cut.cost, (part, *bases, *cut.words))
        return None
