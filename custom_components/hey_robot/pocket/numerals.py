"""Turns number words into digits and back."""

# ruff: noqa: SIM905 (a list literal would take a line for each word)

from fractions import Fraction
from itertools import groupby
import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen "
    "fourteen fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SCALES = {
    "trillion": 10**12,
    "billion": 10**9,
    "million": 10**6,
    "thousand": 1000,
    "hundred": 100,
}
_VALUES = (
    {word: value for value, word in enumerate(_SMALL)}
    | {word: 10 * value for value, word in enumerate(_TENS, 2)}
    | _SCALES
)
_LONGEST_SPELLED = 4
_NUMERAL = re.compile(r"\d+(?:\.\d+)?")

NUMBER_WORDS = frozenset(_VALUES)
TOO_BIG = 10**15


def is_numeral(word: str) -> bool:
    """Tell whether a word is a number in digits."""
    return _NUMERAL.fullmatch(word) is not None


def with_digits(words: list[str]) -> list[str]:
    """Replace each spoken number by its digits: `eighty eight` becomes `88`."""
    if NUMBER_WORDS.isdisjoint(words):
        return words
    joined = [
        word
        for before, word, after in zip(["", *words], words, [*words[1:], ""])  # noqa: B905
        if not (word == "and" and before in _SCALES and _VALUES.get(after, 100) < 100)
    ]
    result: list[str] = []
    for is_number, group in groupby(joined, _VALUES.__contains__):
        run = list(group)
        if not is_number:
            result += run
            continue
        values = [_VALUES[word] for word in run]
        if values[0] >= 100 and result and result[-1].isdecimal():
            values.insert(0, int(result.pop()))
        result += map(str, _numbers(values))
    return result


def _numbers(values: list[int]) -> list[int]:
    """Add up a run of number words, which may be several numbers, as in counting."""
    numbers = [values[0]]
    for value in values[1:]:
        last = numbers[-1]
        if value >= 100:
            part = last % value
            numbers[-1] += (part or last) * (value - 1)
        elif last >= 20 and last % (10 if value < 10 else 100) == 0:
            numbers[-1] += value
        else:
            numbers.append(value)
    return numbers


def say(number: Fraction | int) -> str:
    """Write a number in words if that is short, and otherwise in digits."""
    if number < 0:
        return f"minus {say(-number)}"
    if number.denominator != 1:
        digits = f"{float(number):,.{2 if number > 1 else 6}f}".rstrip("0").rstrip(".")
        exact = Fraction(digits.replace(",", "")) == number
        return digits if exact else f"about {digits}"
    spelled = _spell(int(number))
    return spelled if len(spelled.split()) <= _LONGEST_SPELLED else f"{int(number):,}"


def _spell(number: int) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        tens, units = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")
    word, scale = next(item for item in _SCALES.items() if number >= item[1])
    count, rest = divmod(number, scale)
    return f"{_spell(count)} {word}" + (f" {_spell(rest)}" if rest else "")
