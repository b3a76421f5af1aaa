"""The ban on an acronym that has the card in it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate

from .letter_names import Run, letters_of, words_of
from .question import Offence, QuestionText, compile_phrases
from .rulings import FoulKind

_LONGEST_ACRONYM = 7
_EVERYDAY = "?"
_BETWEEN_MEANINGS = "; "


class AcronymBan:
    """Expands a question's acronyms. See a language's fouls.toml for the settings."""

    def __init__(
        self,
        acronyms: Mapping[str, str],
        terms: Mapping[str, str],
        plural: str = "",
        expands: Sequence[str] = (),
    ) -> None:
        self._acronyms = acronyms
        self._plural = plural
        self._listed = {
            acronym.removesuffix(_EVERYDAY) + ending
            for acronym in acronyms
            for ending in ("", plural)
        }
        self._expands = compile_phrases(expands, terms)

    def offence(
        self,
        spellings: Sequence[str],
        question: QuestionText,
        runs: list[Run],
        find_card: Callable[[str], Offence | None],
    ) -> Offence | None:
        """Check a question against a card, which `find_card` looks for in a text."""
        asked = bool(self._expands.search(question.line))
        meanings: dict[str, range] = {}
        for meaning, place in self._spelled_out(runs, asked=asked):
            meanings.setdefault(meaning, place)
        for index, said in enumerate(question.words):
            if not asked and said not in self._listed:
                continue
            place = range(index, index + 1)
            capitals = (
                question.written(index).removesuffix(self._plural).isupper()
                and not question.text.isupper()
            )
            if meaning := self._meaning(said, marked=asked or capitals) or (
                self._meaning(said.removesuffix(self._plural), marked=capitals)
            ):
                meanings.setdefault(meaning, place)
            # Asking what an unlisted acronym stands for gives the game away.
            elif (
                asked and capitals and said[1:] and any(s[0] in said for s in spellings)
            ):
                return Offence(FoulKind.SPELLING, "foul_acronym", question.span(place))
        # As one text, however many there are, they take the time of one.
        if meanings and (found := find_card(_BETWEEN_MEANINGS.join(meanings))):
            ends = list(accumulate(len(m + _BETWEEN_MEANINGS) for m in meanings))
            place = list(meanings.values())[bisect_right(ends, found.span[0])]
            return Offence(FoulKind.SPELLING, "foul_acronym", question.span(place))
        return None

    def _spelled_out(
        self, runs: list[Run], *, asked: bool
    ) -> Iterator[tuple[str, range]]:
        for run in runs:
            text = letters_of(run)
            for start in range(len(run)):
                last = min(start + _LONGEST_ACRONYM, len(run))
                for stop in range(start + 2, last + 1):
                    if not (meaning := self._meaning(text[start:stop], marked=True)):
                        continue
                    letters = run[start:stop]
                    beside = run[max(0, start - 1) : start] + run[stop : stop + 1]
                    named = asked or not all(letter.everyday for letter in letters)
                    if named and all(letter.everyday for letter in beside):
                        yield meaning, words_of(letters)

    def _meaning(self, acronym: str, *, marked: bool) -> str:
        """Expand an acronym; one that is an everyday word only if marked as such."""
        everyday = self._acronyms.get(acronym + _EVERYDAY, "") if marked else ""
        return self._acronyms.get(acronym, everyday)
