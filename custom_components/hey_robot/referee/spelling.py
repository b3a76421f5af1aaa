"""The ban on spelling: letters, letter names, reversals and acronyms."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
import re
from typing import NamedTuple

from .question import Offence, Question, compile_phrases
from .rulings import FoulKind

# Fewer letters than this match part of a word by chance.
_SHORTEST_PART = 3
_LONGEST_ACRONYM = 7
_EVERYDAY = "?"


@dataclass(frozen=True, slots=True)
class Spelling:
    """How a language spells aloud. See its fouls.toml."""

    letters: Mapping[str, str] = field(default_factory=dict)
    everyday: str = ""
    plural: str = ""
    doubling: Sequence[str] = ()
    asides: Sequence[str] = ()
    starts: Sequence[str] = ()
    ends: Sequence[str] = ()
    shuffles: Sequence[str] = ()
    expands: Sequence[str] = ()


class _Letter(NamedTuple):
    letter: str
    words: range
    everyday: bool  # Its name is also an ordinary word, such as "see".


class SpellingBan:
    """Finds a word that is spelled out or hidden in an acronym."""

    def __init__(
        self, spelling: Spelling, acronyms: Mapping[str, str], terms: Mapping[str, str]
    ) -> None:
        self._names = {
            name.replace("_", " "): letter
            for letter, names in spelling.letters.items()
            for name in (letter, *names.split())
        }
        self._everyday = set(spelling.everyday.split())
        self._plural = spelling.plural
        self._doubling = set(spelling.doubling)
        self._asides = compile_phrases(spelling.asides, terms)
        self._starts = compile_phrases(spelling.starts, terms)
        self._ends = compile_phrases(spelling.ends, terms)
        self._shuffles = compile_phrases(spelling.shuffles, terms)
        self._expands = compile_phrases(spelling.expands, terms)
        self._acronyms = acronyms

    def offence(
        self, word: str, question: Question, uses_card: Callable[[str], bool]
    ) -> Offence | None:
        """Check a question against a card's letters, run together without accents."""
        runs = self._runs(question)
        spelled = (
            *(found for run in runs for found in _spelled(word, run)),
            *self._hinted(word, question, runs),
            *self._shuffled(word, question, runs),
        )
        if spelled:
            return Offence(
                FoulKind.SPELLING, "foul_spelling", question.span(spelled[0])
            )
        if found := next(self._abbreviated(word, question, runs, uses_card), None):
            return Offence(FoulKind.SPELLING, "foul_acronym", question.span(found))
        return None

    def _runs(self, question: Question) -> list[list[_Letter]]:
        """Return each unbroken series of letters that the question could be naming."""
        words = question.words
        asides = {
            (indices := question.indices(match)).start: indices.stop
            for match in self._asides.finditer(question.line)
        }
        runs: list[list[_Letter]] = [[]]
        index = 0
        while index < len(words):
            pair = " ".join(words[index : index + 2])
            name = pair if pair in self._names else words[index]
            stop = index + 1 + name.count(" ")
            if letter := self._names.get(name):
                doubled = index and words[index - 1] in self._doubling
                found = _Letter(letter, range(index, stop), name in self._everyday)
                runs[-1] += [found] * (2 if doubled else 1)
                stop = asides.get(stop, stop)
            elif runs[-1] and name not in self._doubling:
                runs.append([])
            index = stop
        return [run for run in runs if run]

    def _hinted(
        self, word: str, question: Question, runs: list[list[_Letter]]
    ) -> Iterator[range]:
        """Find "starts with C" and "ends in A T"."""
        run_at = {run[0].words.start: run for run in runs}
        for pattern, fits in (
            (self._starts, word.startswith),
            (self._ends, word.endswith),
        ):
            for match in pattern.finditer(question.line):
                cue = question.indices(match)
                run = run_at.get(cue.stop, [])
                # The first may be an article: "starts with a C".
                for letters in (run, run[1:], run[:1]):
                    plain = letters and not letters[0].everyday
                    final = letters and letters[-1].words.stop == len(question.words)
                    if (plain or final) and fits(_text(letters)):
                        yield range(cue.start, letters[-1].words.stop)
                chunk = "".join(question.words[cue.stop : cue.stop + 1])
                if not run and question.written(cue.stop).isupper() and fits(chunk):
                    yield range(cue.start, cue.stop + 1)

    def _shuffled(
        self, word: str, question: Question, runs: list[list[_Letter]]
    ) -> Iterator[range]:
        """Find "tac backwards" and "an anagram of act"."""
        if self._shuffles.search(question.line):
            letters = sorted(word)
            for index, said in enumerate(question.words):
                if len(said) == len(word) and sorted(said) == letters:
                    yield range(index, index + 1)
            yield from (_words(run) for run in runs if sorted(_text(run)) == letters)

    def _abbreviated(
        self,
        word: str,
        question: Question,
        runs: list[list[_Letter]],
        uses_card: Callable[[str], bool],
    ) -> Iterator[range]:
        asked = bool(self._expands.search(question.line))
        shouted = question.text.isupper()
        for index, said in enumerate(question.words):
            capitals = (
                question.written(index).removesuffix(self._plural).isupper()
                and not shouted
            )
            meaning = self._meaning(said, marked=asked or capitals) or self._meaning(
                said.removesuffix(self._plural), marked=capitals
            )
            # Asking what an unlisted acronym stands for gives the game away.
            unlisted = asked and capitals and len(said) > 1 and word[0] in said
            if uses_card(meaning) if meaning else unlisted:
                yield range(index, index + 1)
        for run in runs:
            for start in range(len(run)):
                for stop in range(
                    start + 2, min(start + _LONGEST_ACRONYM, len(run)) + 1
                ):
                    letters = run[start:stop]
                    meaning = self._meaning(_text(letters), marked=True)
                    named = asked or not all(letter.everyday for letter in letters)
                    whole = all(
                        letter.everyday
                        for letter in run[max(0, start - 1) : start]
                        + run[stop : stop + 1]
                    )
                    if meaning and named and whole and uses_card(meaning):
                        yield _words(letters)

    def _meaning(self, acronym: str, *, marked: bool) -> str:
        """Expand an acronym; one that is an everyday word only if marked as such."""
        everyday = self._acronyms.get(acronym + _EVERYDAY, "") if marked else ""
        return self._acronyms.get(acronym, everyday)


def _spelled(word: str, run: Sequence[_Letter]) -> Iterator[range]:
    """Find the word, or enough of it, forwards or backwards in a run of letters."""
    text = _text(run)
    for target in (word, word[::-1]):
        if len(word) > 1 and (whole := re.search(re.escape(target), text)):
            yield _words(run[whole.start() : whole.end()])
    for start in range(len(run) - _SHORTEST_PART + 1):
        letters = run[start : start + _SHORTEST_PART]
        deliberate = sum(letter.everyday for letter in letters) < _SHORTEST_PART - 1
        if deliberate and (_text(letters) in word or _text(letters) in word[::-1]):
            yield _words(run)


def _text(letters: Sequence[_Letter]) -> str:
    return "".join(letter.letter for letter in letters)


def _words(letters: Sequence[_Letter]) -> range:
    return range(letters[0].words.start, letters[-1].words.stop)
