"""Builds an answer from the sentences that most likely hold what is asked for."""

from zlib import crc32

import numpy as np

from ..meaning import Encoder
from .encyclopedia import Encyclopedia
from .query import QueryReader
from .ranking import Ranking
from .search import Findings, search
from .wording import MAX_WORDS, Wording

_MOST_SENTENCES = 3
_TOO_STRANGE = 0.6
# How relevant the best sentence must be to be said at all, and to be said unhedged.
_WORTH_A_GUESS, _CONFIDENT = 0.38, 0.42
# Below this, more sentences are off the topic than on it, so none is ever said.
_UNRELATED = 0.36
# How fast the odds of being on the topic rise, fitted to model-labelled answers
_STEEPNESS = 10.7
# The chance of a win that makes up for being off the topic: to open, and to go on
_OPENING_PRICE, _FURTHER_PRICE = 1.0, 0.05
# What a further sentence needs: a gain of its own, and much of the first's relevance.
_WORTH_ADDING = 0.015
_ON_TOPIC = 0.7


class Trivia:
    """Answers whatever no other skill does."""

    def __init__(
        self, wording: Wording, encoder: Encoder, encyclopedia: Encyclopedia
    ) -> None:
        self._encyclopedia = encyclopedia
        self._reader = QueryReader(wording, encoder, encyclopedia)
        self._ranking = Ranking.load()
        self.hedges: tuple[str, ...] = tuple(wording["replies"]["hedges"])

    def find(self, words: list[str]) -> Findings | None:
        """Return the possible answers to a question."""
        query = self._reader.read(words)
        if not query or query.strangeness > _TOO_STRANGE:
            return None
        return search(self._encyclopedia, query)

    def answer(self, words: list[str]) -> str | None:
        """Answer with the closest facts, or return None if nothing is close."""
        if not (findings := self.find(words)):
            return None
        relevance = findings.relevance.max()
        if relevance < _WORTH_A_GUESS:
            return None
        # The same question always gets the same answer.
        hedge = self.hedges[crc32(" ".join(words).encode()) % len(self.hedges)]
        opening = [hedge] if relevance < _CONFIDENT else []
        room = MAX_WORDS - len(" ".join(opening).split())
        return " ".join(opening + self._choose(findings, room))

    def _choose(self, findings: Findings, room: int) -> list[str]:
        """Take the sentences that add the most chance, for their risk of straying."""
        chances = self._ranking.chances(findings.evidence)
        stems, relevance = findings.stems, findings.relevance
        risks = 1 / (1 + np.exp(_STEEPNESS * (relevance - _UNRELATED)))
        sentences = list(map(self._encyclopedia.sentence, findings.passages))
        lengths = np.array([len(sentence.split()) for sentence in sentences])
        allowed = relevance >= _UNRELATED
        said: list[str] = []
        while len(said) < _MOST_SENTENCES:
            gains = np.bincount(findings.places, chances, len(sentences))
            gains -= risks * (_FURTHER_PRICE if said else _OPENING_PRICE)
            gains[~allowed | (lengths > room)] = -np.inf
            best = int(np.argmax(gains))
            if said and gains[best] < _WORTH_ADDING:
                break
            if not said:
                allowed &= relevance >= _ON_TOPIC * relevance[best]
            said.append(sentences[best])
            room -= lengths[best]
            chances = chances * ~np.isin(stems, stems[findings.places == best])
        return said
