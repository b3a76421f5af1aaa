"""The ban on saying the word in another language."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..letters import without_accents
from .language import DATA, Language
from .question import Offence, QuestionText, compile_phrases
from .rulings import FoulKind
from .targets import CACHED_CARDS

_LONGEST_PHRASE = 4
_PLURALS = ("s", "es", "en", "n")
# With an ending added, a shorter word is too often another one.
_SHORTEST_STEM = 4


@dataclass(frozen=True, slots=True)
class Foreign:
    """What marks a word as foreign in a language. See its fouls.toml."""

    articles: str = ""
    borrowed: str = ""
    native: str = ""
    cues: Sequence[str] = ()


class ForeignBan:
    """Finds a card's translations."""

    def __init__(
        self, language: Language, foreign: Foreign, terms: Mapping[str, str]
    ) -> None:
        self._lexicon = language.lexicon
        self._tokenizer = language.tokenizer
        self._articles = set(foreign.articles.split())
        self._borrowed = set(foreign.borrowed.split())
        self._native = set(foreign.native.split())
        self._cues = compile_phrases(foreign.cues, terms)
        # Rows stay unparsed until their card is played.
        self._rows: dict[str, list[str]] = defaultdict(list)
        self._translations = lru_cache(CACHED_CARDS)(self._parse_rows)
        header, *rows = (DATA / "translations.txt").read_text("utf-8").splitlines()
        if language.code in (codes := header.split("|")):
            column = codes.index(language.code)
            for row in rows:
                cells = row.split("|")
                words = cells.pop(column).split(",")
                others = ",".join(cells)
                for word in words:
                    self._rows["".join(self._tokenizer.words(word))].append(others)

    def offence(self, forms: Iterable[str], question: QuestionText) -> Offence | None:
        """Check a question against the translations of a card's base forms."""
        translations = {
            word
            for form in forms
            for word in self._translations(form)
            if word in question.line
        }
        if not translations:
            return None
        translations |= {
            word + ending
            for word in translations
            if len(word) >= _SHORTEST_STEM
            for ending in _PLURALS
        }
        cued = bool(self._cues.search(question.line))
        for start in range(len(question.words)):
            for stop in range(
                start + 1, min(start + _LONGEST_PHRASE, len(question.words)) + 1
            ):
                indices = range(start, stop)
                if " ".join(question.words[start:stop]) in translations and (
                    self._is_foreign(question, indices, cued=cued)
                ):
                    return Offence(
                        FoulKind.TRANSLATION, "foul_foreign", question.span(indices)
                    )
        return None

    def _parse_rows(self, form: str) -> set[str]:
        return {
            without_accents(" ".join(self._tokenizer.words(word)))
            for row in self._rows.get(form, ())
            for word in row.split(",")
        }

    def _is_foreign(
        self, question: QuestionText, indices: range, *, cued: bool
    ) -> bool:
        """Tell "le chat" from "a chat", and "los ángeles" from "Los Angeles"."""
        first, last = indices[0], indices[-1]
        if question.written(first).istitle() and (
            (first > 1 and question.written(first - 1).istitle())
            or question.written(last + 1).istitle()
        ):
            return cued
        if first and question.words[first - 1] in self._articles:
            return True
        if cued and len(question.words[first]) >= _SHORTEST_STEM - 1:
            return True
        return not all(self._is_native(question.tokens[i].word) for i in indices)

    def _is_native(self, word: str) -> bool:
        return word not in self._borrowed and (
            word in self._native or word in self._rows or self._lexicon.knows(word)
        )
