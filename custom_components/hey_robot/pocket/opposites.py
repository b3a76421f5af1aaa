"""Gives the opposite of a word."""

from collections import defaultdict
from collections.abc import Iterable
import re

_ASKED = re.compile(
    r"\b(?:opposite|antonym|reverse)(?: word)? (?:of |to |for |from )?"
    r"(?:being |word |to )?(\w+)$"
    r"|^(\w+) is opposite of(?: what)?$"
    r"|^if .* (?:not|isnt|arent) (\w+) .*\bwhat\b"
)


class Opposites:
    """Pairs of opposite words."""

    def __init__(self, lines: Iterable[str]) -> None:
        opposites = defaultdict(list)
        for one, other in map(str.split, lines):
            opposites[one].append(other)
            opposites[other].append(one)
        self._opposites = dict(opposites)

    def answer(self, question: str) -> str | None:
        """Answer a question, given without articles, or return None."""
        match = _ASKED.search(question)
        word = "".join(match.groups("")) if match else ""
        if opposites := self._opposites.get(word):
            return f"The opposite of {word} is {' or '.join(opposites[:2])}."
        return None
