"""Find a card's name, in any form, in a text."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, pairwise
import re
from typing import NamedTuple

from .language import Language
from .lexicon import EXACT, Descent, Distance, Roots
from .targets import Phrase, Target
from .tokens import Token, span_of

# What may stand between the words of one phrase, besides a card's own punctuation.
_GAP = re.compile(r"(?:['’]s?)?[\s\-‐‑–/]*['’]?")
_FULL_STOP = re.compile(r"\.[ \xa0\-‐‑]?")
# An initial, or an abbreviation that shows by having no vowel: "T", "St", "Mrs".
_SHORTENED = re.compile(r"[^\W\d_]|[b-df-hj-np-tv-xz]{2,4}", re.IGNORECASE)
_HYPHENS = {"-", "‐", "‑"}
# A card may be written in this many more pieces than it has: "tic tac toe".
_EXTRA_PIECES = 2
# No answer begins a phrase this often, and following up every start could stall.
_MOST_STARTS = 40


class Passage(NamedTuple):
    """A text as written and as spoken, with what each of its words comes from."""

    text: str
    readings: list[list[Token]]
    ancestries: Mapping[str, Roots]

    @property
    def tokens(self) -> list[Token]:
        """The words as written."""
        return self.readings[0]


class Match(NamedTuple):
    """Where a text says a card. The smallest is the most convincing."""

    doubtful: bool
    distance: Distance
    span: tuple[int, int]


def kinship(roots: Roots, ancestry: Roots) -> Descent | None:
    """Return how a word with this ancestry is a form of one with these roots."""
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


class Matcher:
    """Compares cards with texts in one language."""

    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._homographs = language.homographs
        self._pronouncer = language.pronouncer

    def read(
        self, targets: Sequence[Target], text: str, *, asked: bool = False
    ) -> Passage:
        """Prepare an answer, or with `asked` a question, for comparing with a card."""
        roots = {root for target in targets for root in target.roots}
        symbols = {symbol: None for target in targets for symbol in target.symbols}
        # Nobody who asks about 1987 is giving "seven" away.
        counts = partial(self._is_all_from, roots) if asked else None
        readings = self._pronouncer.readings(text, symbols, counts)
        words = {token.word: None for tokens in readings for token in tokens}
        ancestries = self._lexicon.trace(words, roots)
        own = {word for target in targets for word in target.words}
        ancestries |= self._homographs.readings(own, text, readings[0], ancestries)
        return Passage(text, readings, ancestries)

    def find(self, target: Target, passage: Passage) -> Match | None:
        """Return the best place at which a reading of the text says the card."""
        ancestries = passage.ancestries
        has_root = not all(map(target.roots.isdisjoint, ancestries.values()))
        matches = [
            match
            for phrase in target.phrases
            if has_root or phrase.joined.startswith(tuple(ancestries))
            for tokens in passage.readings
            for match in self._matches(target, phrase, passage, tokens)
        ]
        return min(matches, default=None)

    def _is_all_from(self, roots: set[str], number: Sequence[str]) -> bool:
        """Return whether every word of a number has one of these roots."""
        # "100" is "hundred", whatever a voice puts in front of it.
        words = number[1:] if number[:1] == self._pronouncer.one else number
        return all(
            word in roots
            or (
                self._lexicon.lists(word)
                and not roots.isdisjoint(self._lexicon.roots(word))
            )
            for word in words or number
        )

    def _matches(
        self, target: Target, phrase: Phrase, passage: Passage, tokens: list[Token]
    ) -> Iterator[Match]:
        ancestries = passage.ancestries
        whole, first = phrase.joined_roots.keys(), phrase.roots[0].keys()
        for word, start, end in tokens:
            if not whole.isdisjoint(ancestries[word]) and (
                found := kinship(phrase.joined_roots, ancestries[word])
            ):
                yield Match(found.doubtful, found.distance, (start, end))
        size = len(phrase.words)
        if size > 1:
            starts = (
                i
                for i, t in enumerate(tokens)
                if not first.isdisjoint(ancestries[t.word])
            )
            for at in islice(starts, _MOST_STARTS):
                yield from _word_by_word(
                    target, phrase, passage, tokens[at : at + size]
                )
        joined = phrase.joined
        starts = (
            i
            for i, t in enumerate(tokens)
            if t.word != joined and joined.startswith(t.word)
        )
        for at in islice(starts, _MOST_STARTS):
            run = tokens[at : at + size + _EXTRA_PIECES]
            yield from self._respaced(target, phrase, passage, run)

    def _respaced(
        self, target: Target, phrase: Phrase, passage: Passage, run: list[Token]
    ) -> Iterator[Match]:
        """Match "back yard" to "backyard", but not "car pet" to "carpet"."""
        for base in phrase.bases:
            rest = base
            for count, (token, following) in enumerate(pairwise(run), 2):
                if not rest.startswith(token.word):
                    break
                rest = rest.removeprefix(token.word)
                last = passage.ancestries[following.word].get(rest)
                if (
                    last
                    and not last.distance
                    and _is_unbroken(target, passage.text, run[:count])
                    and self._may_be_parted(phrase, passage.text, run)
                ):
                    yield Match(last.doubtful, last.distance, span_of(run[:count]))

    def _may_be_parted(self, phrase: Phrase, text: str, run: list[Token]) -> bool:
        return (
            len(phrase.words) > 1
            or text[run[0].end : run[1].start] in _HYPHENS
            or run[0].word in self._lexicon.halves(phrase.joined)
            or not self._lexicon.knows(phrase.joined)
        )


def _word_by_word(
    target: Target, phrase: Phrase, passage: Passage, run: Sequence[Token]
) -> Iterator[Match]:
    if len(run) < len(phrase.words):
        return
    worst = EXACT
    for roots, token in zip(phrase.roots, run, strict=True):
        found = kinship(roots, passage.ancestries[token.word])
        if found is None or found.distance is Distance.COMPOUND:
            return
        worst = max(worst, found)
    if _is_unbroken(target, passage.text, run):
        doubtful = worst.doubtful or bool(worst.distance)
        yield Match(doubtful, worst.distance, span_of(run))


def _is_unbroken(target: Target, text: str, run: Sequence[Token]) -> bool:
    """Return whether no punctuation but the card's own parts a run of tokens."""
    own = target.name.replace("’", "'")
    return all(
        _GAP.fullmatch(gap := text[a.end : b.start].replace("’", "'"))
        or gap.strip() in own
        or (_FULL_STOP.fullmatch(gap) and _is_shortened(text, a, b))
        for a, b in pairwise(run)
    )


def _is_shortened(text: str, token: Token, following: Token) -> bool:
    """Tell the full stop of "T. rex" or "St. Louis" from one that ends a sentence."""
    written = text[token.start : token.end]
    return bool(_SHORTENED.fullmatch(written)) and (
        written.istitle() or text[following.start].islower()
    )
