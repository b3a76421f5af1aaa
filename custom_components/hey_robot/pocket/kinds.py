"""Works out from the definitions what each thing is a kind of."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
import re
import sys

from .encyclopedia import Encyclopedia
from .text import plain_words

# "A salmon is a large pink fish that swims": the phrase ends where a clause begins.
_KIND_PHRASE = re.compile(
    r" (?:is|are|was|were) (?:an? (?:kind|type|breed) of )?(.+?)"
    r"(?: (?:that|which|who|whose|where|with|of|in|on|at|to|for|from|by|you|like|made"
    r"|used|worn|known|found|between|about|near|around|such|when|or an?|and the"
    r"|each|every|paid|sold|kept|held|grown|eaten|built|spread|cut|put|thrown|given"
    r"|under|over|inside|behind|above|below|across|along|after|before|without|full"
    r"|\w+(?:ed|ing)(?= (?:in|on|by|for|with|to|from|as|at|into|an?|the)\b))\b"
    r"|, (?:an?|the|often|usually|also)\b|[.:]|$)"
)
_DEPTH = 3
_LINEAGES_KEPT = 1024
_COLORS = """red orange yellow green blue purple violet pink brown black white gray
    gold golden silver tan"""
# The top of the tree, which the definitions take for granted.
_GIVEN = {
    "color": _COLORS,
    "animal": "mammal bird fish insect reptile amphibian rodent ape creature pet",
    "creature": "animal monster",
    "food": "fruit vegetable meat dish dessert snack bread cheese candy nut sauce",
    "person": """man woman boy girl child worker doctor singer actor actress writer
        author artist painter scientist inventor player president king queen leader
        explorer composer character hero superhero god goddess""",
    "place": "country city state town building room island continent capital store",
    "city": "capital",
    "clothing": "garment hat shoe coat shirt dress pants jacket",
    "time": """day night morning evening month season year winter spring summer fall
        holiday""",
    "month": """january february march april june july august september october
        november december""",
    "continent": "africa asia europe america australia antarctica",
    "shape": "round circle square triangle oval rectangle",
    "direction": "north south east west",
}


def kind_in(definition: str) -> str:
    """Return the noun by which a definition places its subject, or an empty string."""
    match = _KIND_PHRASE.search(definition)
    words = plain_words(match[1]) if match and not definition.startswith("To ") else []
    return sys.intern(words[-1]) if words else ""


class Kinds:
    """A tree of terms, in which a salmon is a fish and a fish is an animal."""

    def __init__(self, encyclopedia: Encyclopedia) -> None:
        self._encyclopedia = encyclopedia
        stemmer = encyclopedia.stemmer
        self._given: dict[str, list[str]] = {}
        for kind, members in _GIVEN.items():
            for member in stemmer.terms(members.split()):
                self._given.setdefault(member, []).append(stemmer.term(kind))
        self._parents = [kind_in(entry.definition) for entry in encyclopedia]
        counts = Counter(stemmer.term(word) for word in self._parents)
        self._kinds = {term for term, count in counts.items() if count >= 3}
        self._kinds.update(stemmer.terms(_GIVEN))
        self._lineage = lru_cache(maxsize=_LINEAGES_KEPT)(self._trace)

    def __contains__(self, term: str) -> bool:
        return term in self._kinds

    def of_entry(self, number: int) -> frozenset[str]:
        """Return the terms for all that an entry is a kind of."""
        return self._lineage(self._parents[number], _DEPTH)

    def of_name(self, words: Sequence[str]) -> frozenset[str]:
        """Return the terms for all that the things with this name are a kind of."""
        numbers = self._encyclopedia.numbers_named(words)
        return self._given_for("".join(words)).union(*map(self.of_entry, numbers))

    def _given_for(self, word: str) -> frozenset[str]:
        kinds = self._given.get(self._encyclopedia.stemmer.term(word), ())
        return frozenset(kinds).union(*(self._given.get(kind, ()) for kind in kinds))

    def _trace(self, kind: str, depth: int) -> frozenset[str]:
        """Return the terms for a kind and for the kinds above it."""
        if not kind:
            return frozenset()
        above = self._given_for(kind)
        if not above and depth > 1:
            parents = (
                self._parents[n] for n in self._encyclopedia.numbers_named([kind])
            )
            above = above.union(*(self._lineage(p, depth - 1) for p in parents))
        return above | {self._encyclopedia.stemmer.term(kind)}
