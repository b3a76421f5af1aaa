"""Converts between units of measure."""

from fractions import Fraction
import re

from ..meaning import split_words
from .numerals import NUMERAL, TOO_BIG, is_numeral
from .wording import Wording, pattern, sentence

type _Amount = tuple[Fraction, str]

# Sizes in each scale's smallest unit. Days and months do not divide evenly, so a
# year is on several scales, and the first scale with both units is used.
_SCALES = (
    "second 1, minute 60, hour 3600, day 86400, week 604800, fortnight 1209600",
    "month 1, year 12, decade 120, century 1200, millennium 12000",
    "week 1, year 52",
    "second 1, minute 60, hour 3600, day 86400, year 31536000",
    (
        "millimeter 1, centimeter 10, meter 1000, kilometer 1000000, "
        "inch 25.4, foot 304.8, yard 914.4, mile 1609344"
    ),
    (
        "milligram 0.001, gram 1, kilogram 1000, tonne 1e6, ounce 28.349523125, "
        "pound 453.59237, stone 6350.29318, ton 907184.74"
    ),
    "milliliter 1, centiliter 10, liter 1000",
    (
        "teaspoon 1, tablespoon 3, ounce 6, cup 48, pint 96, quart 192, gallon 768, "
        "milliliter 0.202884136, liter 202.884136"
    ),
    "cent 1, penny 1, nickel 5, dime 10, quarter 25, dollar 100, euro 100",
    "bit 1, byte 8, kilobyte 8e3, megabyte 8e6, gigabyte 8e9, terabyte 8e12",
)
_SIZES = [
    {unit: Fraction(size) for unit, size in map(str.split, scale.split(", "))}
    for scale in _SCALES
]
_TEMPERATURE = re.compile(
    rf"({NUMERAL}) (celsius|fahrenheit) (?!\2)(?:celsius|fahrenheit)"
)
_WANTED = "?"


class Units:
    """Answers "how many X are in a Y", in whichever order it is put."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._table = table = wording["units"]
        self._how_many = pattern(rf"\b(?:{table['how_many']})\b")
        self._glue = wording.glue.union(split_words(table["degrees"]))
        self._units = {
            split_words(name)[-1]: unit
            for unit, names in table["names"].items()
            for name in names
        }

    def answer(self, question: str) -> str | None:
        """Answer a question, given in digits and without articles, or return None."""
        marked = self._how_many.sub(_WANTED, question).split()
        words = [word for word in marked if word not in self._glue]
        bare = " ".join(word for word in words if word != _WANTED)
        if match := _TEMPERATURE.fullmatch(bare):
            return self._convert_temperature(Fraction(match[1]), match[2])
        match self._amounts(words):
            case [(None, wanted), (count, unit)] if _WANTED in words[:1] or count:
                return self._convert(count or Fraction(1), unit, wanted)
            case [(count, unit), (None, wanted)]:
                return self._convert(count or Fraction(1), unit, wanted)
            # A bare "what is an hour" is for the encyclopedia.
            case [(Fraction() as count, unit)] if count != 1:
                return self._convert(count, unit, None)
        return None

    def _amounts(self, words: list[str]) -> list[tuple[Fraction | None, str]]:
        """Return each unit with its count, or nothing if any other word is there."""
        amounts: list[tuple[Fraction | None, str]] = []
        count: Fraction | None = None
        halves = self._table["halves"]
        for word, following in zip(words, [*words[1:], ""], strict=False):
            if is_numeral(word) and count is None:
                count = Fraction(word)
            elif is_numeral(word) and word == "1":
                continue  # An article, as in "la mitad de una hora"
            elif word in halves and (following in self._units or following == "1"):
                count = (count or 1) * Fraction(halves[word])
            elif word in self._units:
                amounts.append((count, self._units[word]))
                count = None
            elif word != _WANTED:
                return []
        return amounts if count is None else []

    def _convert(self, count: Fraction, unit: str, wanted: str | None) -> str | None:
        options = [
            (count * sizes[unit] / size, other)
            for sizes in _SIZES
            if unit in sizes
            for other, size in sizes.items()
            if size != sizes[unit] and other in self._table["names"]
        ]
        if wanted:
            options = [option for option in options if option[1] == wanted]
        else:
            options = sorted(o for o in options if o[0].denominator == 1)
        if not options or not 0 < count < TOO_BIG:
            return None
        return self._equate(self._say((count, unit)), self._say(options[0]))

    def _say(self, amount: _Amount) -> str:
        count, unit = amount
        one, many, *_ = self._table["names"][unit]
        if count == Fraction(1, 2):
            return str(self._table["half"]).format(one=one, many=many)
        number = self._wording.numerals.say(count, before_noun=True)
        return str(one) if count == 1 else f"{number} {many}"

    def _convert_temperature(self, degrees: Fraction, scale: str) -> str | None:
        if degrees >= TOO_BIG:
            return None
        if scale == "celsius":
            pairs = (degrees, "Celsius"), (degrees * 9 / 5 + 32, "Fahrenheit")
        else:
            pairs = (degrees, "Fahrenheit"), ((degrees - 32) * 5 / 9, "Celsius")
        say, word = self._wording.numerals.say, self._table["degrees"]
        return self._equate(
            *(f"{say(n, before_noun=True)} {word} {s}" for n, s in pairs)
        )

    def _equate(self, amount: str, result: str) -> str:
        return sentence(self._table["answer"].format(amount=amount, result=result))
