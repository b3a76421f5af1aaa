"""Knows the order of the days, months, seasons and planets."""

# ruff: noqa: SIM905 (a list literal would take a line for each word)

import re

from .numerals import say

_SEQUENCES = {
    "day": "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(),
    "month": (
        "January February March April May June July August September October "
        "November December"
    ).split(),
    "season": "spring summer fall winter".split(),
    "planet": "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune".split(),
}
_PLACES = {
    member.lower(): (kind, place)
    for kind, members in _SEQUENCES.items()
    for place, member in enumerate(members)
} | {"autumn": ("season", 2)}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
).split()
_WHOLES = {"month": "of the year", "planet": "from the Sun"}

_MEMBER = "|".join(_PLACES)
_LEAD = (
    r"(?:(?:what|which|is|comes?|day|month|season|planet|of|week|year|right|next"
    r"|just|name|that) )+"
)
_NEIGHBOR = re.compile(
    rf"{_LEAD}(?:(?P<steps>[1-9]) (?:days?|months?) )?"
    rf"(?P<way>after|follows|before|between) (?P<member>{_MEMBER})"
    rf"(?: and (?:before |after )?(?:{_MEMBER}))?"
)
_RELATIVE = re.compile(
    rf"if (?:today is|it is|its) (?P<member>{_MEMBER}) .*(?P<way>tomorrow|yesterday)"
)
_NTH = re.compile(
    rf"{_LEAD}(?P<nth>{'|'.join(_ORDINALS)}|last|\d\d?(?=st|nd|rd|th))\w*"
    r"(?: (?:month|planet|of|in|year|from|sun|calendar|called))*"
)


def find_in_order(question: str) -> str | None:
    """Answer a question about order, given without articles, or return None."""
    if match := _NEIGHBOR.fullmatch(question) or _RELATIVE.fullmatch(question):
        steps = int(match.groupdict().get("steps") or 1)
        backward = match["way"] in {"before", "yesterday"}
        return _neighbor(match["member"], -steps if backward else steps)
    kind = next((kind for kind in _WHOLES if kind in question), None)
    if kind and (match := _NTH.fullmatch(question)):
        return _nth(kind, match["nth"])
    return None


def _neighbor(member: str, steps: int) -> str | None:
    kind, place = _PLACES[member]
    members = _SEQUENCES[kind]
    if kind == "planet" and not 0 <= place + steps < len(members):
        return None
    found = members[(place + steps) % len(members)]
    if found == "fall":
        found = "fall, or autumn"
    distance = (
        f"The {kind}" if abs(steps) == 1 else f"The {kind} {say(abs(steps))} {kind}s"
    )
    return (
        f"{distance} {'after' if steps > 0 else 'before'} {members[place]} is {found}."
    )


def _nth(kind: str, nth: str) -> str | None:
    members = _SEQUENCES[kind]
    if nth == "last":
        place = len(members) - 1
    else:
        place = int(nth) - 1 if nth.isdecimal() else _ORDINALS.index(nth)
    if not 0 <= place < len(members):
        return None
    return f"{members[place]} is the {_ORDINALS[place]} {kind} {_WHOLES[kind]}."
