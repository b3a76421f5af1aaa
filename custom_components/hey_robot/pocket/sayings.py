"""Finishes sayings, rhymes and pairs such as "fish and chips", word for word."""

from collections.abc import Iterable
import re

from .encyclopedia import Encyclopedia
from .files import split_line
from .text import plain_words

_REQUEST = re.compile(
    r"^(?:(?:finish|complete|fill in) (?:the |this |my )?(?:\w+ )??(?:saying|phrase"
    r"|sentence|line|rhyme|lyrics?|song|quote|proverb|title|blank|expression|idiom)"
    r"|(?:finish|complete)(?: this)?|what (?:word )?comes (?:next )?after"
    r"|(?:according to|in) the (?:nursery )?(?:saying|rhyme|song|proverb)) "
    r"| (?:dot dot dot|what comes next|finish (?:it|the \w+))$"
)
_BLANK = re.compile(r"\b(?:what|blank|who|where|how many)\b")
_LEAD_IN = re.compile(r"^(?:its|it is|thats|that is) ")
_FEWEST_WORDS = 3
_LONGEST_BLANK = 3


def without_request(question: str) -> str:
    """Drop a request such as "finish the saying" from around its phrase."""
    return _REQUEST.sub("", question)


class Sayings:
    """Finds the saying that has the words around a blank, even common words."""

    def __init__(self, lines: Iterable[str], encyclopedia: Encyclopedia) -> None:
        sentences = [sentence for line in lines for sentence in split_line(line)[1]]
        sentences += (e.definition for e in encyclopedia if " and " in e.names[0])
        self._sayings = {f" {' '.join(plain_words(s))} ": s for s in sentences}

    def answer(self, question: str) -> str | None:
        """Say the whole of a saying that is begun or has a blank, or return None."""
        phrase = without_request(question)
        blanks = list(_BLANK.finditer(phrase))
        start, end = blanks[-1].span() if blanks else (len(phrase), len(phrase))
        before, after = _LEAD_IN.sub("", phrase[:start]).split(), phrase[end:].split()
        plainly_asked = phrase != question or before[-1:] == ["and"]
        if len(before + after) < _FEWEST_WORDS - plainly_asked:
            return None
        if not before and phrase == question:
            return None  # An ordinary question
        head, tail = (" ".join(["", *words, ""]) for words in (before, after))
        for saying, sentence in self._sayings.items():
            if (at := saying.find(head)) >= 0:
                gap, found, _ = saying[at + len(head) :].partition(tail)
                if found and len(gap.split()) <= _LONGEST_BLANK:
                    return sentence
        return None
