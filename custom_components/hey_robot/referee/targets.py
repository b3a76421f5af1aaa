"""Work out what a card asks for: the names that win it, and the roots of each."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
import re
from typing import NamedTuple

from .language import Language
from .lexicon import Distance, Roots
from .speech import Symbol

CACHED_CARDS = 256
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
# Without spaces, a slash between short pieces belongs to the name: "AC/DC", "km/h".
_OR = re.compile(r"\s/|/\s|(?<=[^\W\d]{3})/(?=[^\W\d]{3})")
_MOST_NAMES = 4


class Phrase(NamedTuple):
    """One way to read a name, with the roots of each word and of all run together."""

    words: tuple[str, ...]
    roots: tuple[Roots, ...]
    joined: str
    joined_roots: Roots

    @property
    def bases(self) -> list[str]:
        """The phrase run together, and the words that this inflects."""
        return [
            root
            for root, descent in self.joined_roots.items()
            if descent.distance is Distance.SAME
        ]


@dataclass(frozen=True, slots=True)
class Target:
    """One name that wins a card. Its first phrase is the name as written."""

    name: str
    phrases: tuple[Phrase, ...]
    symbols: tuple[Symbol, ...]
    roots: frozenset[str]

    @property
    def words(self) -> tuple[str, ...]:
        """The name's words as written."""
        return self.phrases[0].words


def card_names(card: str) -> list[str]:
    """Return the alternatives on a card, without its notes in brackets."""
    if card.isalpha():
        return [card]
    names = _OR.split(_NOTE.sub("", card), maxsplit=_MOST_NAMES - 1)
    return [name.strip() for name in names if any(map(str.isalnum, name))] or [card]


class TargetFinder:
    """Analyses the cards of one language, each once."""

    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._pronouncer = language.pronouncer
        # Trying every symbol on every answer would take most of a verdict's time.
        self._symbols: dict[str, list[Symbol]] = defaultdict(list)
        for symbol in self._pronouncer.symbols:
            for root in {r for w in symbol.words for r in self._lexicon.ancestry(w)}:
                self._symbols[root].append(symbol)
        self.targets = lru_cache(CACHED_CARDS)(self._targets)

    def _targets(self, card: str) -> list[Target]:
        return [t for t in map(self._target, card_names(card)) if t.phrases]

    def _target(self, name: str) -> Target:
        # A card of one word means that word, even if it could be short for another.
        symbols = () if name.isalpha() else self._pronouncer.symbols
        # Lists are often typed all in one case, in which "mr." is still a title.
        spellings = [name, name.title()] if "." in name else [name]
        readings = {
            tuple(token.word for token in tokens): None
            for spelling in spellings
            for tokens in self._pronouncer.readings(spelling, symbols)
            if tokens
        }
        phrases = tuple(map(self._phrase, readings))
        roots = {
            root: None
            for phrase in phrases
            for word in (*phrase.roots, phrase.joined_roots)
            for root in word
        }
        wanted = {s: None for root in roots for s in self._symbols.get(root, ())}
        return Target(name, phrases, tuple(wanted), frozenset(roots))

    def _phrase(self, words: tuple[str, ...]) -> Phrase:
        roots = tuple(map(self._lexicon.roots, words))
        joined = "".join(words)
        if len(words) == 1:
            return Phrase(words, roots, joined, roots[0])
        # Run together, "super man" derives from "man", which is only half of it.
        return Phrase(words, roots, joined, self._lexicon.uninflected(joined))
