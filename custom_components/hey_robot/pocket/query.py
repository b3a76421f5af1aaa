"""Reads from a question what to search for and what kind of answer it wants."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, takewhile
import re

from .encyclopedia import LONGEST_NAME, Encyclopedia
from .kinds import Kinds
from .spelling import Speller
from .text import FUNCTION_WORDS, spans

NUMBER, PLACE, PERSON, TIME = "#", "place", "person", "time"

_RELATED_CREDIT, _HOMOPHONE_CREDIT = 0.8, 0.7
_WANTED = (
    (
        re.compile(r"\bhow (?:many|much|old|long|tall|far|fast|high)\b|what year"),
        NUMBER,
    ),
    (re.compile(r"^where\b|\bwhere$"), PLACE),
    (re.compile(r"^who\b|\bwhom?$|^what do you call (?:someone|a person)"), PERSON),
    (re.compile(r"^when (?:is|are|was|were|do|does|did)\b"), TIME),
)
_ASKED_KIND = re.compile(
    r"(?:(?:^|\b(?:in|on|of|from|is|are) )(?:what|which)|^(?:name|list) (?:an?|some)"
    r"|examples? of(?: an?)?|what (?:is|are) (?:an?|some)(?= kind)) "
    r"(?:(?:kind|sort)s? of )?(.+)"
)
# Words that frame a question, which a good answer may well leave out.
_FRAMING = """use get go put make need find like famous known best main special people
    person 1 list happen job word term give take come part body good favorite love live
    look keep see help work place all most out up world ever whole common popular big
    little piece off after before other way want"""
_FRAMING_WEIGHT, _PROPER_WEIGHT = 0.45, 1.3
_WANTED_WEIGHT = 0.6
_RARE = 6
_VERB = re.compile("[^s]s$|..ed$")
_MOST_TERMS = 14


@dataclass(frozen=True, slots=True)
class Need:
    """One term of a question, and the credit for each term that can meet it."""

    term: str
    weight: float
    matches: dict[str, float]


@dataclass(frozen=True, slots=True)
class Query:
    """A question as the search sees it. The weights of its needs add up to one."""

    words: list[str]
    needs: list[Need]
    terms: frozenset[str]
    wanted: str | None


class QueryReader:
    """Turns the words of a question into a query."""

    def __init__(
        self,
        encyclopedia: Encyclopedia,
        kinds: Kinds,
        related: Iterable[str],
        speller: Speller,
    ) -> None:
        self._encyclopedia = encyclopedia
        self._kinds = kinds
        self._speller = speller
        self._stemmer = encyclopedia.stemmer
        self._framing = set(self._stemmer.terms(_FRAMING.split()))
        groups = defaultdict[str, set[str]](set)
        for line in related:
            terms = self._stemmer.terms(line.split())
            for term in terms:
                groups[term].update(terms)
        self._related = {term: sorted(group) for term, group in groups.items()}

    def read(self, words: list[str]) -> Query:
        """Return the query for a question's plain words."""
        content = [word for word in words if word not in FUNCTION_WORDS][:_MOST_TERMS]
        matches = {self._stemmer.term(word): self._matches(word) for word in content}
        terms = list(matches)
        # A "bee hive" is a beehive.
        for pair in pairwise(words):
            halves = self._stemmer.terms(pair)
            joined = self._stemmer.term("".join(pair))
            if len(halves) == 2 and self._encyclopedia.using(joined):
                for half in matches.keys() & halves:
                    matches[half][joined] = 1
        proper = self._proper_terms(words)
        wanted = self._wanted(" ".join(words))
        weights = [
            self._encyclopedia.rarity(term)
            * (_FRAMING_WEIGHT if term in self._framing else 1)
            * (_PROPER_WEIGHT if term in proper else 1)
            * (_WANTED_WEIGHT if term == wanted else 1)
            for term in terms
        ]
        needs = [
            Need(term, weight / sum(weights), matches[term])
            for term, weight in zip(terms, weights, strict=True)
        ]
        return Query(words, needs, frozenset(terms), wanted)

    def _matches(self, word: str) -> dict[str, float]:
        term = self._stemmer.term(word)
        homophones = self._speller.homophones(word)
        return (
            dict.fromkeys(self._stemmer.terms(homophones), _HOMOPHONE_CREDIT)
            | dict.fromkeys(self._related.get(term, ()), _RELATED_CREDIT)
            | {term: 1}
        )

    def _proper_terms(self, words: list[str]) -> set[str]:
        """Return the terms of the names that can only be a person, place or work."""
        return {
            term
            for name in spans(words, LONGEST_NAME)
            if (entries := self._encyclopedia.named(name))
            and all(entry.is_proper for entry in entries)
            for term in self._stemmer.terms(name)
            if len(name) > 1 or self._encyclopedia.rarity(term) > _RARE
        }

    def _wanted(self, question: str) -> str | None:
        for pattern, wanted in _WANTED:
            if pattern.search(question):
                return wanted
        match = _ASKED_KIND.search(question)
        words = match[1].split() if match else []
        phrase = list(takewhile(lambda word: word not in FUNCTION_WORDS, words))
        # In "what sea creature squirts ink", the kind is the last noun before the verb.
        nouns = takewhile(lambda word: not _VERB.search(word), phrase[1:])
        terms = self._stemmer.terms([*phrase[:1], *nouns])
        kinds = [t for t in terms if t in self._kinds and t not in self._framing]
        return kinds[-1] if kinds else None
