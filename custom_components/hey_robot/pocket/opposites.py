"""Gives the opposite of a word."""

from .files import read_lines
from .wording import Wording, pattern


class Opposites:
    """Pairs of opposite words."""

    def __init__(self, wording: Wording) -> None:
        self._table = wording["opposites"]
        self._request = pattern(self._table["request"])
        self._wording = wording
        self._pairs = [
            (wording.plain(one), one, other)
            for line in read_lines(f"language/{wording.language}/opposites.txt")
            for pair in [line.split(" | ")]
            for one, other in (pair, pair[::-1])
        ]
        self._stems = wording.stems([plain for plain, _, _ in self._pairs])

    def answer(self, question: str) -> str | None:
        """Answer a question, given without articles, or return None."""
        if not (match := self._request.search(question)):
            return None
        word = "".join(match.groups(""))
        (stem,) = self._wording.stems([word])
        pairs = [pair for pair in self._pairs if pair[0] == word] or [
            pair
            for pair, its_stem in zip(self._pairs, self._stems, strict=True)
            if its_stem == stem
        ]
        if not pairs:
            return None
        opposite = f" {self._table['or']} ".join(other for _, _, other in pairs[:2])
        return str(self._table["answer"]).format(word=pairs[0][1], opposite=opposite)
