"""Split text into comparable words that remember where they stood."""

from collections.abc import Sequence
from dataclasses import dataclass
import re
from typing import NamedTuple
import unicodedata

from ..letters import without_accents

# Scripts written without spaces are compared character by character.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
# Accents and Indic vowel signs, which `\w` leaves out.
_MARKS = "\u0300-\u036f\u0900-\u0963\u0981-\u0dff"
_WORD = rf"(?:[^\W\d_{_UNSPACED}]++|[{_MARKS}])++|\d+|[{_UNSPACED}]"
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "\u02bb": None})


class Token(NamedTuple):
    """A folded word and the stretch of text that says it."""

    word: str
    start: int
    end: int


def span_of(tokens: Sequence[Token]) -> tuple[int, int]:
    """Return the stretch of text that a run of tokens covers."""
    return tokens[0].start, tokens[-1].end


@dataclass(frozen=True, slots=True)
class Writing:
    """How a language is written.

    `clitics` matches what is no word of its own, such as a possessive ending.
    `sharp_s_matters` keeps "Maße" apart from "Masse".
    `wholes` matches hyphenated words that are one word, such as "chauve-souris".
    """

    accents_matter: bool = True
    sharp_s_matters: bool = False
    clitics: str = "(?!)"
    wholes: str = "(?!)"


class Tokenizer:
    """Finds the words of one language."""

    def __init__(self, writing: Writing) -> None:
        self._accents_matter = writing.accents_matter
        self._lower = str.lower if writing.sharp_s_matters else str.casefold
        self._pattern = re.compile(
            rf"(?i:{writing.clitics})|(?P<word>(?i:{writing.wholes})\b|{_WORD})"
        )

    def fold(self, word: str) -> str:
        """Remove the differences that do not make another word."""
        word = self._lower(word).replace("-", "")
        if word.isascii():
            return word
        word = unicodedata.normalize("NFKC", word).translate(_LIGATURES)
        return word if self._accents_matter else without_accents(word)

    def split(self, text: str) -> list[Token]:
        """Return the text's words in order."""
        if text.isascii() and "-" not in text:
            # All of folding is lower case, which can be done for the text at once.
            if (text := text.lower()).isalpha():
                return [Token(text, 0, len(text))]
            matches = self._pattern.finditer(text)
            return [Token(m[0], m.start(), m.end()) for m in matches if m.lastgroup]
        return [
            Token(self.fold(match[0]), *match.span())
            for match in self._pattern.finditer(text)
            if match.lastgroup
        ]

    def words(self, text: str) -> tuple[str, ...]:
        """Return the text's words without their places."""
        return tuple([token.word for token in self.split(text)])
