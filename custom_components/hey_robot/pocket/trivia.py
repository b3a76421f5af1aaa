"""Builds an answer from the sentences that the search finds, if they are good."""

from collections.abc import Iterable, Iterator

from .encyclopedia import Encyclopedia
from .kinds import Kinds
from .query import QueryReader
from .sayings import without_request
from .search import Finding, Search
from .text import fit, plain_words

HEDGE = "I'm not sure, but I know this."

_SURE, _PLAUSIBLE = 0.7, 0.45
_RIVAL_MARGIN = 2.5
_REPETITION = 0.75


class Trivia:
    """Answers whatever no other skill does."""

    def __init__(self, encyclopedia: Encyclopedia, related: Iterable[str]) -> None:
        self._encyclopedia = encyclopedia
        kinds = Kinds(encyclopedia)
        self._reader = QueryReader(encyclopedia, kinds, related)
        self._search = Search(encyclopedia, kinds)

    def answer(self, words: list[str]) -> str | None:
        """Answer with one or two sentences, or return None."""
        query = self._reader.read(without_request(" ".join(words)).split())
        findings = self._search.find(query)
        if not findings or findings[0].evidence.covered < _PLAUSIBLE:
            return None
        best, *others = findings
        if best.evidence.covered < _SURE:
            return fit([HEDGE, best.sentence])
        extras = (s for s in self._extras(best, others) if self._adds(s, best.sentence))
        return fit([best.sentence, *extras])

    def _extras(self, best: Finding, others: list[Finding]) -> Iterator[str]:
        """Yield the sentences that are worth adding to the best one."""
        for other in others:
            if (
                best.score - other.score < _RIVAL_MARGIN
                and other.evidence.covered >= _SURE
            ):
                yield other.sentence
        if best.evidence.about_subject:
            yield best.entry.definition

    def _adds(self, sentence: str, said: str) -> bool:
        stemmer = self._encyclopedia.stemmer
        new, old = (set(stemmer.terms(plain_words(s))) for s in (sentence, said))
        return len(new & old) < _REPETITION * len(new)
