"""Looks up a trained vector for each word, and adds them up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .words import split_words

type Vectors = NDArray[np.float32]

DATA = Path(__file__).parent / "data"
DIMENSIONS = 160
# A coordinate is one of 16 levels, so a byte holds two.
LEVELS = 16

_SHORTEST_PIECE = 4
_LONGEST_ENDING = 2
_LONGEST_WORD = 32


def unit(vectors: Vectors) -> Vectors:
    """Scale vectors to length 1, leaving any zero vector as it is."""
    lengths: Vectors = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / lengths.clip(min=1e-9))


class Encoder:
    """One language's words, in a space that all share. Any thread may use it."""

    def __init__(self, language: str) -> None:
        words, levels, scales = [], [], []
        # English has the most words, and fills in others' names and loanwords.
        for source in dict.fromkeys((language, "en")):
            with np.load(DATA / f"{source}.npz") as data:
                spelled = data["words"].tobytes().split()
                words.append(np.array(spelled, f"S{_LONGEST_WORD}"))
                levels.append(data["levels"])
                scales.append(data["scales"])
        self._words, self._rows = np.unique(np.concatenate(words), return_index=True)
        self._levels: NDArray[np.uint8] = np.concatenate(levels)
        self._scales: Vectors = np.concatenate(scales)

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
    return Encoder(language)
