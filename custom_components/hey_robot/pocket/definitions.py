"""Answers "what is X" and "who is X"."""

from collections.abc import Iterable

from ..meaning import split_words
from .encyclopedia import Encyclopedia
from .files import read_lines, split_line
from .wording import MAX_WORDS, Wording, pattern, sentence

_MOST_SENTENCES = 3


class Definitions:
    """Says what a named thing is, from its entry or else from the long tail."""

    def __init__(self, wording: Wording, encyclopedia: Encyclopedia) -> None:
        table = wording["definitions"]
        self._wording = wording
        self._encyclopedia = encyclopedia
        self._requests = list(map(pattern, table["requests"]))
        self._proper, self._common = pattern(table["proper"]), pattern(table["common"])
        self._long_tail = list(
            read_lines(f"generated/{wording.language}/long_tail.txt")
        )
        names = (";".join(split_line(line)[0]) for line in self._long_tail)
        # One string takes a tenth of a dictionary's memory, and is seldom searched.
        self._rare_names = "".join(f";{some.lower()};\n" for some in names)

    def knows(self, words: list[str]) -> bool:
        """Tell whether some words are a name."""
        return bool(self._encyclopedia.named(words) or self._from_long_tail(words))

    def answer(self, question: str) -> str | None:
        """Define the thing that a question asks about, or return None."""
        matches = filter(
            None, (request.fullmatch(question) for request in self._requests)
        )
        names = [match[1].split() for match in matches]
        names = [n for n in names if not self._wording.function_words.issuperset(n)]
        for name in names:
            if entries := self._encyclopedia.named(name):
                proper = self._wants_proper(question, name)
                fitting = [e for e in entries if self._is_proper(e[0][0]) == proper]
                (_, first), *others = fitting or entries
                senses = [sentences[0] for _, sentences in others]
                return _fit([first[0], *senses[:1], *first[1:], *senses[1:]])
        return next(filter(None, map(self._from_long_tail, names)), None)

    def _from_long_tail(self, words: list[str]) -> str | None:
        name = self._wording.terse(words)
        for form in (name, name.removesuffix("s")):
            if (at := self._rare_names.find(f";{form};")) >= 0:
                line = self._long_tail[self._rare_names.count("\n", 0, at)]
                names, (text,) = split_line(line)
                return sentence(
                    text.format(next(n for n in names if n.lower() == form))
                )
        return None

    def _is_proper(self, name: str) -> bool:
        return not name.islower()

    def _wants_proper(self, question: str, name: list[str]) -> bool | None:
        """Tell Mercury from mercury by the way that it is asked for, where possible."""
        if self._common.fullmatch(name[0]):
            return False
        return True if self._proper.search(question) else None


def _fit(sentences: Iterable[str]) -> str:
    """Join the earliest sentences that keep the answer short."""
    said: list[str] = []
    for text in dict.fromkeys(sentences):
        if len(split_words(" ".join([*said, text]))) <= MAX_WORDS or not said:
            said.append(text)
    return " ".join(said[:_MOST_SENTENCES])
