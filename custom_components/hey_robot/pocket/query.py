"""Reads what a question is about."""

from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from ..meaning import Encoder, Vectors, unit
from .encyclopedia import Encyclopedia
from .vocabulary import Numbers
from .wording import Wording, pattern

_MOST_TOPICS = 12
_MOST_KINDS = 3
# A word this close in both spelling and meaning is a form or compound of another.
_SHARED_LETTERS, _SHARED_MEANING = 0.5, 0.45
_FORM_WORTH = 0.8


@dataclass(frozen=True, slots=True)
class Query:
    """A question as numbers. Its topics are its words, but for function words."""

    stems: Numbers
    vector: Vectors
    topics: Vectors
    kinds: Vectors
    # Each topic's share of the question, by its vector's length and by its rarity
    weights: Vectors
    rarities: Vectors
    is_kind: Vectors
    # For each topic and each word of the encyclopedia: 1 for its stem, less for a form
    forms: Vectors
    # For each topic, the highest of those
    closest: Vectors
    # The share of the question, by rarity, that is in words never met before
    strangeness: float


class QueryReader:
    """Makes queries for one encyclopedia."""

    def __init__(
        self, wording: Wording, encoder: Encoder, encyclopedia: Encyclopedia
    ) -> None:
        self._function_words = wording.function_words
        self._encoder = encoder
        self._encyclopedia = encyclopedia
        table = wording["search"]
        self._kind_follows = pattern(table["kind_follows"])
        self._implied = {pattern(key): kind for key, kind in table["implied"].items()}

    def read(self, words: list[str]) -> Query | None:
        """Return the query, or None if the question has no topic."""
        vocabulary = self._encyclopedia.vocabulary
        topics = [w for w in dict.fromkeys(words) if w not in self._function_words]
        if not (topics := topics[:_MOST_TOPICS]):
            return None
        kinds = self._kinds(words)
        places = [words.index(topic) for topic in topics]
        stems = vocabulary.stem_numbers(words)
        vectors = self._encoder.word_vectors(words)
        weights = np.linalg.norm(vectors[places], axis=1)
        # A word with no vector is rare, and so tells much.
        weights[weights == 0] = 1
        rarities = self._encyclopedia.rarities[stems[places]]
        forms = np.zeros((len(topics), len(vocabulary)), np.float32)
        for row, at in zip(forms, places, strict=True):
            others, shares = vocabulary.shared_letters(words[at])
            alike = others[shares > _SHARED_LETTERS]
            meanings = vocabulary.vectors[alike] @ unit(vectors[at])
            row[alike[meanings > _SHARED_MEANING]] = _FORM_WORTH
            row[vocabulary.stems == stems[at]] = 1
        closest = forms.max(axis=1)
        strange = (closest == 0) & [topic not in self._encoder for topic in topics]
        return Query(
            stems=stems,
            vector=unit(vectors.sum(axis=0)),
            topics=unit(vectors[places]),
            kinds=unit(self._encoder.word_vectors(kinds)),
            weights=weights / weights.sum(),
            rarities=rarities / rarities.sum(),
            is_kind=np.array([topic in kinds for topic in topics], np.float32),
            forms=forms,
            closest=closest,
            strangeness=rarities @ strange / rarities.sum(),
        )

    def _kinds(self, words: list[str]) -> list[str]:
        """Return the words for the kind of answer: `animal` in "which animal moos"."""
        text = " ".join(words)
        for match in self._kind_follows.finditer(text):
            following = text[match.end() :].split()[:_MOST_KINDS]
            if kinds := list(
                takewhile(lambda w: w not in self._function_words, following)
            ):
                return kinds
        return [kind for asks, kind in self._implied.items() if asks.search(text)][:1]
