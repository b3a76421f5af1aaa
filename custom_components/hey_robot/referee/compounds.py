"""Cut the words of a language that joins any number of them into one."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from .morphology import CACHED_WORDS, Link, Morphology, OriginGuesser

# What each listed word in a compound costs, and each rule needed to reach one.
_WORD_COST = 3
_RULE_COST = 1
_SHORTEST_CLIPPED = 4
# Rules are slow, and a longer part is a compound in its turn.
_LONGEST_PART_BY_RULE = 18


class _Reading(NamedTuple):
    """The words that account for all of a stretch of letters, and how far-fetched."""

    cost: int
    words: tuple[str, ...]
    # The stretches from its start to the end of each part, which may be cards too.
    heads: tuple[str, ...] = ()


class CompoundGuesser(OriginGuesser):
    """Nearly any long word can be cut somehow, so only the simplest reading counts."""

    budget = 160

    def __init__(self, table: Mapping[str, str], morphology: Morphology) -> None:
        super().__init__(table, morphology)
        self._read_last = lru_cache(CACHED_WORDS)(self._read_rest)

    def effort(self, word: str) -> int:
        """Count the letters, since there may be a cut after each."""
        return max(len(word), _SHORTEST_CLIPPED)

    def uninflected(self, word: str) -> list[str]:
        """Also undo the inflection of a compound's last part: "Schneemänner"."""
        cuts = self._cuts(word, lambda _, last: last in self._table)
        _, last = next(cuts, ("", ""))
        front = word.removesuffix(last)
        return super().uninflected(word) + [front + w for w in self._lemmas(last)]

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
        if reading := self._best_cut(word, by_rule=True):
            return [s for s in sources if s not in listed], list(reading.words)
        return sources, [] if listed else list(self._lone_halves(word))

    def _is_form(self, word: str) -> bool:
        return self._table.get(word, "").lstrip().startswith(Link.INFLECTS)

    def _lone_halves(self, word: str) -> Iterator[str]:
        """Guess at a word with an unlisted half, which may itself be the card.

        A listed word counts only at the end, where a compound names what it is. At
        the start it is too often chance: "handhaafde" has nothing of "hand".
        """
        shortest = self._settings.shortest_unlisted_part
        head_found = False
        for first, last in self._cuts(word, self._has_listed_half):
            half = first if last in self._table else last
            if len(half) >= shortest and half not in self._table:
                yield half
                yield from (b for b in self.uninflected(half) if b not in self._table)
            # Only the longest listed word: "Stein", not its "Ein".
            if last in self._table and not head_found:
                head_found = True
                if min(len(first), len(last)) >= shortest:
                    yield last

    def _best_cut(self, word: str, *, by_rule: bool = False) -> _Reading | None:
        """Return the cheapest cut into known words, or all that are equally cheap."""

        def read_first(first: str, last: str) -> _Reading | None:
            return self._read_first(first) or (
                self._read_by_rule(first) if by_rule and last in self._table else None
            )

        cuts = []
        for first, last in self._cuts(word, read_first):
            if (back := self._read_last(last)) and (front := read_first(first, last)):
                heads = tuple(word.removesuffix(last) + head for head in back.heads)
                words = front.words + back.words + heads
                cuts.append(_Reading(front.cost + back.cost, words, (first, *heads)))
        if not cuts:
            return None
        cost = min(cuts).cost
        best = [cut for cut in cuts if cut.cost == cost]
        return _Reading(
            cost,
            tuple({word: None for cut in best for word in cut.words}),
            tuple({head: None for cut in best for head in cut.heads}),
        )

    def _read_first(self, part: str) -> _Reading | None:
        """Read a first part, which may have lost its ending: "Kirsch" for "Kirsche"."""
        if part in self._table:
            # "Haustier" is "Haus" and "Tier", rather than "hau" and "Stier".
            cost = _WORD_COST + _RULE_COST * self._is_form(part)
            return _Reading(cost, (part, *self._lemmas(part)))
        if len(part) >= _SHORTEST_CLIPPED:
            for ending in self._settings.clipped:
                if part + ending in self._table:
                    return _Reading(_WORD_COST + _RULE_COST, (part + ending,))
        return None

    def _read_by_rule(self, part: str) -> _Reading | None:
        if not _SHORTEST_CLIPPED <= len(part) <= _LONGEST_PART_BY_RULE:
            return None
        bases = self.uninflected(part)
        listed = self._listed(bases) or self._listed(self._sources([part, *bases]))
        return _Reading(_WORD_COST + _RULE_COST, (part, *listed)) if listed else None

    def _read_rest(self, part: str) -> _Reading | None:
        if part in self._table:
            return _Reading(_WORD_COST, (part, *self._lemmas(part)))
        if reading := self._read_by_rule(part):
            return reading
        if cut := self._best_cut(part):
            return cut._replace(words=(part, *self.uninflected(part), *cut.words))
        return None
