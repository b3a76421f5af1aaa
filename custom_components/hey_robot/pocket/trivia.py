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
_WORTH_A_GUESS, _CONFIDENT = 0.32, 0.4
# What a further sentence needs: a chance of its own, and much of the first's relevance.
_WORTH_ADDING = 0.02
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
        """Take the likeliest sentence, then those that add most to what is said."""
        chances = self._ranking.chances(findings.evidence)
        stems = findings.stems
        sentences = list(map(self._encyclopedia.sentence, findings.passages))
        lengths = np.array([len(sentence.split()) for sentence in sentences])
        allowed = np.ones(len(sentences), bool)
        said: list[str] = []
        while len(said) < _MOST_SENTENCES:
            gains = np.bincount(findings.places, chances, len(sentences))
            best = int(np.argmax(gains := gains * (allowed & (lengths <= room))))
            if said and gains[best] < _WORTH_ADDING:
                break
            if not said:
                allowed = findings.relevance >= _ON_TOPIC * findings.relevance[best]
            said.append(sentences[best])
            room -= lengths[best]
            chances = chances * (stems[:, None] != stems[findings.places == best]).all(
                axis=1
            )
        return said
