"""Reduces a question to its plain words, however it was said or typed."""

import re

from ..meaning import split_words
from .wording import Wording, pattern, rewrite, rewrites

MAX_CHARACTERS = 300

# Symbols become words that the skills know in every language.
_SYMBOLS = rewrites(
    (symbol, f" {word} ")
    for symbol, word in (
        (r"\+", "plus"),
        (r"(?<=\d) ?[-\u2212] ?(?=\d)", "minus"),
        (r"(?<=\d) ?[x*\u00d7\u00b7] ?(?=\d)", "times"),
        (r"(?<=\d)(?: ?[/\u00f7] ?| : )(?=\d)", "over"),
        (r"(?<=\d) ?\^ ?(?=\d)", "power"),
        (r"(?<!\w)-(?=\d)", "negative"),
        (r"%", "percent"),
        (r"=", ""),
        (r"_{2,}", "blank"),
    )
)


class QuestionCleaner:
    """Drops what does not change the question."""

    def __init__(self, wording: Wording) -> None:
        table, numbers = wording["question"], wording["numbers"]
        self._hesitation = pattern(table["hesitation"])
        self._marks = rewrites(
            [
                (rf"(?<=\d){re.escape(numbers['thousands'])}(?=\d{{3}}\b)", ""),
                (rf"(?<=\d){re.escape(numbers['decimal'])}(?=\d)", "."),
                ("&", f" {numbers['and']} "),
            ]
        )
        self._filler = rewrites(
            [
                (f"^(?:(?:{table['opening']}) )++", ""),
                (f"(?: (?:{table['closing']})){{1,3}}$", ""),
                *table["rewrites"],
            ]
        )

    def spoken_words(self, question: str) -> list[str]:
        """Return a question's words, with its symbols named and no hesitation."""
        text = " ".join(question[:MAX_CHARACTERS].lower().split())
        words = split_words(rewrite(text, self._marks + _SYMBOLS))
        return [word for word in words if not self._hesitation.fullmatch(word)]

    def without_filler(self, words: list[str]) -> list[str]:
        """Drop greetings, politeness and stumbles, and undo contractions."""
        return rewrite(" ".join(words), self._filler).split()
