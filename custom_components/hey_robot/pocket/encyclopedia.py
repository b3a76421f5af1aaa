"""Holds the entries, as text and as numbers that can be searched at once."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..meaning import DIMENSIONS, Encoder, Vectors, mapped, split_words
from .files import read_lines, size_of, split_line
from .totals import Totals
from .vocabulary import Numbers, Vocabulary, blocks, keys
from .wording import Wording, pattern

# A definition reaches its verb within this many words of its name.
_VERB_WITHIN = 2


@dataclass(frozen=True, slots=True)
class Passages:
    """Some passages' words in one row, with where each begins and each word's place."""

    words: Numbers
    starts: Numbers
    places: Numbers

    def best(self, by_word: Vectors) -> Vectors:
        """Return each passage's highest figure, given one for each word's number."""
        return np.maximum.reduceat(
            by_word.take(self.words, axis=-1), self.starts, axis=-1
        )

    def total(self, figures: NDArray[Any]) -> Vectors:
        """Return each passage's sum, given a figure for each of `words`."""
        return np.add.reduceat(figures, self.starts, dtype=np.float32)


class Encyclopedia:
    """An entry is a row of passages: first its names, then each of its sentences.

    `words` has the number of every word of every passage in turn. `starts` says where
    each passage begins in it, and `firsts` which passage begins each entry.
    """

    def __init__(self, wording: Wording, encoder: Encoder) -> None:
        self._wording = wording
        self._verb = pattern(rf"\b(?:{wording['definitions']['verb']})\b")
        self.vocabulary = Vocabulary(self._read(), wording, encoder)
        self.entry_of = np.repeat(np.arange(len(self)), np.diff(self.firsts))
        self.totals = Totals(self.words, self.starts)
        self._index_names()
        self._index_meanings()

    def _read(self) -> list[str]:
        """Keep the lines and number their words. Return the words in that order."""
        files = f"knowledge/{self._wording.language}/*.txt"
        # As one run of UTF-8, the lines take the least memory.
        self._text = mapped((size_of(files),), np.uint8).data
        self._ends = array("i", [0])
        numbers: dict[str, int] = {}
        words, starts, firsts = array("i"), array("i"), array("i")
        for line in read_lines(files):
            firsts.append(len(starts))
            for passage in line.split(" | "):
                starts.append(len(words))
                spoken = split_words(passage)
                words.extend([numbers.setdefault(w, len(numbers)) for w in spoken])
            start, spelled = self._ends[-1], line.encode()
            self._ends.append(start + len(spelled))
            self._text[start : self._ends[-1]] = spelled
        self.words = mapped((len(words),), np.min_scalar_type(len(numbers)))
        self.words[:] = words
        starts.append(len(words))
        firsts.append(len(starts) - 1)
        self.starts, self.firsts = np.array(starts, np.intp), np.array(firsts, np.intp)
        return list(numbers)

    def _index_names(self) -> None:
        counts = [len(names) for names, _ in self]
        owners = np.repeat(np.arange(len(self)), counts)
        every_name = (split_words(name) for names, _ in self for name in names)
        batches = batched(every_name, 1000, strict=False)
        called = np.concatenate(list(map(self._name_keys, batches)))
        order = np.argsort(called, kind="stable")
        self._keys, self._owners = called[order], owners[order]
        # The longest entry that has a word for its name stands for that word.
        longest_first = np.lexsort((-np.diff(self.firsts)[self._owners], self._keys))
        word_keys = self.vocabulary.stem_keys[self.vocabulary.stems]
        at = self._keys.searchsorted(word_keys).clip(max=len(called) - 1)
        owners_of_words = self._owners[longest_first][at]
        self.entry_named = np.where(self._keys[at] == word_keys, owners_of_words, -1)

    def _name_keys(self, names: Iterable[Sequence[str]]) -> Numbers:
        """Return keys that ignore a name's articles, spaces and ending."""
        articles = self._wording.articles
        whole = ["".join([w for w in name if w not in articles]) for name in names]
        return keys(self._wording.stems(whole))

    def _index_meanings(self) -> None:
        vocabulary = self.vocabulary
        squares = sum(
            self.totals.of(vocabulary.weights * vocabulary.vectors.along(axis)) ** 2
            for axis in range(DIMENSIONS)
        )
        self._lengths: Vectors = np.sqrt(squares).clip(min=1e-9)
        # The last is for a stem that no entry uses.
        uses = np.zeros(len(vocabulary.stem_keys) + 1)
        for block in blocks(len(self.words), 10_000):
            np.add.at(uses, vocabulary.stems[self.words[block]], 1)
        rarities = 1 - np.log(uses + 3) / np.log(len(self.entry_of))
        self.rarities: Vectors = rarities.clip(0.05).astype(np.float32)

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __iter__(self) -> Iterator[tuple[list[str], list[str]]]:
        return map(self.entry, range(len(self)))

    def entry(self, number: int) -> tuple[list[str], list[str]]:
        """Return an entry's names and sentences."""
        line = self._text[self._ends[number] : self._ends[number + 1]]
        return split_line(str(line, "utf-8"))

    def sentence(self, passage: int) -> str:
        """Return the text of a passage."""
        entry = self.entry_of[passage]
        return self.entry(entry)[1][int(passage - self.firsts[entry]) - 1]

    def likeness(self, meaning: Vectors) -> Vectors:
        """Return the cosine of every passage with a unit vector.

        A passage's vector is the sum of its words', so only its length is kept.
        """
        vocabulary = self.vocabulary
        by_word = vocabulary.weights * vocabulary.vectors.likeness(meaning)
        return self.totals.of(by_word) / self._lengths

    def passages(self, first: Numbers, end: Numbers | None = None) -> Passages:
        """Return the words of some passages, or of runs of them."""
        starts = self.starts[first]
        lengths = self.starts[first + 1 if end is None else end] - starts
        begins = np.cumsum(lengths) - lengths
        places = np.repeat(np.arange(len(first)), lengths)
        words = self.words[(starts - begins)[places] + np.arange(len(places))]
        return Passages(words.astype(np.intp), begins, places)

    def named(self, words: Sequence[str]) -> list[tuple[list[str], list[str]]]:
        """Return the entries with this name, the best known definition first."""
        (key,) = self._name_keys([words])
        start, end = self._keys.searchsorted([key, key + 1])
        entries = map(self.entry, dict.fromkeys(self._owners[start:end].tolist()))
        asked = self._wording.terse(words)

        def rank(entry: tuple[list[str], list[str]]) -> tuple[bool, bool, bool, int]:
            names, sentences = entry
            plain = list(map(self._wording.plain, names))
            opening = split_words(sentences[0])[: len(words) + 1 + _VERB_WITHIN]
            defines = self._verb.search(" ".join(opening))
            return asked not in plain, not defines, asked != plain[0], -len(sentences)

        return sorted(entries, key=rank)
