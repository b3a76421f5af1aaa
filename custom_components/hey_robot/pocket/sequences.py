"""Knows the order of the days, months, seasons and planets."""

from collections.abc import Mapping
import re
from typing import Any

from ..meaning import split_words
from .wording import Wording, sentence

type _Sequence = Mapping[str, Any]

_MOST_STEPS = 3
# The ending of "4th" or "3ème", which is split from its digits.
_ORDINAL_ENDING = re.compile(r"(?<=\d) (?:st|nd|rd|th|eme|er|de|ste)\b")


class Sequences:
    """Answers "what comes after X" and "what is the third X"."""

    def __init__(self, wording: Wording) -> None:
        self._numerals = wording.numerals
        self._table = table = wording["order"]
        self._ways = dict.fromkeys(table["after_words"].split(), 1)
        self._ways |= dict.fromkeys(table["before_words"].split(), -1)
        self._kinds = {wording.plain(row["kind"]): row for row in table["sequences"]}
        self._glue = wording.glue.union(table["glue"].split()) - self._ways.keys()
        self._places: dict[str, list[tuple[_Sequence, int]]] = {}
        for row in table["sequences"]:
            for place, member in enumerate(row["members"]):
                for word in set(split_words(member)) - wording.function_words:
                    self._places.setdefault(word, []).append((row, place))

    def answer(self, question: str) -> str | None:
        """Answer a question, given in digits and without articles, or return None."""
        spoken = _ORDINAL_ENDING.sub("", question).split()
        kinds = [self._kinds[word] for word in spoken if word in self._kinds]
        # The last day "of the week" is ours to answer, and that "of the year" is not.
        glue = self._glue.union(*(row.get("within", "").split() for row in kinds))
        words = [w for w in spoken if w not in glue and w not in self._kinds]
        if len(kinds) == 1 and len(words) == 1 and words[0] not in self._places:
            return self._nth(kinds[0], words[0])
        members = [word for word in words if word in self._places]
        ways = [self._ways[word] for word in words if word in self._ways]
        others = [w for w in words if w not in self._places and w not in self._ways]
        counts = [str(steps) for steps in range(1, _MOST_STEPS + 1)]
        if not members or not ways or len(others) > 1 or set(others) - set(counts):
            return None
        # In French, "mars" is a month and a planet.
        row, place = max(self._places[members[0]], key=lambda at: at[0] in kinds)
        steps = range(int(others[0]) if others else 1)
        said = [self._neighbor(row, place + step * ways[0], ways[0]) for step in steps]
        return " ".join(said) if all(said) else None

    def _neighbor(self, row: _Sequence, place: int, way: int) -> str:
        members = row["members"]
        if row.get("ends") and not 0 <= place + way < len(members):
            return ""
        return sentence(
            self._table["after" if way > 0 else "before"].format(
                kind=row["kind"],
                member=members[place % len(members)].partition(",")[0],
                found=members[(place + way) % len(members)],
            )
        )

    def _nth(self, row: _Sequence, word: str) -> str | None:
        members = row["members"]
        if word in self._table["last_words"].split():
            number = len(members)
        else:
            number = (
                int(word) if word.isdecimal() else self._numerals.ordinals.get(word, 0)
            )
        if "nth" not in row or not 1 <= number <= len(members):
            return None
        return sentence(
            row["nth"].format(
                found=members[number - 1],
                number=self._numerals.say(number),
                ordinal=self._numerals.ordinal(number),
            )
        )
