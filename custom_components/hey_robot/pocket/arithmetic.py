"""Does sums that are asked in words."""

from collections.abc import Callable
from fractions import Fraction
from math import isqrt, sqrt
import operator
import re

from .numerals import TOO_BIG, is_numeral, say

_N = r"(\d+(?:\.\d+)?)"
_OPENING = re.compile(
    r"^(?:(?:what|which|how much|how many|is|are|does|do|you|get|when|if|number|comes"
    r"|calculate|work out|answer to|result of) )+"
)
_CLOSING = re.compile(
    r"(?: (?:is|equals?|makes?|to|what|how many|how much|together))+$"
)
# Every way to put a sum is rewritten with the operators' plain names.
_REWRITES = [
    (re.compile(rf"\b(?:{pattern})\b"), plain)
    for pattern, plain in (
        (r"(?:to|too)(?= (?:plus|minus|times|divided))|(?:to|too)$", "2"),
        (r"(?:for|fore)(?= (?:plus|minus|times|divided))|for$", "4"),
        (r"ate", "8"),
        (r"won", "1"),
        (rf"{_N} dozen", r"\1 times 12"),
        (r"half (?:of )?dozen", "6"),
        (r"dozen(?= \w)|(?<=\w )dozen", "12"),
        (rf"(?:add|sum of) {_N} (?:and|to)", r"\1 plus"),
        (rf"(?:multiply|product of) {_N} (?:and|by|with)", r"\1 times"),
        (rf"divide {_N} by", r"\1 over"),
        (rf"(?:subtract|take|take away) {_N} (?:away )?from {_N}", r"\2 minus \1"),
        (rf"{_N} (?:less|fewer) than {_N}", r"\2 minus \1"),
        (rf"(?:right |just )?after {_N}", r"\1 plus 1"),
        (rf"(?:right |just )?before {_N}", r"\1 minus 1"),
        (r"double|twice", "2 times"),
        (r"triple", "3 times"),
        (r"doubled", "times 2"),
        (rf"(?:1 )?half (?:of )?{_N}", r"\1 over 2"),
        (rf"(?:1 )?third of {_N}", r"\1 over 3"),
        (rf"(?:1 )?(?:quarter|fourth) of {_N}", r"\1 over 4"),
        (rf"(?:1 )?fifth of {_N}", r"\1 over 5"),
        (rf"(?:1 )?tenth of {_N}", r"\1 over 10"),
        (r"per ?cent of", "percent"),
        (r"squared", "power 2"),
        (r"cubed", "power 3"),
        (r"(?:raised )?to power(?: of)?", "power"),
        (r"multiplied by|x|time|tims|lots of", "times"),
        (r"divided? (?:by|into)", "over"),
        (r"take away|takeaway|subtract|less|minis", "minus"),
        (r"and|add|added to|more than", "plus"),
    )
]
_ROOT = re.compile(rf"square root (?:of )?{_N}")
_MOST_NUMBERS = 4
_HIGHEST_POWER = 64


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent > _HIGHEST_POWER or exponent.denominator != 1:
        raise OverflowError
    return base ** int(exponent)


# Each operator's precedence, spoken name and work.
_OPERATORS: dict[str, tuple[int, str, Callable[[Fraction, Fraction], Fraction]]] = {
    "plus": (0, "plus", operator.add),
    "minus": (0, "minus", operator.sub),
    "times": (1, "times", operator.mul),
    "over": (1, "divided by", operator.truediv),
    "percent": (1, "percent of", lambda share, whole: share * whole / 100),
    "power": (2, "to the power of", _power),
}
_FRACTIONS = {
    Fraction(1, 2): "one half",
    Fraction(1, 3): "one third",
    Fraction(1, 4): "one quarter",
    Fraction(3, 4): "three quarters",
}


def calculate(question: str) -> str | None:
    """Answer a sum, given without articles, or return None if it is not one."""
    text = _OPENING.sub("", question)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    text = _CLOSING.sub("", re.sub(r" (equals?) 2$", r" \1", text))
    try:
        answer = _root(text) or _sum(text.split())
    except ZeroDivisionError:
        return "Nothing can be divided by zero."
    except OverflowError:
        return "Sorry, I don't know. That sum is too hard for me."
    return answer and answer.capitalize()


def _root(text: str) -> str | None:
    if not (match := _ROOT.fullmatch(text)):
        return None
    square = _bounded(Fraction(match[1]))
    whole = isqrt(int(square))
    root = whole if whole**2 == square else Fraction(sqrt(square))
    return f"The square root of {say(square)} is {say(root)}."


def _sum(words: list[str]) -> str | None:
    numerals, names = words[::2], words[1::2]
    if not (
        1 < len(numerals) == len(names) + 1 <= _MOST_NUMBERS
        and all(map(is_numeral, numerals))
        and all(name in _OPERATORS for name in names)
    ):
        return None
    numbers = [_bounded(Fraction(numeral)) for numeral in numerals]
    spoken = say(numbers[0])
    for name, number in zip(names, numbers[1:], strict=True):
        spoken += f" {_OPERATORS[name][1]} {say(number)}"
    while names:
        at = names.index(max(names, key=lambda name: _OPERATORS[name][0]))
        work = _OPERATORS[names.pop(at)][2]
        numbers[at : at + 2] = [_bounded(work(numbers[at], numbers[at + 1]))]
    return f"{spoken} is {_FRACTIONS.get(numbers[0]) or say(numbers[0])}."


def _bounded(number: Fraction) -> Fraction:
    # A tiny fraction has as many digits as a huge number, and costs as much.
    if abs(number) >= TOO_BIG or number.denominator >= TOO_BIG**2:
        raise OverflowError
    return number
