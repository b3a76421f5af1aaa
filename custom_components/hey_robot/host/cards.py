"""Finds the card that a player named, however it was transcribed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import IntEnum
import re

from ..referee import Referee, card_names
from .script import Script
from .words import Words

_LEAST_LIKENESS = 0.65
# Sharing every consonant counts for this much likeness, whatever the vowels.
_SAME_CONSONANTS = 0.8
# An inflection adds no more letters than this; a compound is another name.
_LONGEST_ENDING = 3
_MOST_WORDS = 4
# In the middle of a sentence, "be" and "see" do not name a bee or the sea.
_SHORTEST_BY_SOUND = 4
_VOWELS = re.compile("[aeiouy]+", re.IGNORECASE)


class Fit(IntEnum):
    """How well a name fits a card."""

    ALIKE = 1
    SOUND = 2
    FORM = 3
    SPELLING = 4


@dataclass(frozen=True, slots=True, order=True)
class Named:
    """A card that may have been meant. The better fit is the greater."""

    fit: Fit
    likeness: float
    card: str

    @property
    def sure(self) -> bool:
        """Whether there is no need to ask."""
        return self.fit > Fit.ALIKE


@dataclass(frozen=True, slots=True)
class _Name:
    card: str
    spelling: str
    sound: str


class Cards:
    """The board's cards. Only those in `playable` are ever guessed at."""

    def __init__(
        self,
        cards: Iterable[str],
        playable: Collection[str],
        script: Script,
        referee: Referee,
    ) -> None:
        self._names = [
            _Name(card, "".join(words), script.sound(words))
            for card in cards
            # "Mercury (planet)" and "sofa / couch" go by more than what is written.
            for name in dict.fromkeys((card, *card_names(card)))
            if (words := Words.of(name).folded)
        ]
        self._playable = playable
        self._script = script
        self._referee = referee

    def find(self, name: Words) -> Named | None:
        """Return the card that a name fits best, if it fits any."""
        sound = self._script.sound(name.folded)
        fits = [fit for own in self._names if (fit := self._fit(own, name, sound))]
        if not fits:
            return None
        best = max(fits)
        rivals = list(
            dict.fromkeys(named.card for named in fits if named.fit is best.fit)
        )
        if not best.sure or len(rivals) == 1:
            return best
        # Two cards that differ only in an accent or a space.
        for card in rivals:
            if card.casefold() == name.written.casefold():
                return Named(best.fit, 1, card)
        playable = [card for card in rivals if card in self._playable] or rivals
        return Named(best.fit if len(playable) == 1 else Fit.ALIKE, 1, playable[0])

    def mentions(self, words: Words) -> list[tuple[str, Words]]:
        """Return each card that the words plainly name, with the words that do."""
        by_spelling = {name.spelling: name.card for name in self._names}
        by_sound = {name.sound: name.card for name in self._names}
        found, start = [], 0
        while start < len(words):
            for size in range(min(_MOST_WORDS, len(words) - start), 0, -1):
                name = words[start : start + size]
                card = by_spelling.get(spelling := "".join(name.folded))
                if (
                    card is None
                    and size == 1
                    and len(spelling) >= _SHORTEST_BY_SOUND
                    and not name.opening(self._script.phrases["question"])
                ):
                    card = by_sound.get(self._script.sound(name.folded))
                if card:
                    found.append((card, name))
                    break
            start += size
        return found

    def _fit(self, own: _Name, name: Words, sound: str) -> Named | None:
        heard, card, spelling = "".join(name.folded), own.card, own.spelling
        if heard == spelling:
            return Named(Fit.SPELLING, 1, card)
        if self._is_form(card, name, len(heard) - len(spelling)):
            return Named(Fit.FORM, 1, card)
        if sound == own.sound:
            return Named(Fit.SOUND, 1, card)
        likeness = max(
            SequenceMatcher(None, heard, spelling).ratio(),
            SequenceMatcher(None, sound, own.sound).ratio(),
            _SAME_CONSONANTS * (_VOWELS.sub("a", sound) == _VOWELS.sub("a", own.sound)),
        )
        if card in self._playable and likeness >= _LEAST_LIKENESS:
            return Named(Fit.ALIKE, likeness, card)
        return None

    def _is_form(self, card: str, name: Words, longer_by: int) -> bool:
        """Return whether the whole name is the card inflected, or its number."""
        if longer_by > _LONGEST_ENDING and not any(map(str.isdigit, card)):
            return False
        verdict = self._referee.judge(card, name.written)
        return verdict.captured and verdict.matched == name.written
