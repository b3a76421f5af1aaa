"""The ban on spelling the card, or on building it from another word's letters."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from .letter_names import Run, letters_of, words_of
from .misspelling import within_slips
from .question import Offence, QuestionText, compile_phrases
from .rulings import FoulKind

# Fewer letters than this match part of a word by chance.
_SHORTEST_PART = 3


@dataclass(frozen=True, slots=True)
class Spelling:
    """How a language talks about a word's letters. See its fouls.toml."""

    starts: Sequence[str] = ()
    ends: Sequence[str] = ()
    shuffles: Sequence[str] = ()
    changes: Sequence[str] = ()
    before_letter: Sequence[str] = ()
    some_letter: Sequence[str] = ()


class SpellingBan:
    """Checks questions against a card's letters, run together without accents."""

    def __init__(self, spelling: Spelling, terms: Mapping[str, str]) -> None:
        self._starts = compile_phrases(spelling.starts, terms)
        self._ends = compile_phrases(spelling.ends, terms)
        self._shuffles = compile_phrases(spelling.shuffles, terms)
        self._changes = compile_phrases(spelling.changes, terms)
        self._before_letter = compile_phrases(spelling.before_letter, terms)
        self._some_letter = compile_phrases(spelling.some_letter, terms)

    def offence(
        self, word: str, question: QuestionText, runs: list[Run]
    ) -> Offence | None:
        """Find the word spelled out, whole or in part, in any order."""
        spelled = chain(
            (found for run in runs for found in _spelled(word, run)),
            self._hinted(word, question, runs),
            self._shuffled(word, question, runs),
        )
        if found := next(spelled, None):
            return Offence(FoulKind.SPELLING, "foul_spelling", question.span(found))
        return None

    def trick(
        self, word: str, question: QuestionText, runs: list[Run]
    ) -> Offence | None:
        """Find "put a T in front of rain" and "drop the first letter of scar"."""
        if not self._changes.search(question.line):
            return None
        named = self._named_letters(question, runs)
        unnamed = {
            index
            for match in self._some_letter.finditer(question.line)
            for index in question.indices(match)
        }
        for index, said in enumerate(question.words):
            if len(said) < 2 or index in named or index in unnamed:
                continue
            if (named and _differs_by(said, word, "".join(named.values()))) or (
                # The first word is the question's own: "What" is no way to "hat".
                unnamed and index and _is_one_change(said, word)
            ):
                span = question.span(range(index, index + 1))
                return Offence(FoulKind.SPELLING, "foul_letters", span)
        return None

    def _named_letters(self, question: QuestionText, runs: list[Run]) -> dict[int, str]:
        """Return what can only be meant as letters, by its place in the question."""
        introduced = {
            question.indices(match).stop
            for index in range(len(question.words))
            if (match := question.match_at(self._before_letter, index))
        }
        last = len(question.words) - 1
        named = {
            index: letter.letter
            for run in runs
            for letter in run
            if (index := letter.words.start) in introduced
            or index == last
            or not letter.everyday
        }
        # "Add ST to rain" and 'put "br" before it'.
        for index, (said, start, _) in enumerate(question.tokens):
            if 1 < len(said) <= _SHORTEST_PART and (
                question.written(index).isupper()
                or question.text[start - 1 : start] in set("\"'“‘„«")
                or set(said).isdisjoint("aeiouy")
            ):
                named.setdefault(index, question.words[index])
        return named

    def _hinted(
        self, word: str, question: QuestionText, runs: list[Run]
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
                    if (plain or final) and fits(letters_of(letters)):
                        yield range(cue.start, letters[-1].words.stop)
                chunk = "".join(question.words[cue.stop : cue.stop + 1])
                if not run and question.written(cue.stop).isupper() and fits(chunk):
                    yield range(cue.start, cue.stop + 1)

    def _shuffled(
        self, word: str, question: QuestionText, runs: list[Run]
    ) -> Iterator[range]:
        """Find "tac backwards" and "an anagram of act"."""
        if self._shuffles.search(question.line):
            letters = sorted(word)
            for index, said in enumerate(question.words):
                if said != word and sorted(said) == letters:
                    yield range(index, index + 1)
            yield from (words_of(r) for r in runs if sorted(letters_of(r)) == letters)


def _spelled(word: str, run: Run) -> Iterator[range]:
    """Find the word, or enough of it, forwards or backwards in a run of letters."""
    text, backwards = letters_of(run), word[::-1]
    for target in (word, backwards):
        if len(word) > 1 and (at := text.find(target)) >= 0:
            yield words_of(run[at : at + len(word)])
    for start in range(len(run) - _SHORTEST_PART + 1):
        part = text[start : start + _SHORTEST_PART]
        if part in word or part in backwards:
            everyday = sum(x.everyday for x in run[start : start + _SHORTEST_PART])
            if everyday < _SHORTEST_PART - 1:
                yield words_of(run)


def _differs_by(said: str, word: str, letters: str) -> bool:
    """Return whether adding, dropping or swapping these letters makes the word."""
    shorter, longer = sorted((said, word), key=len)
    if said == word or len(longer) - len(shorter) > _SHORTEST_PART:
        return False
    if shorter not in longer and not within_slips(said, word, 2):
        return False
    gained, lost = Counter(word) - Counter(said), Counter(said) - Counter(word)
    # "Hat, but with a C" leaves the H unnamed.
    implied = lost.total() == gained.total() == 1 and len(said) >= _SHORTEST_PART
    changed = gained if implied else gained + lost
    return bool(changed) and set(changed) <= set(letters)


def _is_one_change(said: str, word: str) -> bool:
    return (
        len(said) >= _SHORTEST_PART
        and said != word
        and (within_slips(said, word, 1) or word in {said[2:], said[:-2]})
    )
