"""Hands a question to the first skill that can answer it."""

from functools import cache
import re

from .arithmetic import calculate
from .definitions import Definitions
from .encyclopedia import Encyclopedia
from .files import read_lines, read_variants
from .manners import is_beyond_me, read_small_talk
from .numerals import with_digits
from .opposites import Opposites
from .proofreader import Proofreader
from .question import spoken_words, without_filler
from .sayings import Sayings
from .sequences import find_in_order
from .spelling import Speller
from .text import Stemmer, without_articles
from .trivia import Trivia
from .units import convert

DONT_KNOW = "Sorry, I don't know that one."

_COIN = re.compile(r"(?:flip|toss)(?: me| us)? coin|coin (?:flip|toss)|heads or tails")


class PocketRobot:
    """A robot that knows only its encyclopedia. Any thread may ask it."""

    def __init__(self) -> None:
        stemmer = Stemmer(read_variants("language/en/forms.txt"))
        encyclopedia = Encyclopedia(read_lines("knowledge/en/*.txt"), stemmer)
        self._definitions = Definitions(
            encyclopedia, read_lines("generated/long_tail.txt")
        )
        speller = Speller(encyclopedia.word_counts)
        self._trivia = Trivia(
            encyclopedia, read_lines("language/en/related.txt"), speller
        )
        self._sayings = Sayings(read_lines("knowledge/en/sayings_*.txt"), encyclopedia)
        self._opposites = Opposites(read_lines("language/en/opposites.txt"))
        self._proofreader = Proofreader(encyclopedia, self._definitions, speller)
        self._small_talk = read_small_talk(read_lines("language/en/chat.txt"))

    def answer(self, question: str, *, heads: bool = True) -> str:
        """Answer in at most 35 words. `heads` is how a coin would fall if flipped."""
        corrected = self._proofreader.correct(spoken_words(question))
        words = with_digits(without_filler(corrected))
        terse = without_articles(words)
        if _COIN.fullmatch(terse):
            return "It's heads." if heads else "It's tails."
        return (
            self._small_talk.get(terse)
            or calculate(terse)
            or convert(terse)
            or find_in_order(terse)
            or self._opposites.answer(terse)
            or self._sayings.answer(" ".join(words))
            or self._definitions.answer(" ".join(words))
            or (None if is_beyond_me(terse) else self._trivia.answer(words))
            or DONT_KNOW
        )


@cache
def load_pocket_robot() -> PocketRobot:
    """Read the encyclopedia. This blocks, so call it in an executor."""
    return PocketRobot()
