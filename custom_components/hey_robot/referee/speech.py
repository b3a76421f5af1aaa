"""Read digits, symbols and abbreviations the way a voice would."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
import re
from typing import NamedTuple

from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

from .tokens import Token, Tokenizer

_DIGIT = re.compile("[0-9]")
_LONGEST_NUMBER = 15
_YEAR = re.compile("1[1-9][0-9][0-9]|20[1-9][0-9]")
_CACHED_NUMBERS = 512
# Wording a number is slow, so those after a text's first digits stay as written.
_MOST_DIGITS = 64

type NumberFilter = Callable[[Sequence[str]], bool]


@dataclass(frozen=True, slots=True)
class Pronunciation:
    """How a language writes numbers, and patterns for what it writes in short."""

    thousands: str = "."
    decimal: str = ","
    ordinal: str = "(?!)"
    units: Mapping[str, str] = field(default_factory=dict)
    symbols: Mapping[str, str] = field(default_factory=dict)


class Symbol(NamedTuple):
    """Something written in short, and the words that a voice says for it."""

    pattern: re.Pattern[str]
    words: tuple[str, ...]


class Pronouncer:
    """Rewrites tokens into those that would be heard."""

    def __init__(
        self, code: str | None, speech: Pronunciation, tokenizer: Tokenizer
    ) -> None:
        self._speech = speech
        self._tokenizer = tokenizer
        self._engine = RbnfEngine.for_language(code) if code else None
        thousands, decimal = re.escape(speech.thousands), re.escape(speech.decimal)
        self._number = re.compile(
            rf"(?P<digits>[0-9]{{1,3}}(?:{thousands}[0-9]{{3}}){{1,4}}(?![0-9])|[0-9]+)"
            rf"(?:(?P<ordinal>{speech.ordinal})|{decimal}(?P<fraction>[0-9]+))?"
        )
        units = {
            rf"(?:(?<=[\d½¼¾])|(?<=[\d½¼¾][ -]))(?:{unit})(?![\w'’])": spoken
            for unit, spoken in speech.units.items()
        }
        self.symbols = [
            Symbol(re.compile(pattern), tokenizer.words(spoken))
            for pattern, spoken in {**units, **speech.symbols}.items()
        ]
        self._say = lru_cache(_CACHED_NUMBERS)(self._say_number)
        self.one = self._say("1", None, False)

    def readings(
        self, text: str, symbols: Iterable[Symbol], counts: NumberFilter | None = None
    ) -> list[list[Token]]:
        """Return the text as written and, if that differs, as spoken.

        With `counts`, only the numbers whose words it accepts are spoken.
        """
        written = self._tokenizer.split(text)
        expansions = [
            (match.span(), symbol.words)
            for symbol in symbols
            for match in symbol.pattern.finditer(text)
        ]
        if _DIGIT.search(text):
            expansions += (n for n in self._numbers(text) if not counts or counts(n[1]))
        if not expansions:
            return [written]
        expansions += [((token.start, token.end), (token.word,)) for token in written]
        spoken: list[Token] = []
        position = 0
        # The sort is stable, so a symbol wins over a number and a number over digits.
        for (start, end), words in sorted(expansions, key=lambda item: item[0][0]):
            if start >= position:
                spoken += (Token(word, start, end) for word in words)
                position = end
        return [written, spoken]

    def _numbers(self, text: str) -> Iterator[tuple[tuple[int, int], tuple[str, ...]]]:
        digits = 0
        for match in self._number.finditer(text):
            if len(match[0]) > _LONGEST_NUMBER:
                continue
            if (digits := digits + len(match[0])) > _MOST_DIGITS:
                return
            ordinal = bool(match["ordinal"])
            if words := self._say(match["digits"], match["fraction"], ordinal):
                yield match.span(), words

    def _say_number(
        self, digits: str, fraction: str | None, ordinal: bool
    ) -> tuple[str, ...]:
        # The noughts of "7:00" are not read out.
        if self._engine is None or digits == "00":
            return ()
        purpose = FormatPurpose.CARDINAL
        if ordinal:
            purpose = FormatPurpose.ORDINAL
        elif _YEAR.fullmatch(digits) and not fraction:
            purpose = FormatPurpose.YEAR
        whole = digits.replace(self._speech.thousands, "")
        number = Decimal(f"{whole}.{fraction}") if fraction else int(whole)
        try:
            spoken = self._engine.format_number(number, purpose).text
        except RbnfError, ValueError:
            return ()
        return self._tokenizer.words(spoken.replace("\N{SOFT HYPHEN}", ""))
