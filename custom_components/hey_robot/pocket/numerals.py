"""Turns number words into digits and back."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import chain, groupby
import re
from typing import Any

from unicode_rbnf import FormatPurpose, RbnfEngine

from ..meaning import split_words

NUMERAL = r"\d+(?:\.\d+)?"
TOO_BIG = 10**15

_SCALES = (100, 1000, 10**6, 10**9, 10**12)
_ROUND = (*range(100, 1000, 100), *range(1000, 21_000, 1000))
_MOST_ORDINAL = 12
_LONGEST_SPELLED = 30
_LONGEST_PHRASE = 4


def is_numeral(word: str) -> bool:
    """Tell whether a word is a number in digits."""
    return re.fullmatch(NUMERAL, word) is not None


class Numerals:
    """A language's numbers. Reading looks up what unicode-rbnf would write."""

    def __init__(self, language: str, table: Mapping[str, Any]) -> None:
        self._engine = RbnfEngine.for_language(language)
        self._table = table
        self._marks = str.maketrans({".": table["decimal"], ",": table["thousands"]})
        # Languages differ in where they put spaces, so the keys have none.
        self._values = {
            "".join(words): number
            for number in chain(range(100), _ROUND)
            for words in self._spellings(number)
        }
        ones = {"".join(words) for words in self._spellings(1)}
        for scale in _SCALES:
            for words in self._spellings(scale) + self._spellings(2 * scale):
                if len(words) > 1 and scale > 100:
                    self._values.setdefault(words[-1], scale)
            # "Hundred" and "hundert" stand without their "one".
            for words in self._spellings(scale):
                for one in ones:
                    self._values.setdefault("".join(words).removeprefix(one), scale)
        # Spanish says "cien" alone, and "ciento" before more.
        for words in self._spellings(102):
            if len(words) > 1:
                self._values.setdefault(words[0], 100)
        self._round = tuple(
            key for key, value in self._values.items() if value in _ROUND
        )
        self.ordinals = {
            "".join(words): number
            for number in range(1, _MOST_ORDINAL + 1)
            for words in self._spellings(number, FormatPurpose.ORDINAL)
        }

    def _spellings(
        self, number: int, purpose: FormatPurpose = FormatPurpose.CARDINAL
    ) -> list[list[str]]:
        texts = self._engine.format_number(number, purpose).text_by_ruleset.values()
        return [split_words(text) for text in sorted(set(texts))]

    def digits(self, word: str) -> str | None:
        """Return the digits of a number that is one word."""
        return str(self._values[word]) if word in self._values else None

    def with_digits(self, words: list[str]) -> list[str]:
        """Replace each spoken number by its digits: `eighty eight` becomes `88`."""
        result: list[str] = []
        for is_number, run in groupby(self._read(words), lambda x: isinstance(x, int)):
            if not is_number:
                result += map(str, run)
                continue
            values = list(map(int, run))
            if values[0] in _SCALES and result and result[-1].isdecimal():
                values.insert(0, int(result.pop()))
            result += map(str, _add_up(values))
        return result

    def _read(self, words: list[str]) -> list[str | int]:
        """Replace the longest phrases that are numbers by their values."""
        read: list[str | int] = []
        words = [part for word in words for part in self._parts(word)]
        at = 0
        while at < len(words):
            longest = _LONGEST_PHRASE if words[at] in self._values else 0
            ends = range(min(at + longest, len(words)), at, -1)
            end = next((e for e in ends if "".join(words[at:e]) in self._values), None)
            if end is None:
                read.append(words[at])
            else:
                value = self._values["".join(words[at:end])]
                joined = read[-1:] == [self._table["and"]] and len(read) > 1
                # "One hundred and one" is one number.
                if joined and value < 100 and read[-2] in range(100, 10**5, 100):
                    read.pop()
                read.append(value)
            at = end or at + 1
        return read

    def _parts(self, word: str) -> list[str]:
        """Split a number such as `dreihundertzwolf` into those in the table."""
        if word not in self._values and word.startswith(self._round):
            head = max(filter(word.startswith, self._round), key=len)
            # The parts may share a letter, as in "centotto".
            for start in (len(head), len(head) - 1):
                if word[start:] in self._values or word.startswith(self._round, start):
                    return [head, *self._parts(word[start:])]
        return [word]

    def say(self, number: Fraction | int, *, before_noun: bool = False) -> str:
        """Write a number in words if that is short, and otherwise in digits."""
        if number < 0:
            return str(self._table["minus"]).format(self.say(-number))
        if number.denominator != 1:
            places = 2 if number > 1 else 6
            digits = f"{float(number):,.{places}f}".rstrip("0").rstrip(".")
            exact = Fraction(digits.replace(",", "")) == number
            digits = digits.translate(self._marks)
            return digits if exact else str(self._table["about"]).format(digits)
        spelled = self._engine.format_number(int(number))
        # Digits need not agree with a noun's gender.
        varies = before_noun and len(set(spelled.text_by_ruleset.values())) > 1
        if varies or len(spelled.text) > _LONGEST_SPELLED:
            return f"{int(number):,}".translate(self._marks)
        return spelled.text

    def say_result(self, number: Fraction) -> str:
        """Write a number as `say` does, but an everyday fraction by its name."""
        return self._table["fractions"].get(str(number)) or self.say(number)

    def ordinal(self, number: int) -> str:
        """Write a place in a row, such as `third`."""
        return self._engine.format_number(number, FormatPurpose.ORDINAL).text


def _add_up(values: list[int]) -> list[int]:
    """Add up a run of number words, which may be several numbers, as in counting."""
    numbers = [values[0]]
    for value in values[1:]:
        last = numbers[-1]
        if value in _SCALES and (value > 100 or last < 100):
            part = last % value
            numbers[-1] += (part or last) * (value - 1)
        elif (
            last >= 100 and last % (100 if value < 100 else 1000) == 0 and value < last
        ):
            numbers[-1] += value
        else:
            numbers.append(value)
    return numbers
