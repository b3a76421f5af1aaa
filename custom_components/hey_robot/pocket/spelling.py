"""Works out which word a child or a hurried typist meant."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from heapq import nsmallest
from math import log
import re
from string import ascii_lowercase

from .numerals import NUMBER_WORDS
from .text import FUNCTION_WORDS

_SOUNDS = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        (r"^[kg]n", "n"),
        (r"^wr", "r"),
        (r"wh", "w"),
        (r"ph|(?<=[ao]u)gh$", "f"),
        (r"eigh", "ay"),
        (r"igh", "i"),
        (r"(?<=[aeiou])gh(?=t|$)", ""),
        (r"gh", "g"),
        (r"^yo?o?u|^yoo|^eu", "u"),
        (r"mb$", "m"),
        (r"(?<=...)(?:[ai]d?ge|ich|i[dg]?j)$", "ij"),
        (r"[tsc]i(?=[ao][nl]|ous)|sh", "S"),
        (r"(?<=[sc])ch|ch(?=r)", "k"),
        (r"t?ch|t(?=ure)", "C"),
        (r"c(?=[eiy])|z|ts(?=[aeiou])", "s"),
        (r"d?g(?=[ey])", "j"),
        (r"qu(?=e$|ito|et$)", "k"),
        (r"qu", "kw"),
        (r"(?<=[gh])u(?=[ai][^l\n])", "w"),
        (r"[cq]", "k"),
        (r"x", "ks"),
        (r"(?<=..[^aeiou\n])(?:le|[aeiou]l)(?=s?$)", "l"),
        (r"(?<=..[^aeiou\n])[aeiou]n(?=s?$)", "n"),
        (r"(?<=..[^aeiou\n])(?:[aeiou]r|our|a)(?=s?$)", "aR"),
        (r"(?<=..[^aeiou\n])(?:ee|ie|e?y|i)(?=s?$)", "iY"),
        (r"e[ae]|ie", "e"),
        (r"[iu]r", "er"),
        (r"a[iy]", "a"),
        (r"oa|ow$|oe$", "o"),
        (r"ow", "ou"),
        (r"oo|ew|ue$|ui", "u"),
        (r"(?<=[aeiou][^aeiou\n])e(?=s?$)", ""),
        (r"(?<=[aeo])w|(?<=.)y", "i"),
        (r"(.)\1+", r"\1"),
    )
]
_VOWELS = re.compile(r"(?<=.)[aeiou]+")
_FIRST_VOWEL = re.compile(r"^[aeiou]", re.MULTILINE)
# Words that the skills listen for, which the entries hardly use.
_COMMANDS = """whats whos wheres opposite plus minus times divided multiplied squared
    finish complete saying phrase define meaning flip hey okay thanks"""
_SHORTEST, _LONG, _LONGEST = 3, 6, 20
_COMMON = 20
_MOST_CANDIDATES, _MOST_NEAR = 25, 8


def _sound(text: str) -> str:
    """Respell a word, or one on each line, as it sounds."""
    for pattern, sound in _SOUNDS:
        text = pattern.sub(sound, text)
    return text


def _consonants(sound: str) -> str:
    return _FIRST_VOWEL.sub("a", _VOWELS.sub("", sound)).replace("j", "g")


def _slips(word: str) -> Iterator[str]:
    """Yield whatever is one slip of the finger away, after the first letter."""
    for cut in range(1, len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


class Speller:
    """Suggests the encyclopedia's words for a word that does not exist."""

    def __init__(self, counts: Counter[str]) -> None:
        expected = [*sorted(FUNCTION_WORDS | NUMBER_WORDS), *_COMMANDS.split()]
        self._counts = counts = counts + Counter(dict.fromkeys(expected, _COMMON))
        words = sorted(counts, key=counts.__getitem__, reverse=True)
        # One pass over all the words is many times faster than a pass over each.
        keys = _consonants(_sound("\n".join(words))).split("\n")
        alike = defaultdict(list)
        for key, word in zip(keys, words, strict=True):
            alike[key].append(word)
        self._sound_alikes = {key: " ".join(group) for key, group in alike.items()}

    def __contains__(self, word: str) -> bool:
        return word in self._counts

    def homophones(self, word: str) -> list[str]:
        """Return the common words that sound the same, such as meat for meet."""
        sound = _sound(word)
        count = self._counts[word] / 2
        alikes = [other for other in self._alikes(sound) if self._counts[other] > count]
        sounds = _sound("\n".join(alikes)).split()
        pairs = zip(alikes, sounds, strict=True)
        return [other for other, its in pairs if its == sound and other != word]

    def _alikes(self, sound: str) -> list[str]:
        return self._sound_alikes.get(_consonants(sound), "").split()[:_MOST_CANDIDATES]

    def _near_alikes(self, sound: str) -> list[str]:
        """Return the words whose consonants are one slip away."""
        keys = filter(self._sound_alikes.__contains__, _slips(_consonants(sound)))
        words = [word for key in keys for word in self._sound_alikes[key].split()]
        letters = set(sound)
        return nsmallest(_MOST_NEAR, words, key=lambda w: len(letters ^ set(w)))

    def suggest(self, word: str, least_likeness: float) -> dict[str, float]:
        """Rate the words that may have been meant."""
        if not _SHORTEST <= len(word) <= _LONGEST or not word.isalpha():
            return {}
        sound = _sound(word)
        alikes = self._alikes(sound)
        slips = sorted(set(filter(self._counts.__contains__, _slips(word))))
        near = self._near_alikes(sound) if len(word) >= _LONG and not alikes else []
        candidates = list(dict.fromkeys(alikes + slips + near))
        sounds = _sound("\n".join(candidates)).split()
        ratings = {}
        for candidate, its_sound in zip(candidates, sounds, strict=True):
            likeness = (_likeness(word, candidate) + _likeness(sound, its_sound)) / 2
            likeness += 0.1 * (sound == its_sound)
            likeness += (0.12 if len(word) >= _LONG else 0.06) * (candidate in alikes)
            likeness += 0.04 * (candidate in slips)
            if likeness >= least_likeness:
                ratings[candidate] = likeness + 0.025 * log(self._counts[candidate])
        return ratings


def _likeness(one: str, other: str) -> float:
    if sorted(one) == sorted(other) and one != other:
        return 1 - 0.5 / len(one)
    return SequenceMatcher(None, one, other).ratio()
