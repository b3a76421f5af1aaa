"""Builds an answer from the sentences that the search finds, if they are good."""

from collections.abc import Iterable, Iterator
import re

from .encyclopedia import Encyclopedia
from .kinds import Kinds
from .query import PERSON, Query, QueryReader
from .sayings import without_request
from .search import Evidence, Finding, Search
from .spelling import Speller
from .text import fit, plain_words

HEDGE = "I'm not sure, but I know this:"

_RIVAL_MARGIN = 3.0
# Below this share of the question, most guesses are about something else.
_WORTH_A_GUESS = 0.55
_REPETITION = 0.75
# Questions that sharing words cannot settle, and what a real answer would say.
_EXPECTED_WORDING = [
    (re.compile(asked), re.compile(answered))
    for asked, answered in (
        (r"^why\b", r"\b(?:because|why|so that|causes?)\b"),
        (r"^how (?:do|does|did|can)\b", r"\b(?:by|with|through|when|uses?)\b"),
        (r"\bmade (?:out )?(?:of|from)$", r"\b(?:of|from|into|make)\b"),
        (r"^what do you use to\b", r"\b(?:with|uses?|used|that|for|in)\b"),
        (r"^(?:is|are|do|does|did|can)\b(?!.*\bwhat\b)", r"\b(?:cannot|not)\b"),
    )
]
_WHO_IS = re.compile(r"(?:who|where) (?:is|was) (?!the |an? )\w+(?: \w+){1,2}")


class Trivia:
    """Answers whatever no other skill does."""

    def __init__(
        self, encyclopedia: Encyclopedia, related: Iterable[str], speller: Speller
    ) -> None:
        self._encyclopedia = encyclopedia
        kinds = Kinds(encyclopedia)
        self._reader = QueryReader(encyclopedia, kinds, related, speller)
        self._search = Search(encyclopedia, kinds)

    def answer(self, words: list[str]) -> str | None:
        """Answer with one or two sentences, hedged if need be, or return None."""
        query = self._reader.read(without_request(" ".join(words)).split())
        if self._asks_after_a_stranger(words):
            return None
        findings = [
            f for f in self._search.find(query) if _is_relevant(f.evidence, query)
        ]
        if not findings:
            return None
        best, *others = findings
        sure = _is_convincing(best, query)
        if best.evidence.covered < _WORTH_A_GUESS:
            return None
        extras = (
            sentence
            for sentence in _extras(best, others, query)
            if self._adds(sentence, best.sentence)
        )
        return fit([best.sentence if sure else f"{HEDGE} {best.sentence}", *extras])

    def _asks_after_a_stranger(self, words: list[str]) -> bool:
        """Tell whether a name is unknown, even if someone shares a part of it."""
        known = self._encyclopedia.word_counts
        return bool(_WHO_IS.fullmatch(" ".join(words))) and not all(
            map(known.get, words)
        )

    def _adds(self, sentence: str, said: str) -> bool:
        stemmer = self._encyclopedia.stemmer
        new, old = (set(stemmer.terms(plain_words(s))) for s in (sentence, said))
        return len(new & old) < _REPETITION * len(new)


def _is_relevant(evidence: Evidence, query: Query) -> bool:
    """Tell whether a sentence is at least about what was asked."""
    if evidence.about_subject > 0.35 and evidence.worst_gap < 0.5:
        return True
    if query.wanted and not evidence.has_wanted and not evidence.about_subject:
        return evidence.covered >= 0.6 and evidence.worst_gap <= 0.3
    return evidence.covered >= 0.45 and evidence.worst_gap <= 0.42


def _is_convincing(finding: Finding, query: Query) -> bool:
    """Tell whether a sentence leaves out nothing that matters."""
    evidence = finding.evidence
    question = " ".join(query.words)
    return (
        evidence.covered >= 0.68
        and evidence.worst_gap <= 0.24
        and (query.wanted in {None, PERSON} or evidence.has_wanted > 0)
        and all(
            answered.search(finding.sentence)
            for asked, answered in _EXPECTED_WORDING
            if asked.search(question)
        )
    )


def _extras(best: Finding, others: list[Finding], query: Query) -> Iterator[str]:
    """Yield the sentences that are worth adding to the best one."""
    sure = _is_convincing(best, query)
    for other in others:
        close = best.score - other.score < _RIVAL_MARGIN
        if close and (not sure or _is_convincing(other, query)):
            yield other.sentence
    if best.evidence.about_subject:
        yield best.entry.definition
