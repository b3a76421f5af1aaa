"""A question, prepared for the foul checks."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import accumulate
import re
from typing import NamedTuple

from ..letters import without_accents
from .rulings import FoulKind
from .tokens import Token, span_of

type Span = tuple[int, int]


class Offence(NamedTuple):
    """A broken ban, with the key of the sentence that explains it."""

    kind: FoulKind
    reason: str
    span: Span


class QuestionText:
    """A question's tokens, and the line of plain words that patterns are tried on."""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.words = [token.word for token in tokens]
        if not text.isascii():
            self.words = list(map(without_accents, self.words))
        self.line = " ".join(self.words)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(word) + 1 for word in self.words), initial=0))

    def written(self, index: int) -> str:
        """Return a word as it was written, or nothing beyond either end."""
        if not 0 <= index < len(self.tokens):
            return ""
        return self.text[self.tokens[index].start : self.tokens[index].end]

    def indices(self, match: re.Match[str], group: int | str = 0) -> range:
        """Return which words a match on `line` covers."""
        start, end = match.span(group)
        return range(
            bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)
        )

    def match_at(self, pattern: re.Pattern[str], index: int) -> re.Match[str] | None:
        """Try a pattern on `line` from one word on."""
        return pattern.match(self.line, self._starts[index])

    def span(self, indices: range) -> Span:
        """Return where a run of words stands in the text."""
        return span_of(self.tokens[indices.start : indices.stop])


def compile_phrases(
    phrases: Iterable[str], terms: Mapping[str, str]
) -> re.Pattern[str]:
    """Join patterns for whole words into one, filling in each <term>."""
    pattern = "|".join(phrases) or "(?!)"
    pattern = re.sub(r"(?<!\?P)<(\w+)>", lambda term: f"(?:{terms[term[1]]})", pattern)
    # With `\b` in front, every phrase would be tried at the end of each word too.
    return re.compile(rf"(?<!\w)(?:{pattern})\b")
