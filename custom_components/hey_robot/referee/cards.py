"""Find a card's word, in any form, in a text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
import re
from typing import NamedTuple

from .language import Language
from .lexicon import Descent, Distance
from .speech import Symbol
from .tokens import Token, span_of

_CACHED_CARDS = 256
_EXACT = Descent(Distance.SAME, doubtful=False)
# What may stand between the words of one phrase, besides a card's own punctuation.
_GAP = re.compile(r"(?:['’]s?)?[\s\-‐‑–/]*['’]?")
_HYPHENS = {"-", "‐", "‑"}
# A card may be written in this many more pieces than it has: "tic tac toe".
_EXTRA_PIECES = 2

type Roots = dict[str, Descent]


class Phrase(NamedTuple):
    """One way to read a card, with the roots of each word and of all run together."""

    words: tuple[str, ...]
    roots: tuple[Roots, ...]
    joined: str
    joined_roots: Roots


@dataclass(frozen=True, slots=True)
class Target:
    """A card's text, analysed once."""

    text: str
    phrases: tuple[Phrase, ...]
    symbols: tuple[Symbol, ...]

    @property
    def words(self) -> tuple[str, ...]:
        """The card's words as written."""
        return self.phrases[0].words if self.phrases else ()


class Match(NamedTuple):
    """Where a text says a card. The smallest is the most convincing."""

    doubtful: bool
    distance: Distance
    span: tuple[int, int]


class Matcher:
    """Compares cards with texts in one language."""

    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._pronouncer = language.pronouncer
        # Trying every symbol on every answer would take most of a verdict's time.
        self._symbols: dict[str, list[Symbol]] = defaultdict(list)
        for symbol in self._pronouncer.symbols:
            for root in {r for w in symbol.words for r in self._lexicon.ancestry(w)}:
                self._symbols[root].append(symbol)
        self.card = lru_cache(_CACHED_CARDS)(self._analyse)

    def readings(self, card: Target, text: str) -> list[list[Token]]:
        """Return the text as written and, where it matters to the card, as spoken."""
        return self._pronouncer.readings(text, card.symbols)

    def find(
        self, card: Target, text: str, readings: Sequence[Sequence[Token]]
    ) -> Match | None:
        """Return the best place at which a reading of the text says the card."""
        return min(
            (
                match
                for phrase in card.phrases
                for tokens in readings
                for match in self._matches(card, phrase, text, tokens)
            ),
            default=None,
        )

    def kinship(self, roots: Roots, word: str) -> Descent | None:
        """Return how a word is a form of the one that has these roots, if it is."""
        ancestry = self._lexicon.ancestry(word)
        if roots.keys().isdisjoint(ancestry):
            return None
        return min(
            (
                Descent(
                    max(ours.distance, theirs.distance),
                    # Two words from one root may have drifted apart.
                    ours.doubtful
                    or theirs.doubtful
                    or bool(ours.distance and theirs.distance),
                )
                for root, ours in roots.items()
                if (theirs := ancestry.get(root))
                # "sailboat" holds "sail", which does not make it a form of "sailor".
                and not (ours.distance and theirs.distance is Distance.COMPOUND)
            ),
            default=None,
        )

    def _analyse(self, text: str) -> Target:
        # A card of one word means that word, even if it could be short for another.
        symbols = () if text.isalpha() else self._pronouncer.symbols
        phrases = tuple(
            self._phrase(tuple(token.word for token in tokens))
            for tokens in self._pronouncer.readings(text, symbols)
            if tokens
        )
        wanted = {
            symbol: None
            for phrase in phrases
            for roots in phrase.roots
            for root in roots
            for symbol in self._symbols.get(root, ())
        }
        return Target(text, phrases, tuple(wanted))

    def _phrase(self, words: tuple[str, ...]) -> Phrase:
        roots = tuple(map(self._lexicon.roots, words))
        joined = "".join(words)
        if len(words) == 1:
            return Phrase(words, roots, joined, roots[0])
        # Run together, "super man" derives from "man", which is only half of it.
        whole = {
            root: descent
            for root, descent in self._lexicon.roots(joined).items()
            if descent.distance is Distance.SAME
        }
        return Phrase(words, roots, joined, whole)

    def _matches(
        self, card: Target, phrase: Phrase, text: str, tokens: Sequence[Token]
    ) -> Iterator[Match]:
        size = len(phrase.words)
        for index, token in enumerate(tokens):
            if found := self.kinship(phrase.joined_roots, token.word):
                yield Match(found.doubtful, found.distance, (token.start, token.end))
            if size > 1 and self.kinship(phrase.roots[0], token.word):
                yield from self._word_by_word(
                    card, phrase, text, tokens[index : index + size]
                )
            if token.word != phrase.joined and phrase.joined.startswith(token.word):
                for end in range(
                    index + 2, min(index + size + _EXTRA_PIECES, len(tokens)) + 1
                ):
                    yield from self._respaced(card, phrase, text, tokens[index:end])

    def _word_by_word(
        self, card: Target, phrase: Phrase, text: str, run: Sequence[Token]
    ) -> Iterator[Match]:
        if len(run) < len(phrase.words) or not _is_unbroken(card, text, run):
            return
        worst = _EXACT
        for roots, token in zip(phrase.roots, run, strict=True):
            found = self.kinship(roots, token.word)
            if found is None or found.distance is Distance.COMPOUND:
                return
            worst = max(worst, found)
        yield Match(
            worst.doubtful or bool(worst.distance), worst.distance, span_of(run)
        )

    def _respaced(
        self, card: Target, phrase: Phrase, text: str, run: Sequence[Token]
    ) -> Iterator[Match]:
        """Match "back yard" to "backyard", but not "car pet" to "carpet"."""
        joined = "".join(token.word for token in run)
        found = self.kinship(phrase.joined_roots, joined)
        if found is None or found.distance or not _is_unbroken(card, text, run):
            return
        if (
            len(phrase.words) > 1
            or text[run[0].end : run[1].start] in _HYPHENS
            or run[0].word in self._lexicon.halves(phrase.joined)
            or not self._lexicon.knows(phrase.joined)
        ):
            yield Match(found.doubtful, found.distance, span_of(run))


def _is_unbroken(card: Target, text: str, run: Sequence[Token]) -> bool:
    """Return whether no punctuation but the card's own parts a run of tokens."""
    own = card.text.replace("’", "'")
    gaps = (text[a.end : b.start].replace("’", "'") for a, b in pairwise(run))
    return all(_GAP.fullmatch(gap) or gap.strip() in own for gap in gaps)
