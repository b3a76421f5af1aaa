"""Holds the entries and finds them by name or by the terms that they use."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import log

from .files import split_line
from .text import FUNCTION_WORDS, Stemmer, plain_words

LONGEST_NAME = 4


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing: its names, a sentence that says what it is, then facts."""

    names: list[str]
    sentences: list[str]

    @property
    def definition(self) -> str:
        """Return the sentence that says what the thing is."""
        return self.sentences[0]

    @property
    def is_proper(self) -> bool:
        """Tell whether this is a particular person, place or work."""
        return not self.names[0].islower()


class Encyclopedia:
    """Entries by number. Each stays one line until needed, to save memory."""

    def __init__(self, lines: Iterable[str], stemmer: Stemmer) -> None:
        self.stemmer = stemmer
        self._lines = list(lines)
        self._named: dict[str, tuple[int, ...]] = {}
        using_word: defaultdict[str, array[int]] = defaultdict(lambda: array("H"))
        for number, line in enumerate(self._lines):
            for word in set(plain_words(line)):
                using_word[word].append(number)
            for key in set(map(self._key, split_line(line)[0])):
                self._named[key] = (*self._named.get(key, ()), number)
        self.word_counts = Counter({w: len(found) for w, found in using_word.items()})
        stemmer.learn(using_word)
        self._using: dict[str, array[int]] = {}
        for word, numbers in using_word.items():
            if word not in FUNCTION_WORDS:
                known = self._using.setdefault(term := stemmer.term(word), numbers)
                if known is not numbers:
                    self._using[term] = array("H", {*known, *numbers})

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Entry]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, number: int) -> Entry:
        return Entry(*split_line(self._lines[number]))

    def numbers_named(self, words: Sequence[str]) -> tuple[int, ...]:
        """Return the numbers of the entries that have this name."""
        return self._named.get(self.stemmer.name_key(words), ())

    def named(self, words: Sequence[str]) -> list[Entry]:
        """Return the entries with this name, the best known sense first."""
        key = self.stemmer.name_key(words)
        return sorted(
            (self[number] for number in self._named.get(key, ())),
            key=lambda entry: (self._key(entry.names[0]) != key, -len(entry.sentences)),
        )

    def using(self, term: str) -> Sequence[int]:
        """Return the numbers of the entries that use a term."""
        return self._using.get(term, ())

    def rarity(self, term: str) -> float:
        """Return how much a term narrows the search."""
        return log((len(self) + 1) / (len(self.using(term)) + 3))

    def _key(self, name: str) -> str:
        return self.stemmer.name_key(plain_words(name))
