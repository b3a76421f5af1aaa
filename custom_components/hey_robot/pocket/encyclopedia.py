"""Holds the entries, as text and as numbers that can be searched at once."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..meaning import Encoder, Vectors, split_words
from .files import read_lines, split_line
from .vocabulary import ByteVectors, Numbers, Vocabulary, blocks, keys, product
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
        # As UTF-8, a line takes the least memory.
        self._lines: list[bytes] = []
        numbers: dict[str, int] = {}
        words, starts, firsts = array("i"), array("i"), array("i")
        names: list[str] = []
        owners: list[int] = []
        for line in read_lines(f"knowledge/{wording.language}/*.txt"):
            firsts.append(len(starts))
            passages = line.split(" | ")
            for passage in passages:
                starts.append(len(words))
                spoken = split_words(passage)
                words.extend([numbers.setdefault(w, len(numbers)) for w in spoken])
            called = passages[0].split("; ")
            names += called
            owners += [len(self._lines)] * len(called)
            self._lines.append(line.encode())
        self.vocabulary = Vocabulary(list(numbers), wording, encoder)
        self.words = np.array(words, np.min_scalar_type(len(numbers)))
        self.starts = np.array([*starts, len(words)], np.intp)
        self.firsts = np.array([*firsts, len(starts)], np.intp)
        self.entry_of = np.repeat(np.arange(len(firsts)), np.diff(self.firsts))
        self._index_names(names, owners)
        self._index_meanings()

    def _index_names(self, names: list[str], owners: list[int]) -> None:
        called = self._name_keys(map(split_words, names))
        order = np.argsort(called, kind="stable")
        self._keys, self._owners = called[order], np.array(owners)[order]
        # The longest entry that has a word for its name stands for that word.
        longest_first = np.lexsort((-np.diff(self.firsts)[self._owners], self._keys))
        word_keys = self.vocabulary.stem_keys[self.vocabulary.stems]
        at = self._keys.searchsorted(word_keys).clip(max=len(called) - 1)
        owners_of_words = self._owners[longest_first][at]
        self.entry_named = np.where(self._keys[at] == word_keys, owners_of_words, -1)

    def _name_keys(self, names: Iterable[Sequence[str]]) -> Numbers:
        """Return keys that ignore a name's articles, spaces and ending."""
        articles = self._wording.articles
        joined = ["".join([w for w in name if w not in articles]) for name in names]
        return keys(self._wording.stems(joined))

    def _index_meanings(self) -> None:
        vocabulary = self.vocabulary
        self.vectors = ByteVectors(len(self.entry_of))
        for block in blocks(len(self.entry_of), 32):
            text = self.passages(np.arange(block.start, block.stop))
            used, columns = np.unique(text.words, return_inverse=True)
            shares = np.zeros((len(text.starts), len(used)), np.float32)
            shares[text.places, columns] = vocabulary.weights[text.words]
            self.vectors[block] = product(shares, vocabulary.vectors[used])
        # The last is for a stem that no entry uses.
        uses = np.zeros(len(vocabulary.stem_keys) + 1)
        for block in blocks(len(self.words), 10_000):
            np.add.at(uses, vocabulary.stems[self.words[block]], 1)
        rarities = 1 - np.log(uses + 3) / np.log(len(self.entry_of))
        self.rarities: Vectors = rarities.clip(0.05).astype(np.float32)

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[tuple[list[str], list[str]]]:
        return map(self.entry, range(len(self)))

    def entry(self, number: int) -> tuple[list[str], list[str]]:
        """Return an entry's names and sentences."""
        return split_line(self._lines[number].decode())

    def sentence(self, passage: int) -> str:
        """Return the text of a passage."""
        entry = self.entry_of[passage]
        return self.entry(entry)[1][int(passage - self.firsts[entry]) - 1]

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
