"""Looks up a trained vector for each word, and adds them up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import SEEK_END
from pathlib import Path
import re
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

from .memory import joined, mapped
from .words import split_words

type Vectors = NDArray[np.float32]

DATA = Path(__file__).parent / "data"
DIMENSIONS = 160
# A coordinate is one of 16 levels, so a byte holds two.
LEVELS = 16

_SHORTEST_PIECE = 4
_LONGEST_ENDING = 2
_LONGEST_WORD = 32
_PARTS = 32


def unit(vectors: Vectors) -> Vectors:
    """Scale vectors to length 1, leaving any zero vector as it is."""
    lengths: Vectors = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / lengths.clip(min=1e-9))


def _read(language: str, name: str) -> NDArray[Any]:
    with np.load(DATA / f"{language}.npz") as data:
        return np.asarray(data[name])


def _read_into(rows: NDArray[np.uint8], language: str, name: str) -> None:
    """Read an array a little at a time, where `np.load` would hold a second copy."""
    with ZipFile(DATA / f"{language}.npz") as data, data.open(f"{name}.npy") as file:
        file.seek(-rows.size, SEEK_END)  # Past the header
        for some in np.array_split(rows, _PARTS):
            some[:] = np.frombuffer(file.read(some.size), np.uint8).reshape(some.shape)


class Encoder:
    """One language's words, in a space that all share. Any thread may use it."""

    def __init__(self, language: str) -> None:
        # English has the most words, and fills in others' names and loanwords.
        sources = dict.fromkeys((language, "en"))
        self._scales: Vectors = joined([_read(source, "scales") for source in sources])
        self._words = mapped((len(self._scales),), f"S{_LONGEST_WORD}")
        self._levels = mapped((len(self._scales), DIMENSIONS // 2), np.uint8)
        start = 0
        for source in sources:
            words = re.finditer(rb"\S+", _read(source, "words").data)
            for end, word in enumerate(words, start + 1):
                self._words[end - 1] = word[0]
            _read_into(self._levels[start:end], source, "levels")
            start = end
        # Of two that are spelled alike, a search finds the first: the language's own.
        self._rows = self._words.argsort(kind="stable").astype(np.int32)
        self._words.sort()

    def __contains__(self, word: str) -> bool:
        return self._next(word)[1] == word

    def _next(self, start: str) -> tuple[int, str]:
        """Return the first word that is not before a text, and its place."""
        at = self._words[:-1].searchsorted(start[:_LONGEST_WORD].encode())
        return int(at), self._words[at].decode()

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Return a unit vector for each text, or zeros if none of it is known."""
        sums = np.zeros((len(texts), DIMENSIONS), np.float32)
        for at, text in enumerate(texts):
            sums[at] = self.word_vectors(split_words(text)).sum(axis=0)
        return unit(sums)

    def word_vectors(self, words: Sequence[str]) -> Vectors:
        """Return a vector for each of `split_words`, the longer the more it tells."""
        pieces = [list(self._pieces(word)) for word in words]
        rows = self._rows[[at for some in pieces for at in some]]
        counts = np.array(list(map(len, pieces)), np.intp)
        found = np.hstack(np.divmod(self._levels[rows], LEVELS), dtype=np.float32)
        found -= (LEVELS - 1) / 2
        found *= (self._scales[rows] / np.sqrt(counts).repeat(counts))[:, None]
        vectors = np.zeros((len(words), DIMENSIONS), np.float32)
        starts = counts.cumsum() - counts
        for nth in range(counts.max(initial=0)):
            vectors[counts > nth] += found[starts[counts > nth] + nth]
        return vectors

    def _pieces(self, word: str) -> Iterator[int]:
        """Yield the word's place, or else those of the longest known words in it."""
        at, known = self._next(word)
        if known == word:
            yield at
            return
        rest = word[:_LONGEST_WORD]
        while len(rest) >= _SHORTEST_PIECE:
            start = rest[:_SHORTEST_PIECE]
            longest = len(rest) if self._next(start)[1].startswith(start) else 0
            for end in range(longest, _SHORTEST_PIECE - 1, -1):
                at, known = self._next(rest[:end])
                if known.startswith(rest[:end]) and len(known) <= end + _LONGEST_ENDING:
                    yield at
                    rest = rest[end:]
                    break
            else:
                rest = rest[1:]


@lru_cache(maxsize=1)
def load_encoder(language: str) -> Encoder:
    """Read a language's vectors and keep only the latest. This blocks."""
    load_encoder.cache_clear()  # First, so that two are never held at once
    return Encoder(language)
