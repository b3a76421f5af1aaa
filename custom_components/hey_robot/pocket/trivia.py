"""Builds an answer from the sentences that the search finds, if they are good."""

from collections.abc import Iterable, Iterator

from .encyclopedia import Encyclopedia
from .kinds import Kinds
from .query import NUMBER, Query, QueryReader
from .sayings import without_request
from .search import Evidence, Finding, Search
from .spelling import Speller
from .text import fit, plain_words

HEDGE = "I'm not sure, but I know this:"

_RIVAL_MARGIN = 3.0
_REPETITION = 0.75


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
        findings = [f for f in self._search.find(query) if _is_relevant(f.evidence)]
        if not findings:
            return None
        best, *others = findings
        sure = _is_convincing(best.evidence, query)
        extras = (
            sentence
            for sentence in _extras(best, others, query)
            if self._adds(sentence, best.sentence)
        )
        return fit([best.sentence if sure else f"{HEDGE} {best.sentence}", *extras])

    def _adds(self, sentence: str, said: str) -> bool:
        stemmer = self._encyclopedia.stemmer
        new, old = (set(stemmer.terms(plain_words(s))) for s in (sentence, said))
        return len(new & old) < _REPETITION * len(new)


def _is_relevant(evidence: Evidence) -> bool:
    """Tell whether a sentence is at least about what was asked."""
    if evidence.about_subject > 0.35 and evidence.worst_gap < 0.5:
        return True
    return evidence.covered >= 0.45 and evidence.worst_gap <= 0.42


def _is_convincing(evidence: Evidence, query: Query) -> bool:
    """Tell whether a sentence leaves out nothing that matters."""
    if query.wanted in {NUMBER, "color"} and not evidence.has_wanted:
        return False
    return evidence.covered >= 0.68 and evidence.worst_gap <= 0.24


def _extras(best: Finding, others: list[Finding], query: Query) -> Iterator[str]:
    """Yield the sentences that are worth adding to the best one."""
    sure = _is_convincing(best.evidence, query)
    for other in others:
        close = best.score - other.score < _RIVAL_MARGIN
        if close and (not sure or _is_convincing(other.evidence, query)):
            yield other.sentence
    if best.evidence.about_subject:
        yield best.entry.definition
