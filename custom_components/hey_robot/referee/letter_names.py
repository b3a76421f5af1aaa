"""Hear the letters that a question names, as in "C A T" or "see ay tee"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .question import QuestionText, compile_phrases


@dataclass(frozen=True, slots=True)
class LetterNames:
    """How a language names its letters. See its fouls.toml."""

    names: Mapping[str, str] = field(default_factory=dict)
    everyday: str = ""
    doubling: Sequence[str] = ()
    asides: Sequence[str] = ()


class Letter(NamedTuple):
    """A letter, and the words of the question that name it."""

    letter: str
    words: range
    everyday: bool  # Its name is also an ordinary word, such as "see".


type Run = list[Letter]


def letters_of(run: Sequence[Letter]) -> str:
    """Return what a run spells."""
    return "".join(letter.letter for letter in run)


def words_of(run: Sequence[Letter]) -> range:
    """Return which words of the question a run takes up."""
    return range(run[0].words.start, run[-1].words.stop)


class LetterReader:
    """Finds the letters in the questions of one language."""

    def __init__(self, settings: LetterNames, terms: Mapping[str, str]) -> None:
        self._names = {
            name.replace("_", " "): letter
            for letter, names in settings.names.items()
            for name in (letter, *names.split())
        }
        self._first_words = {name.partition(" ")[0] for name in self._names}
        self._everyday = set(settings.everyday.split())
        self._doubling = set(settings.doubling)
        self._asides = compile_phrases(settings.asides, terms)

    def runs(self, question: QuestionText) -> list[Run]:
        """Return each unbroken series of letters that the question could be naming."""
        words = question.words
        if self._first_words.isdisjoint(words):
            return []
        asides = {
            (indices := question.indices(match)).start: indices.stop
            for match in self._asides.finditer(question.line)
        }
        runs: list[Run] = [[]]
        index = 0
        while index < len(words):
            if not runs[-1] and words[index] not in self._first_words:
                index += 1
                continue
            pair = " ".join(words[index : index + 2])
            name = pair if pair in self._names else words[index]
            stop = index + 1 + name.count(" ")
            if letter := self._names.get(name):
                doubled = index and words[index - 1] in self._doubling
                found = Letter(letter, range(index, stop), name in self._everyday)
                runs[-1] += [found] * (2 if doubled else 1)
                stop = asides.get(stop, stop)
            elif runs[-1] and name not in self._doubling:
                runs.append([])
            index = stop
        return [run for run in runs if run]
