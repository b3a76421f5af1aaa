"""Works out which word a child or a hurried typist meant."""

from collections.abc import Sequence
from difflib import SequenceMatcher
import re

import numpy as np

from ..meaning import Encoder, split_words, unit
from .definitions import Definitions
from .encyclopedia import Encyclopedia
from .files import read_lines, read_variants
from .vocabulary import Numbers, blocks, keys
from .wording import Wording

_SHORTEST, _LONGEST = 3, 20
_MOST_CORRECTIONS = 6
_MOST_CANDIDATES = 12
_LIKELY, _NEAR_CERTAIN = 0.76, 0.98
# An r after a vowel is often not heard, and so not written.
_VOWELS = re.compile(r"(?<=.)[aeiou]+(?:[rR](?![aeiou]))?")
_FIRST_VOWEL = re.compile(r"^[aeiou]", re.MULTILINE)


def _consonants(sounds: Sequence[str]) -> Numbers:
    bare = _FIRST_VOWEL.sub("a", _VOWELS.sub("", "\n".join(sounds)))
    return keys(bare.split("\n"))


def _likeness(one: str, other: str) -> float:
    if sorted(one) == sorted(other) and one != other:
        return 1 - 0.5 / len(one)
    return SequenceMatcher(None, one, other).ratio()


class Speller:
    """Replaces unknown words by the encyclopedia's that look or sound like them."""

    def __init__(
        self,
        wording: Wording,
        encoder: Encoder,
        encyclopedia: Encyclopedia,
        definitions: Definitions,
    ) -> None:
        self._wording = wording
        self._encoder = encoder
        self._vocabulary = vocabulary = encyclopedia.vocabulary
        self._definitions = definitions
        self._slips = read_variants(f"language/{wording.language}/misspellings.txt")
        # The skills listen for words that no entry need use.
        lines = read_lines(f"language/{wording.language}/*")
        self._expected = frozenset(split_words(" ".join(lines)))
        self._commonness = 1 - encyclopedia.rarities[vocabulary.stems]
        self._consonants = np.concatenate(
            [
                _consonants(wording.sounds(vocabulary[b]))
                for b in blocks(len(vocabulary))
            ]
        )

    def correct(self, words: list[str]) -> list[str]:
        """Return the words as they were probably meant."""
        fixes = {
            word: self._slips[word]
            for word in words
            if word in self._slips and not self._is_in_name(word, words)
        }
        words = [fixes.get(word, word) for word in words]
        unknown = [word for word in dict.fromkeys(words) if not self._is_known(word)]
        others = [
            w
            for w in words
            if w not in self._wording.function_words and w not in unknown
        ]
        # Among words that are spelled well, a strange one may well be right.
        careless = fixes or len(unknown) > max(1, len(others))
        least = _LIKELY if careless else _NEAR_CERTAIN
        for word in unknown[:_MOST_CORRECTIONS]:
            meant = self._suggest(word, others, least)
            if meant and not (
                self._is_in_name(word, words) or self._definitions.knows([word])
            ):
                fixes[word] = meant
        return [fixes.get(word, word) for word in words]

    def _is_known(self, word: str) -> bool:
        return (
            not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha())
            or word in self._vocabulary
            or word in self._encoder
            or word in self._expected
            or self._wording.numerals.with_digits([word]) != [word]
        )

    def _is_in_name(self, word: str, words: list[str]) -> bool:
        """Tell whether a word is half of a name that was heard as two."""
        at = words.index(word)
        return any(
            self._definitions.knows(pair)
            for pair in (words[max(at - 1, 0) : at + 1], words[at : at + 2])
            if len(pair) == 2 and self._wording.function_words.isdisjoint(pair)
        )

    def _suggest(self, word: str, context: list[str], least: float) -> str | None:
        vocabulary = self._vocabulary
        (sound,) = self._wording.sounds([word])
        alike = self._consonants == _consonants([sound])[0]
        promise = np.float32(0.5) * alike + 0.2 * self._commonness
        others, shares = vocabulary.shared_letters(word)
        promise[others] += shares
        numbers = np.argpartition(-promise, _MOST_CANDIDATES)[:_MOST_CANDIDATES]
        if least >= _NEAR_CERTAIN and not len(numbers := numbers[alike[numbers]]):
            return None  # Only a word with the same consonants comes that close.
        candidates = vocabulary[numbers]
        sounds = self._wording.sounds(candidates)
        likeness = 0.09 * alike[numbers] + [
            (_likeness(word, other) + _likeness(sound, its)) / 2
            + 0.1 * (its == sound)
            - 0.1 * (its[:1] != sound[:1])
            for other, its in zip(candidates, sounds, strict=True)
        ]
        topic = unit(self._encoder.word_vectors(context).sum(axis=0))
        fit = (
            0.3 * vocabulary.vectors[numbers] @ topic + 0.25 * self._commonness[numbers]
        )
        best = int(np.argmax(likeness + fit - (likeness < least)))
        return candidates[best] if likeness[best] >= least else None
