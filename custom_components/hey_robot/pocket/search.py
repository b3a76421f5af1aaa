"""Finds the sentences nearest to a question, and the evidence for each word in them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..meaning import Vectors
from .encyclopedia import Encyclopedia, Passages
from .query import Query
from .vocabulary import Numbers

type _Figures = list[NDArray[Any]]

_CANDIDATES = 40
# What counts in the quick pass, beside a sentence's own meaning
_SHARED_WORDS, _ENTRY_NAME, _BEST_IN_ENTRY = 0.4, 0.25, 0.2


@dataclass(frozen=True, slots=True)
class Findings:
    """Sentences, and each word in them that the question lacks: a possible answer."""

    passages: Numbers
    # For each sentence, from 0 to 1
    relevance: Vectors
    # For each possible answer: its sentence's place, its stem and a row of figures
    places: Numbers
    stems: Numbers
    evidence: Vectors


def search(book: Encyclopedia, query: Query) -> Findings | None:
    """Pass quickly over every sentence, then look closely at the best."""
    names = book.firsts[:-1]
    near = book.likeness(query.vector)
    shared = book.totals.of(query.rarities @ query.forms)
    quick = near + _SHARED_WORDS * shared.clip(max=1)
    quick += _BEST_IN_ENTRY * np.maximum.reduceat(quick, names)[book.entry_of]
    quick += _ENTRY_NAME * near[names][book.entry_of]
    quick[names] = -np.inf
    best = np.argpartition(-quick, _CANDIDATES)[:_CANDIDATES]
    return _CloseLook(book, query, near, best[np.argsort(-quick[best])]).findings()


class _CloseLook:
    """Matches a question with some sentences, word by word."""

    def __init__(
        self, book: Encyclopedia, query: Query, near: Vectors, passages: Numbers
    ) -> None:
        self.book, self.query, self.near, self.passages = book, query, near, passages
        vocabulary = book.vocabulary
        self.said = said = book.passages(passages)
        self.entries = book.entry_of[passages]
        self.names = book.firsts[self.entries]
        self.tells = vocabulary.tells[said.words]
        (self.new,) = np.nonzero(
            self.tells & (query.forms[:, said.words].max(axis=0) < 1)
        )
        self.answers, self.places = said.words[self.new], said.places[self.new]
        # A possible answer may have an entry of its own, which says more about it.
        self.own = book.entry_named[self.answers]
        (involved,) = np.nonzero(np.bincount(np.append(self.entries, self.own.clip(0))))
        text = book.passages(book.firsts[involved], book.firsts[involved + 1])
        (used,) = np.nonzero(np.bincount(text.words))
        asked = np.vstack([query.vector, query.topics, query.kinds])
        likeness = vocabulary.vectors.likenesses(used, asked)
        topics = slice(1, 1 + len(query.topics))
        # These are by a word's number, and hold only the words that are involved.
        self.near_question, self.near_kind = np.zeros((2, used[-1] + 1), np.float32)
        self.near_question[used] = likeness[0]
        self.near_kind[used] = likeness[topics.stop :].max(axis=0, initial=0)
        self.matches = np.zeros((len(query.topics), used[-1] + 1), np.float32)
        forms = query.forms.take(used, axis=1)
        self.matches[:, used] = np.maximum(likeness[topics], forms)
        in_entries = text.best(self.matches)
        self.in_entry = in_entries[:, involved.searchsorted(self.entries)]
        self.in_own = in_entries[:, involved.searchsorted(self.own)] * (self.own >= 0)
        own_text = book.passages(self.names, book.firsts[self.entries + 1])
        self.named_in_entry = own_text.best(query.forms)
        self.in_sentence = said.best(self.matches)
        self.echoes = self.matches[:, said.words].max(axis=0) ** 2 * self.tells
        covered = query.weights @ self.in_sentence**2
        self.relevance = np.asarray((near[passages] + covered) / 2, np.float32)

    def findings(self) -> Findings | None:
        """Return the evidence, or None if no sentence has anything new."""
        if not len(self.answers):
            return None
        query = self.query
        of_question = [
            np.log(len(query.topics)),
            query.is_kind.any(),
            len(query.kinds) > 0,
        ]
        evidence = np.column_stack(
            [
                np.full((len(self.answers), 3), np.array(of_question)),
                np.column_stack(self._of_sentences())[self.places],
                *self._of_words(),
            ]
        )
        stems = self.book.vocabulary.stems[self.answers]
        return Findings(
            self.passages,
            self.relevance,
            self.places,
            stems,
            evidence.astype(np.float32),
        )

    def _of_sentences(self) -> _Figures:
        query, said, met = self.query, self.said, self.in_sentence
        in_names = self.book.passages(self.names).best(self.matches)
        rarest = (query.rarities / query.rarities.max())[:, None]
        known = query.closest[:, None]
        not_kind = query.weights * (1 - query.is_kind)
        lengths = said.total(self.tells).clip(1)
        main = [
            self.near[self.passages],
            self.near[self.names],
            query.rarities @ said.best(query.forms),
            query.weights @ met**2,
        ]
        return [
            *main,
            # How each stands to the best matters as much as its own figures.
            *(row - row.max() for row in main),
            query.weights @ met,
            query.rarities @ met**3,
            not_kind @ met**2 / max(not_kind.sum(), 1e-6),
            ((1 - met) * rarest).max(axis=0),
            query.weights @ self.in_entry**2,
            query.rarities @ self.in_entry**3,
            ((known - self.named_in_entry) * rarest).max(axis=0),
            (in_names**3 * rarest).max(axis=0),
            (met**2 * query.is_kind[:, None]).max(axis=0),
            said.total(self.echoes) / lengths,
            said.total(self._in_order(said)) / len(query.stems),
            np.log(lengths),
            self.passages == self.names + 1,
        ]

    def _of_words(self) -> _Figures:
        book, query, said = self.book, self.query, self.said
        answers, places, new = self.answers, self.places, self.new
        vocabulary = book.vocabulary
        stems = vocabulary.stems[answers]
        has_entry = self.own >= 0
        definitions = book.firsts[self.own.clip(0)] + 1
        names = book.passages(self.names[places])
        votes = np.exp(12 * self.relevance)
        position = new - said.starts[places]
        return [
            # Is it the kind of word that people ask for?
            has_entry,
            np.log(np.diff(book.firsts)[self.own]) * has_entry,
            book.rarities[stems],
            vocabulary.weights[answers],
            vocabulary.is_number[answers],
            # Does it fit the question?
            self.near_question[answers],
            self.near_kind[answers],
            book.passages(definitions).best(self.near_kind) * has_entry,
            self.near[definitions] * has_entry,
            query.weights @ self.in_own**2,
            query.weights @ np.maximum(self.in_own, self.in_sentence[:, places]) ** 2,
            self.echoes[new],
            query.forms[:, answers].max(axis=0),
            np.log(np.bincount(stems, (votes / votes.sum())[places])[stems]),
            # What is its part in the sentence?
            self.own == self.entries[places],
            names.total(vocabulary.stems[names.words] == stems[names.places]) > 0,
            np.roll(self.echoes, 1)[new],
            np.roll(self.echoes, -1)[new],
            position < 2,
            (position + 1) / np.bincount(said.places)[places],
            np.log(np.bincount(places)[places]),
        ]

    def _in_order(self, said: Passages) -> NDArray[np.bool_]:
        """Mark each word that follows the same word as it does in the question."""
        stems, asked = self.book.vocabulary.stems[said.words][:, None], self.query.stems
        pairs = (np.roll(stems, 1) == asked[:-1]) & (stems == asked[1:])
        return np.asarray(pairs.any(axis=1))
