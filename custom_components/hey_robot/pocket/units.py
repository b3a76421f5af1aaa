"""Converts between units of measure."""

from dataclasses import dataclass
from fractions import Fraction
import re

from .numerals import TOO_BIG, say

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
        "milligram 0.001, gram 1, kilogram 1000, ounce 28.349523125, pound 453.59237, "
        "stone 6350.29318, ton 907184.74"
    ),
    (
        "teaspoon 1, tablespoon 3, ounce 6, cup 48, pint 96, quart 192, gallon 768, "
        "milliliter 0.202884136, liter 202.884136"
    ),
    "cent 1, penny 1, nickel 5, dime 10, quarter 25, dollar 100",
    "bit 1, byte 8, kilobyte 8e3, megabyte 8e6, gigabyte 8e9, terabyte 8e12",
)
_PLURALS = {
    "century": "centuries",
    "foot": "feet",
    "inch": "inches",
    "millennium": "millennia",
    "penny": "pennies",
}


@dataclass(frozen=True, slots=True)
class _Amount:
    count: Fraction
    unit: str

    def __str__(self) -> str:
        if self.count == Fraction(1, 2):
            article = "an" if self.unit in {"hour", "inch", "ounce"} else "a"
            return f"half {article} {self.unit}"
        return (
            f"{say(self.count)} {self.unit if self.count == 1 else _plural(self.unit)}"
        )

    def conversions(self) -> list[_Amount]:
        """Return the same amount in every other unit that can measure it."""
        return [
            _Amount(self.count * sizes[self.unit] / size, unit)
            for sizes in _SIZES
            if self.unit in sizes
            for unit, size in sizes.items()
            if size != sizes[self.unit]
        ]


def _plural(unit: str) -> str:
    return _PLURALS.get(unit, f"{unit}s")


_SIZES = [
    {unit: Fraction(size) for unit, size in map(str.split, scale.split(", "))}
    for scale in _SCALES
]
_UNITS = {
    form: unit
    for sizes in _SIZES
    for unit in sizes
    for singular in (unit, unit.replace("meter", "metre").replace("liter", "litre"))
    for form in (singular, _plural(singular))
} | {"kilo": "kilogram", "kilos": "kilogram", "km": "kilometer", "cm": "centimeter"}

_UNIT = "|".join(_UNITS)
_AMOUNT = rf"(?:(?P<count>\d+(?:\.\d+)?|half|quarter) (?:of )?)?(?P<unit>{_UNIT})"
_GLUE = (
    r"(?: (?:is|are|there|in|to|into|makes?|made|up|equals?|do|does|you|add|it|take"
    r"|have|has|same|as|call|called|known|what|long|worth|per|unit|coin|lasts|period"
    r"|of|time|length|word|for|name))*"
)
_WANTED = rf"(?P<wanted>{_UNIT})"
_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:how many|what is number of) {_WANTED}{_GLUE} {_AMOUNT}{_GLUE}",
        rf"(?:convert|what is|how much is) {_AMOUNT} (?:in|to|into) {_WANTED}",
        rf"{_AMOUNT} (?:is|has|equals) how many {_WANTED}",
        rf"(?:(?:what|which){_GLUE} )?(?=\d){_AMOUNT}{_GLUE}",
        rf"how (?:long|much|far|heavy) is {_AMOUNT}{_GLUE}",
    )
]
_TEMPERATURE = re.compile(
    r"(?:convert|what is) (\d{1,6}) (?:degrees? )?(celsius|fahrenheit) "
    r"(?:in|to) (?:degrees )?(?!\2)(celsius|fahrenheit)"
)
_SHARES = {"half": "1/2", "quarter": "1/4", None: "1"}


def convert(question: str) -> str | None:
    """Answer a question about units, given without articles, or return None."""
    if match := _TEMPERATURE.fullmatch(question):
        return _convert_temperature(Fraction(match[1]), match[2], match[3])
    match = next(filter(None, (p.fullmatch(question) for p in _PATTERNS)), None)
    if not match:
        return None
    count = Fraction(_SHARES.get(match["count"], match["count"]))
    if not 0 < count < TOO_BIG:
        return None
    amount = _Amount(count, _UNITS[match["unit"]])
    if wanted := match.groupdict().get("wanted"):
        options = [a for a in amount.conversions() if a.unit == _UNITS[wanted]]
    else:
        whole = (a for a in amount.conversions() if a.count.denominator == 1)
        options = sorted(whole, key=lambda option: option.count)
    return f"{amount} is {options[0]}.".capitalize() if options else None


def _convert_temperature(degrees: Fraction, scale: str, wanted: str) -> str:
    result = degrees * 9 / 5 + 32 if scale == "celsius" else (degrees - 32) * 5 / 9
    return (
        f"{say(degrees).capitalize()} degrees {scale.title()} "
        f"is {say(result)} degrees {wanted.title()}."
    )
