"""Hands a question to the first skill that can answer it."""

from functools import lru_cache

from ..meaning import load_encoder
from .arithmetic import Arithmetic
from .definitions import Definitions
from .encyclopedia import Encyclopedia
from .manners import Manners
from .opposites import Opposites
from .question import QuestionCleaner
from .sayings import Sayings
from .sequences import Sequences
from .spelling import Speller
from .trivia import Trivia
from .units import Units
from .wording import Wording


class PocketRobot:
    """A robot that knows only one language's encyclopedia. Any thread may ask it."""

    def __init__(self, language: str) -> None:
        self._wording = wording = Wording(language)
        encoder = load_encoder(language)
        self.encyclopedia = encyclopedia = Encyclopedia(wording, encoder)
        self.shrug: str = wording["replies"]["shrug"]
        self._cleaner = QuestionCleaner(wording)
        self._manners = Manners(wording, self._cleaner)
        self._arithmetic = Arithmetic(wording)
        self._units = Units(wording)
        self._sequences = Sequences(wording)
        self._opposites = Opposites(wording)
        self._sayings = Sayings(wording, encyclopedia)
        self._definitions = Definitions(wording, encyclopedia)
        self.trivia = Trivia(wording, encoder, encyclopedia)
        self._speller = Speller(wording, encoder, encyclopedia, self._definitions)

    def hear(self, question: str) -> list[str]:
        """Return a question's words, spelled right and without filler."""
        words = self._speller.correct(self._cleaner.spoken_words(question))
        return self._cleaner.without_filler(words)

    def answer(self, question: str, *, heads: bool = True) -> str:
        """Answer in at most 35 words. `heads` is how a coin would fall if flipped."""
        words = self.hear(question)
        text, terse = " ".join(words), self._wording.terse(words)
        in_digits = self._wording.terse(self._wording.numerals.with_digits(words))
        answer = (
            self._manners.answer(terse, heads=heads)
            or self._arithmetic.answer(in_digits)
            or self._units.answer(in_digits)
            or self._sequences.answer(in_digits)
            or self._opposites.answer(terse)
            or self._sayings.answer(text)
            or self._definitions.answer(text)
        )
        if not answer and not self._manners.is_beyond_me(terse):
            answer = self.trivia.answer(self._sayings.without_request(text).split())
        return answer or self.shrug


@lru_cache(maxsize=1)
def load_pocket_robot(language: str) -> PocketRobot:
    """Return a language's robot, and let go of any other. The first call blocks."""
    load_pocket_robot.cache_clear()  # First, so that two are never held at once
    return PocketRobot(language)
