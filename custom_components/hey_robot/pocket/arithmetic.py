"""Does sums that are asked in words."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import isqrt, sqrt
import operator

from .numerals import NUMERAL, TOO_BIG, is_numeral
from .wording import Rewrites, Wording, rewrite, rewrites, sentence

_MOST_NUMBERS = 4
_HIGHEST_POWER = 64


def _rules(pairs: Iterable[Sequence[str]]) -> Rewrites:
    return rewrites(
        (rf"\b(?:{old.replace('#', f'({NUMERAL})')})\b", new) for old, new in pairs
    )


# Each language's table rewrites its own words into these, and these into operators.
_SHORTHANDS = _rules(
    (
        ("(?:1 )?half dozen", "6"),
        ("# dozen", r"\1 times 12"),
        (r"dozen(?= \w)|(?<=\w )dozen", "12"),
        ("after #", r"\1 plus 1"),
        ("before #", r"\1 minus 1"),
        ("double", "2 times"),
        ("triple", "3 times"),
        ("(?:1 )?half #", r"\1 over 2"),
        ("(?:1 )?third #", r"\1 over 3"),
        ("(?:1 )?quarter #", r"\1 over 4"),
        ("(?:1 )?fifth #", r"\1 over 5"),
        ("(?:1 )?tenth #", r"\1 over 10"),
        ("squared", "power 2"),
        ("cubed", "power 3"),
    )
)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent > _HIGHEST_POWER or exponent.denominator != 1:
        raise OverflowError
    return base ** int(exponent)


# Each operator's precedence and work.
_OPERATORS: dict[str, tuple[int, Callable[[Fraction, Fraction], Fraction]]] = {
    "plus": (0, operator.add),
    "minus": (0, operator.sub),
    "times": (1, operator.mul),
    "over": (1, operator.truediv),
    "percent": (1, lambda share, whole: share * whole / 100),
    "power": (2, _power),
}


class Arithmetic:
    """Sums of up to four numbers, and square roots."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._table = wording["sums"]
        self._rewrites = _rules(self._table["rewrites"])

    def answer(self, question: str) -> str | None:
        """Answer a sum, given in digits and without articles, or return None."""
        words = rewrite(question, self._rewrites).split()
        bare = " ".join(word for word in words if word not in self._wording.glue)
        words = rewrite(bare, _SHORTHANDS).split()
        try:
            answer = self._root(words) or self._sum(words)
        except ZeroDivisionError:
            answer = self._table["by_zero"]
        except OverflowError:
            answer = self._table["too_hard"]
        return answer and sentence(answer)

    def _root(self, words: list[str]) -> str | None:
        if len(words) != 2 or words[0] != "root" or not is_numeral(words[1]):
            return None
        square = _bounded(Fraction(words[1]))
        whole = isqrt(int(square))
        root = whole if whole**2 == square else Fraction(sqrt(square))
        say = self._wording.numerals.say
        return str(self._table["root"]).format(square=say(square), root=say(root))

    def _sum(self, words: list[str]) -> str | None:
        numerals, names = words[::2], words[1::2]
        if not (
            1 < len(numerals) == len(names) + 1 <= _MOST_NUMBERS
            and all(map(is_numeral, numerals))
            and all(name in _OPERATORS for name in names)
        ):
            return None
        numbers = [_bounded(Fraction(numeral)) for numeral in numerals]
        say = self._wording.numerals.say
        spoken = say(numbers[0])
        for name, number in zip(names, numbers[1:], strict=True):
            spoken += f" {self._table['operators'][name]} {say(number)}"
        while names:
            at = names.index(max(names, key=lambda name: _OPERATORS[name][0]))
            work = _OPERATORS[names.pop(at)][1]
            numbers[at : at + 2] = [_bounded(work(numbers[at], numbers[at + 1]))]
        result = self._wording.numerals.say_result(numbers[0])
        return str(self._table["answer"]).format(sum=spoken, result=result)


def _bounded(number: Fraction) -> Fraction:
    # A tiny fraction has as many digits as a huge number, and costs as much.
    if abs(number) >= TOO_BIG or number.denominator >= TOO_BIG**2:
        raise OverflowError
    return number
