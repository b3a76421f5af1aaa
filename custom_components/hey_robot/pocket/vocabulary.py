"""The words that an encyclopedia uses, and how much another word is like each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..meaning import DIMENSIONS, Encoder, Vectors, joined, mapped, unit
from .wording import Wording

type Numbers = NDArray[np.intp]

# Unit vectors are kept in bytes, a quarter of the memory, and used a block at a time.
_BYTE_SCALE = 300
_BLOCK = 512
_LONGEST_WORD = 22
# A run of letters takes 15 bits of 32, which leaves room for 131,072 words.
_OWNER_BITS = 17
_ONE_THREAD = 250_000


class ByteVectors:
    """Many unit vectors in little memory."""

    def __init__(self, count: int) -> None:
        self._bytes: NDArray[np.int8] = mapped((count, DIMENSIONS), np.int8)

    def __setitem__(self, rows: slice, vectors: Vectors) -> None:
        self._bytes[rows] = (unit(vectors) * _BYTE_SCALE).round().clip(-127, 127)

    def __getitem__(self, rows: slice | Numbers) -> Vectors:
        return np.multiply(self._bytes[rows], 1 / _BYTE_SCALE, dtype=np.float32)

    def along(self, axis: int) -> Vectors:
        """Return one coordinate of each of these vectors."""
        return np.multiply(self._bytes[:, axis], 1 / _BYTE_SCALE, dtype=np.float32)

    def likeness(self, other: Vectors) -> Vectors:
        """Return the cosine of each of these vectors with another."""
        scaled = other / _BYTE_SCALE
        rows = blocks(len(self._bytes))
        return np.concatenate(
            [self._bytes[r].astype(np.float32) @ scaled for r in rows]
        )

    def likenesses(self, rows: Numbers, others: Vectors) -> Vectors:
        """Return for each of the others its cosine with some of these vectors."""
        steps = blocks(len(rows), _ONE_THREAD // others.size)
        scaled = others / _BYTE_SCALE
        parts = (self._bytes.take(rows[s], axis=0).astype(np.float32) for s in steps)
        return np.hstack([scaled @ part.T for part in parts])


def blocks(count: int, size: int = _BLOCK) -> list[slice]:
    """Split rows into blocks, so that work on them needs little memory."""
    return [slice(at, min(at + size, count)) for at in range(0, count, size)]


def product(left: Vectors, right: Vectors) -> Vectors:
    """Multiply matrices in steps too small for numpy to share among threads.

    Its threads spin while they wait, which on a busy machine costs far more than they
    save.
    """
    steps = blocks(len(left), max(1, _ONE_THREAD // right.size))
    return np.concatenate([left[rows] @ right for rows in steps])


def keys(texts: Sequence[str]) -> Numbers:
    """Return a number for each text, the same for as long as the program runs."""
    return np.array(list(map(hash, texts)), np.intp)


def _trigrams(words: Sequence[str]) -> NDArray[np.uint16]:
    """Give each run of three letters a number, in a row for each word. 0 pads it."""
    spelled = np.array([f"_{word}_" for word in words], f"S{_LONGEST_WORD}")
    letters = spelled.view(np.uint8).reshape(len(words), -1).astype(np.uint16) & 31
    runs = letters[:, :-2] << 10 | letters[:, 1:-1] << 5 | letters[:, 2:]
    return np.where(letters[:, 2:] > 0, runs, 0)


class Vocabulary:
    """Words by number. Likeness is by stem, by letters or by meaning."""

    def __init__(self, words: list[str], wording: Wording, encoder: Encoder) -> None:
        self._words = joined([np.array(words, "S")])
        self._wording = wording
        # Hashes take far less memory than a dictionary of strings.
        stems = [keys(wording.stems(words[block])) for block in blocks(len(words))]
        self.stem_keys, self.stems = np.unique(
            np.concatenate(stems), return_inverse=True
        )
        self._word_keys = np.sort(keys(words))
        self.tells = np.array([word not in wording.function_words for word in words])
        self.is_number = np.array(
            [word[0].isdigit() or bool(wording.numerals.digits(word)) for word in words]
        )
        self.vectors = ByteVectors(len(words))
        self.weights = np.zeros(len(words), np.float32)
        for block in blocks(len(words)):
            self.vectors[block] = vectors = encoder.word_vectors(words[block])
            self.weights[block] = np.linalg.norm(vectors, axis=1)
        self._index_letters()

    def _index_letters(self) -> None:
        """List each run of three letters with its word's number, in order of runs."""
        self._run_counts = np.zeros(len(self), np.float32)
        pairs = []
        for block in blocks(len(self)):
            trigrams = _trigrams(self[block])
            self._run_counts[block] = np.count_nonzero(trigrams, axis=1)
            rows, columns = np.nonzero(trigrams)
            runs = trigrams[rows, columns].astype(np.uint32)
            pairs.append(runs << _OWNER_BITS | (rows + block.start).astype(np.uint32))
        self._runs = joined(pairs)
        self._runs.sort()

    def __len__(self) -> int:
        return len(self._words)

    def __getitem__(self, numbers: slice | Numbers) -> list[str]:
        return [word.decode() for word in self._words[numbers].tolist()]

    def __contains__(self, word: str) -> bool:
        at = self._word_keys[:-1].searchsorted(key := hash(word))
        return bool(self._word_keys[at] == key)

    def stem_numbers(self, words: Sequence[str]) -> Numbers:
        """Return the numbers of words' stems, with -1 for one that is not used."""
        wanted = keys(self._wording.stems(words))
        at = self.stem_keys.searchsorted(wanted).clip(max=len(self.stem_keys) - 1)
        return np.where(self.stem_keys[at] == wanted, at, -1)

    def shared_letters(self, word: str) -> tuple[Numbers, Vectors]:
        """Return the words that share spelling with this, and how much, from 0 to 1."""
        runs = {*_trigrams([word])[0].tolist()} - {0}
        bounds = np.array([(run, run + 1) for run in runs], np.uint32) << _OWNER_BITS
        pairs = [self._runs[a:b] for a, b in self._runs.searchsorted(bounds).tolist()]
        owners = np.concatenate(pairs) & (2**_OWNER_BITS - 1)
        found, shared = np.unique(owners, return_counts=True)
        others = found.astype(np.intp)
        counts = self._run_counts[others] + len(runs)
        return others, np.minimum(2 * shared / counts, 1, dtype=np.float32)
