"""The ban on a misspelling of the card, which a robot would read as the card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
import re

from ..letters import without_accents
from .language import DATA, Language
from .lexicon import Roots
from .question import Offence, QuestionText
from .rulings import FoulKind
from .targets import Target

_SHORTEST = 3
_VOWELS = re.compile("[aeiouy]")
_DOUBLED = re.compile(r"(.)\1+")
# The longer a word, the further it can stray and still be taken for no other.
_LETTERS_FOR_A_SLIP_IN_SOUND = 2
_LETTERS_FOR_A_SECOND_SLIP = 4


@dataclass(frozen=True, slots=True)
class Misspelling:
    """How a language's words go wrong. See its fouls.toml."""

    sounds: Sequence[Sequence[str]] = ()
    shortest_with_slip: int = 5
    before_name: str = ""


class _Leeway(IntEnum):
    """How far an unlisted word may be from the card, and still be meant as the card."""

    SOUND = 0  # It may well be a name: "Jill" is no "hill".
    SLIP = 1  # It seems to be built on another word.
    WIDE = 2


def within_slips(a: str, b: str, slips: int) -> bool:
    """Return whether so many letters added, dropped, changed or swapped make a of b."""
    if abs(len(a) - len(b)) > slips:
        return False
    if a == b or not slips:
        return a == b
    at = next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), None)
    if at is None:
        return True
    a, b = a[at:], b[at:]
    repairs = [(a[1:], b[1:]), (a[1:], b), (a, b[1:])]
    if a[:2] == b[1::-1]:
        repairs.append((a[2:], b[2:]))
    return any(within_slips(*pair, slips - 1) for pair in repairs)


def _is_jumbled(said: str, card: str) -> bool:
    """Return whether only the order of the inner letters differs: "keybroad"."""
    return (said[:1], said[-1:]) == (card[0], card[-1]) and sorted(said) == sorted(card)


class MisspellingBan:
    """Finds what is no word, and looks or sounds like the card."""

    def __init__(self, language: Language, settings: Misspelling) -> None:
        self._lexicon = language.lexicon
        self._shortest = settings.shortest_with_slip
        self._before_name = set(settings.before_name.split())
        self._sounds = [(re.compile(old), new) for old, new in settings.sounds]
        # Seldom needed, and far smaller as one string than as a set.
        self._other_words = (
            (DATA / language.code / "other_words.txt").read_text("utf-8")
            if language.code
            else ""
        )

    def offence(
        self,
        targets: Sequence[Target],
        question: QuestionText,
        ancestries: Mapping[str, Roots],
    ) -> Offence | None:
        """Check a question against the base forms of a card's names."""
        cards = {
            plain
            for target in targets
            for plain in map(without_accents, target.phrases[0].bases)
            if len(plain) >= _SHORTEST and plain.isalpha()
        }
        is_name = any(target.name.istitle() for target in targets)
        strange = [
            (index, token)
            for index, token in enumerate(question.tokens)
            if len(token.word) >= _SHORTEST and not self._lexicon.knows(token.word)
        ]
        sounds = {card: self._sound(card) for card in cards} if strange else {}
        for index, (word, start, end) in strange:
            if not is_name and self._seems_a_name(question, index):
                leeway = _Leeway.SOUND
            elif any(map(self._lexicon.lists, ancestries[word])):
                leeway = _Leeway.SLIP
            else:
                leeway = _Leeway.WIDE
            said = question.words[index]
            if self._resembles(said, sounds, leeway) and not self._is_real(word):
                return Offence(FoulKind.SPELLING, "foul_misspelled", (start, end))
        # "piz za"
        for index, (a, b) in enumerate(pairwise(question.words)):
            if a + b in cards and not all(
                self._is_real(half.word) for half in question.tokens[index : index + 2]
            ):
                span = question.span(range(index, index + 2))
                return Offence(FoulKind.SPELLING, "foul_misspelled", span)
        return None

    def _seems_a_name(self, question: QuestionText, index: int) -> bool:
        return index > 0 and (
            question.written(index).istitle()
            or question.words[index - 1] in self._before_name
        )

    def _resembles(self, said: str, cards: Mapping[str, str], leeway: _Leeway) -> bool:
        return any(
            self._is_near(spelling, sound, card, card_sound, leeway)
            for spelling in {said, said.removesuffix("s")}
            for sound in [self._sound(spelling)]
            for card, card_sound in cards.items()
        )

    def _is_near(
        self, said: str, sound: str, card: str, card_sound: str, leeway: _Leeway
    ) -> bool:
        spare = len(card) - self._shortest
        if sound == card_sound or (
            leeway and spare >= 0 and within_slips(said, card, 1)
        ):
            return True
        if leeway and spare > _LETTERS_FOR_A_SLIP_IN_SOUND and _is_jumbled(said, card):
            return True
        if leeway < _Leeway.WIDE or sound[:1] != card_sound[:1]:
            return False
        if spare >= _LETTERS_FOR_A_SLIP_IN_SOUND and within_slips(sound, card_sound, 1):
            return True
        return spare >= _LETTERS_FOR_A_SECOND_SLIP and (
            within_slips(said, card, 2)
            or _VOWELS.sub("", said) == _VOWELS.sub("", card)
        )

    def _sound(self, word: str) -> str:
        for pattern, replacement in self._sounds:
            word = pattern.sub(replacement, word)
        return _DOUBLED.sub(r"\1", word)

    def _is_real(self, word: str) -> bool:
        return self._lexicon.knows(word) or any(
            f"\n{base}\n" in self._other_words
            for base in (word, *self._lexicon.inflections.bases(word))
        )
