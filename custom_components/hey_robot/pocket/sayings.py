"""Finishes sayings, rhymes and pairs such as "fish and chips", word for word."""

from ..meaning import split_words
from .encyclopedia import Encyclopedia
from .files import read_lines, split_line
from .wording import Wording, pattern

_FEWEST_WORDS = 3
_LONGEST_BLANK = 3


class Sayings:
    """Finds the saying that has the words around a blank, even common words."""

    def __init__(self, wording: Wording, encyclopedia: Encyclopedia) -> None:
        table = wording["sayings"]
        self._numerals = wording.numerals
        self._request = pattern(table["request"])
        self._blank = pattern(rf"\b(?:blank|{table['blank']})\b")
        self._and = wording["numbers"]["and"]
        lines = read_lines(f"knowledge/{wording.language}/sayings_*.txt")
        sentences = [sentence for line in lines for sentence in split_line(line)[1]]
        sentences += (
            some[0] for names, some in encyclopedia if f" {self._and} " in names[0]
        )
        self._sayings = {self._spaced(split_words(s)): s for s in sentences}

    def _spaced(self, words: list[str]) -> str:
        return " ".join(["", *self._numerals.with_digits(words), ""])

    def without_request(self, question: str) -> str:
        """Drop a request such as "finish the saying" from around its phrase."""
        return self._request.sub("", question).strip()

    def answer(self, question: str) -> str | None:
        """Say the whole of a saying that is begun or has a blank, or return None."""
        phrase = self.without_request(question)
        blanks = list(self._blank.finditer(phrase))
        start, end = blanks[-1].span() if blanks else (len(phrase), len(phrase))
        before, after = phrase[:start].split(), phrase[end:].split()
        plainly_asked = phrase != question or before[-1:] == [self._and]
        if len(before + after) < _FEWEST_WORDS - plainly_asked:
            return None
        if not before and phrase == question:
            return None  # An ordinary question
        head, tail = self._spaced(before), self._spaced(after)
        for saying, sentence in self._sayings.items():
            if (at := saying.find(head)) >= 0:
                gap, found, _ = saying[at + len(head) :].partition(tail)
                if found and len(gap.split()) <= _LONGEST_BLANK:
                    return sentence
        return None
