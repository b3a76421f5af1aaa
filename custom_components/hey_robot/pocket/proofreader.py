"""Corrects a question's spelling, choosing the words that belong together."""

from .definitions import Definitions
from .encyclopedia import Encyclopedia
from .files import read_lines, read_variants
from .spelling import Speller
from .text import FUNCTION_WORDS, QUESTION_WORDS

_MOST_CORRECTIONS = 8
_LIKELY, _NEAR_CERTAIN = 0.74, 0.98
_CONTEXT_BONUS = 0.15
_LEAST_RARITY = 3.5


class Proofreader:
    """Replaces words that the encyclopedia lacks and that look like its own."""

    def __init__(
        self, encyclopedia: Encyclopedia, definitions: Definitions, speller: Speller
    ) -> None:
        self._encyclopedia = encyclopedia
        self._stemmer = encyclopedia.stemmer
        self._definitions = definitions
        self._misspellings = read_variants("language/en/misspellings.txt")
        self._speller = speller
        # One string takes a tenth of the memory of a set, and few words get this far.
        self._rare_words = f" {' '.join(read_lines('generated/words.txt'))} "

    def correct(self, words: list[str]) -> list[str]:
        """Return the words as they were probably meant."""
        fixes = {
            word: self._misspellings[word]
            for word in words
            if word in self._misspellings and not self._is_in_name(word, words)
        }
        words = [fixes.get(word, word) for word in words]
        unknown = [word for word in dict.fromkeys(words) if not self._is_known(word)]
        alone = len(self._stemmer.terms(words)) == 1
        # With no other slip and no context, a strange word may well be right.
        least = _NEAR_CERTAIN if alone and len(unknown) + len(fixes) == 1 else _LIKELY
        for word in unknown[:_MOST_CORRECTIONS]:
            if not self._is_real(word):
                ratings = self._speller.suggest(word, least)
            elif alone:
                continue
            else:
                # A word that no entry uses is likelier a slip: a wale for a whale.
                ratings = dict.fromkeys(self._speller.homophones(word), 1.0)
            if words[0] in QUESTION_WORDS:
                ratings = {w: ratings[w] for w in ratings if w not in QUESTION_WORDS}
            if ratings and not self._is_in_name(word, words):
                best = self._choose(ratings, [w for w in words if w != word])
                words = [best if w == word else w for w in words]
        return words

    def _is_known(self, word: str) -> bool:
        return word in self._speller or self._stemmer.is_inflection(word)

    def _is_real(self, word: str) -> bool:
        return self._definitions.knows(word) or any(
            f" {word.removesuffix(ending)} " in self._rare_words
            for ending in ("s", "ed", "ing", "ly")
        )

    def _is_in_name(self, word: str, words: list[str]) -> bool:
        """Tell whether a word is half of a name that was heard as two."""
        at = words.index(word)
        pairs = (words[max(at - 1, 0) : at + 1], words[at : at + 2])
        return any(
            self._encyclopedia.numbers_named(pair)
            for pair in pairs
            if len(pair) == 2 and FUNCTION_WORDS.isdisjoint(pair)
        )

    def _choose(self, ratings: dict[str, float], others: list[str]) -> str:
        context = self._context(others)
        return max(
            ratings, key=lambda w: ratings[w] + _CONTEXT_BONUS * self._fit(w, context)
        )

    def _context(self, words: list[str]) -> list[set[int]]:
        """Return the entries that use each of the telling words."""
        return [
            set(self._encyclopedia.using(term))
            for term in self._stemmer.terms(words)
            if self._encyclopedia.rarity(term) > _LEAST_RARITY
        ]

    def _fit(self, word: str, context: list[set[int]]) -> float:
        """Return the share of the context that some entry uses beside a word."""
        entries = self._encyclopedia.using(self._stemmer.term(word))
        met = [word in FUNCTION_WORDS or not c.isdisjoint(entries) for c in context]
        return sum(met) / max(len(met), 1)
