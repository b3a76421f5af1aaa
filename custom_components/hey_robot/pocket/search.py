"""Finds the sentences that best answer a question."""

from collections import defaultdict
from collections.abc import Iterator, Set as AbstractSet
from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise
from math import log, sumprod
import re
from typing import NamedTuple

from .encyclopedia import LONGEST_NAME, Encyclopedia, Entry
from .kinds import Kinds
from .query import NUMBER, PLACE, TIME, Need, Query
from .text import FUNCTION_WORDS, plain_words, spans

_ENTRIES_READ = 14
_SENTENCES_WEIGHED = 18
_SUBJECT_HEAD_START = 0.2
# The credit for a term that the sentence lacks but implies.
_NAME_CREDIT, _KIND_CREDIT, _CONTEXT_CREDIT = 0.95, 0.9, 0.55
_LOCATION = re.compile(
    r"\b(?:in|on|at|from|near|under|inside|between|off|across|to) (?:the |an? )?(\w+)"
)
_NARROWED = re.compile(r"(\w+) (?:in|of) (?:the )?(?!Earth)([A-Z]\w+)")
_YEAR = re.compile(r"\d{4}")


class Evidence(NamedTuple):
    """The signs that a sentence answers a question, each from 0 to about 1."""

    covered: float  # The question's terms, said or implied
    worst_gap: float  # The weightiest term that is not covered
    said: float  # The question's terms in the sentence itself
    same_forms: float  # Those in the very same form: tires, not tired
    same_order: float  # Pairs of terms that follow one another in both
    same_wording: float  # Likewise for pairs of words
    to_the_point: float  # The share of the sentence that the question asked for
    about_subject: float  # The entry is one that the question names
    namesake: float  # The entry's name only overlaps: a sea lion for a lion
    has_wanted: float  # It names a color for "what color", a place for "where"
    figurative: float  # It is a saying or a title
    narrower: float  # It adds a name, as in "the highest mountain in Africa"
    says_nothing: float  # It only repeats the question
    defines: float
    well_known: float
    proper: float


# Fitted to the tuning questions, then rounded.
_WEIGHTS = Evidence(
    covered=11,
    worst_gap=-1,
    said=2,
    same_forms=1.8,
    same_order=0.7,
    same_wording=4,
    to_the_point=1.2,
    about_subject=2,
    namesake=-0.6,
    has_wanted=2.4,
    figurative=-1,
    narrower=-2,
    says_nothing=-4,
    defines=0.6,
    well_known=1.8,
    proper=-0.7,
)


@dataclass(frozen=True, slots=True)
class Finding:
    """A sentence that may answer the question."""

    sentence: str
    entry: Entry
    evidence: Evidence

    @property
    def score(self) -> float:
        """Return the weight of the evidence."""
        return sumprod(self.evidence, _WEIGHTS)


@dataclass(frozen=True, slots=True)
class _Candidate:
    entry: Entry
    subject: float
    sentence: str
    words: list[str]
    terms: list[str]
    names: list[set[str]]
    said: list[float]
    matches: list[float]


class Search:
    """Picks entries by their terms, then weighs their sentences one by one."""

    def __init__(self, encyclopedia: Encyclopedia, kinds: Kinds) -> None:
        self._encyclopedia = encyclopedia
        self._stemmer = encyclopedia.stemmer
        self._kinds = kinds

    def find(self, query: Query) -> list[Finding]:
        """Return the likeliest sentences, best first."""
        candidates = nlargest(
            _SENTENCES_WEIGHED,
            (c for number in self._entries(query) for c in self._read(number, query)),
            key=lambda c: _share(query, c.matches) + _SUBJECT_HEAD_START * c.subject,
        )
        findings = [
            Finding(c.sentence, c.entry, self._weigh(c, query)) for c in candidates
        ]
        return sorted(findings, key=lambda finding: -finding.score)

    def _entries(self, query: Query) -> list[int]:
        """Return the entries that the question names, and those with most terms."""
        scores = defaultdict[int, float](float)
        for need in query.needs:
            best: dict[int, float] = {}
            for term, credit in sorted(need.matches.items(), key=lambda item: item[1]):
                best |= dict.fromkeys(self._encyclopedia.using(term), credit)
            for number, credit in best.items():
                scores[number] += credit * need.weight
        leaders = nlargest(3 * _ENTRIES_READ, scores, key=scores.__getitem__)
        for number in leaders:
            scores[number] += 0.03 * self._fame(self._encyclopedia[number])
            if query.wanted and query.wanted in self._kinds.of_entry(number):
                scores[number] += 0.15
        named = [
            number
            for name in spans(query.words, LONGEST_NAME)
            for number in self._encyclopedia.numbers_named(name)
        ]
        chosen = nlargest(_ENTRIES_READ, leaders, key=scores.__getitem__)
        chosen += nlargest(_ENTRIES_READ // 3, named, key=scores.__getitem__)
        return list(dict.fromkeys(chosen))

    def _read(self, number: int, query: Query) -> Iterator[_Candidate]:
        entry = self._encyclopedia[number]
        names = [set(self._stemmer.terms(plain_words(name))) for name in entry.names]
        words = [plain_words(sentence) for sentence in entry.sentences]
        terms = [self._stemmer.terms(sentence) for sentence in words]
        named, context = set().union(*names), set().union(*terms)
        kinds = self._kinds.of_entry(number)
        subject = max(
            _share(query, [need.term in name for need in query.needs])
            if name <= query.terms
            else 0
            for name in names
        )
        implied = [
            max(
                _NAME_CREDIT * _credit(need, named),
                _KIND_CREDIT * _credit(need, kinds),
                _CONTEXT_CREDIT * _credit(need, context),
            )
            for need in query.needs
        ]
        for sentence, its_words, its_terms in zip(
            entry.sentences, words, terms, strict=True
        ):
            present = set(its_terms)
            said = [_credit(need, present) for need in query.needs]
            matches = list(map(max, said, implied, strict=True))
            yield _Candidate(
                entry,
                subject,
                sentence,
                its_words,
                its_terms,
                names,
                said,
                matches,
            )

    def _weigh(self, candidate: _Candidate, query: Query) -> Evidence:
        asked = set().union(*(need.matches for need in query.needs))
        news = [term for term in candidate.terms if term not in asked]
        subject = candidate.subject
        has_wanted = self._has_wanted(candidate, query)
        matches = [
            max(credit, has_wanted * (need.term == query.wanted))
            for need, credit in zip(query.needs, candidate.matches, strict=True)
        ]
        content = set(query.words) - FUNCTION_WORDS
        main_name = candidate.names[0]
        return Evidence(
            covered=_share(query, matches),
            worst_gap=max(
                need.weight * (1 - match)
                for need, match in zip(query.needs, matches, strict=True)
            ),
            said=_share(query, candidate.said),
            same_forms=len(content.intersection(candidate.words)) / len(content),
            same_order=_shared_pairs([n.term for n in query.needs], candidate.terms),
            same_wording=_shared_pairs(query.words, candidate.words),
            to_the_point=1 - len(news) / max(len(candidate.terms), 1),
            about_subject=subject,
            namesake=not subject and not main_name.isdisjoint(query.terms),
            has_wanted=has_wanted,
            figurative=not subject and candidate.entry.names[0].count(" ") > 1,
            narrower=query.wanted is None
            and any(
                noun in content and name.lower() not in content
                for noun, name in _NARROWED.findall(candidate.sentence)
            ),
            says_nothing=query.terms.issuperset(candidate.terms),
            defines=candidate.sentence == candidate.entry.definition,
            well_known=self._fame(candidate.entry),
            proper=candidate.entry.is_proper and not subject,
        )

    def _has_wanted(self, candidate: _Candidate, query: Query) -> float:
        if query.wanted is None:
            return False
        words = candidate.words
        known = query.terms.union(*(candidate.names if candidate.subject else ()))
        news = [word for word in words if self._stemmer.term(word) not in known]
        if query.wanted == NUMBER:
            return any(word[0].isdecimal() for word in news)
        if query.wanted == TIME and any(map(_YEAR.fullmatch, news)):
            return True
        named = any(
            query.wanted in self._kinds.of_name(name)
            for name in spans(words, 2)
            if not set(name).isdisjoint(news)
        )
        if query.wanted != PLACE:
            return named
        places = set(_LOCATION.findall(" ".join(words))).intersection(news)
        return 0.6 * bool(places) + 0.4 * named

    def _fame(self, entry: Entry) -> float:
        """Rate an entry by how much is said of it, there and in other entries."""
        terms = self._stemmer.terms(plain_words(entry.names[0]))
        mentions = len(self._encyclopedia.using(terms[0])) if len(terms) == 1 else 1
        return (log(len(entry.sentences)) + log(max(mentions, 1)) / 2) / 4


def _credit(need: Need, terms: AbstractSet[str]) -> float:
    if need.term in terms:
        return 1
    return max(map(need.matches.__getitem__, need.matches.keys() & terms), default=0)


def _share(query: Query, matches: list[float]) -> float:
    return sum(n.weight * c for n, c in zip(query.needs, matches, strict=True))


def _shared_pairs(asked: list[str], said: list[str]) -> float:
    return len(set(pairwise(asked)) & set(pairwise(said))) / max(len(asked) - 1, 2)
