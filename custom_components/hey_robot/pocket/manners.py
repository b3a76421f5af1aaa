"""Replies to small talk and turns down what is not a question of knowledge."""

from .files import read_lines, split_line
from .question import QuestionCleaner
from .wording import Wording, pattern


class Manners:
    """What needs no encyclopedia. Questions are given without articles."""

    def __init__(self, wording: Wording, cleaner: QuestionCleaner) -> None:
        self._replies = wording["replies"]
        self._coin = pattern(wording["question"]["coin"])
        self._beyond_me = pattern(wording["question"]["beyond_me"])
        lines = read_lines(f"language/{wording.language}/chat.txt")
        self._small_talk = {
            wording.terse(cleaner.without_filler(cleaner.spoken_words(prompt))): reply
            for prompts, (reply,) in map(split_line, lines)
            for prompt in prompts
        }

    def answer(self, question: str, *, heads: bool) -> str | None:
        """Flip a coin or make small talk, or return None."""
        if self._coin.fullmatch(question):
            return str(self._replies["heads" if heads else "tails"])
        return self._small_talk.get(question)

    def is_beyond_me(self, question: str) -> bool:
        """Tell whether no encyclopedia could answer."""
        return self._beyond_me.match(question) is not None
