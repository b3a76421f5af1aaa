"""Finds the card that a player named, however it was transcribed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import IntEnum
import re

from ..referee import Referee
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


class Cards:
    """The board's cards. Only those in `playable` are ever guessed at."""

    def __init__(
        self,
        cards: Iterable[str],
        playable: Collection[str],
        script: Script,
        referee: Referee,
    ) -> None:
        self._cards = {card: Words.of(card).folded for card in cards}
        self._sounds = {card: script.sound(w) for card, w in self._cards.items()}
        self._playable = playable
        self._script = script
        self._referee = referee

    def find(self, name: Words) -> Named | None:
        """Return the card that a name fits best, if it fits any."""
        sound = self._script.sound(name.folded)
        fits = [fit for card in self._cards if (fit := self._fit(card, name, sound))]
        if not fits:
            return None
        best = max(fits)
        rivals = [named.card for named in fits if named.fit is best.fit]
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
        by_spelling = {"".join(name): card for card, name in self._cards.items()}
        by_sound = {sound: card for card, sound in self._sounds.items()}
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

    def _fit(self, card: str, name: Words, sound: str) -> Named | None:
        heard, spelling = "".join(name.folded), "".join(self._cards[card])
        if heard == spelling:
            return Named(Fit.SPELLING, 1, card)
        if self._is_form(card, name, len(heard) - len(spelling)):
            return Named(Fit.FORM, 1, card)
        own = self._sounds[card]
        if sound == own:
            return Named(Fit.SOUND, 1, card)
        likeness = max(
            SequenceMatcher(None, heard, spelling).ratio(),
            SequenceMatcher(None, sound, own).ratio(),
            _SAME_CONSONANTS * (_VOWELS.sub("a", sound) == _VOWELS.sub("a", own)),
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
