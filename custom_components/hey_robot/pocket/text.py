"""Splits text into words, and words into the terms that are searched for."""

# ruff: noqa: SIM905 (a list literal would take a line for each word)

from collections.abc import Iterable, Iterator
import re
import unicodedata

from .numerals import with_digits

MAX_WORDS = 35

ARTICLES = frozenset({"a", "an", "the"})
QUESTION_WORDS = frozenset("what which who whom whose where when why how".split())
FUNCTION_WORDS = (
    ARTICLES
    | QUESTION_WORDS
    | frozenset(
        """
        am is are was were be been being do does did doing done has have had having
        can could will would shall should might must i me my we our you your he him
        his she her hers it its they them their this that these those there here
        yourself itself himself herself themselves of in on at to for from by with
        into onto as about and or but if so than then too also very really just
        some any each such someone somebody something anything thing things stuff
        usually often normally typically commonly mostly mainly generally sometimes
        called call calls named name kind kinds sort sorts us
        while because youre theyre thats im dont doesnt not many much lot lots
        someones example blank exactly actually
        """.split()
    )
)

_WORD = re.compile(r"\d+\.\d+|[a-z0-9]+")
_UNSPOKEN = re.compile(r"['`]|,(?=\d{3}\b)")
_PLURAL = re.compile(r"(?<=.[^su])s$")
# What is left of a plural without its s: berrie(s), boxe(s), potatoe(s).
_SOFT_ENDING = re.compile(r"(?<=..)ie$|(?:(?<=ss|[cs]h)|(?<=..[xo]))e$")
_ENDING = re.compile(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)")
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_DOUBLED = re.compile(r".{2,}([^aeioulsfz])\1")


def split_words(text: str) -> list[str]:
    """Return the words as they are spoken: no case, accents or punctuation."""
    if not text.isascii():
        spaced = re.sub("[\u2010-\u2015]", " ", unicodedata.normalize("NFKD", text))
        text = spaced.encode("ascii", "ignore").decode()
    return _WORD.findall(_UNSPOKEN.sub("", text.lower().replace("&", " and ")))


def plain_words(text: str) -> list[str]:
    """Return the words, with numbers in digits."""
    return with_digits(split_words(text))


def without_articles(words: Iterable[str]) -> str:
    """Join words, leaving out `a`, `an` and `the`."""
    return " ".join(word for word in words if word not in ARTICLES)


def spans(words: list[str], longest: int) -> Iterator[list[str]]:
    """Yield the runs of words that could be a name."""
    for start, first in enumerate(words):
        if first not in FUNCTION_WORDS:
            for end in range(start + 1, min(start + longest, len(words)) + 1):
                if words[end - 1] not in FUNCTION_WORDS:
                    yield words[start:end]


def fit(sentences: Iterable[str]) -> str:
    """Join the first sentence to the earliest other that keeps the answer short."""
    others = iter(sentences)
    first = next(others)
    room = MAX_WORDS - len(first.split())
    second = next((s for s in others if len(s.split()) <= room), None)
    return f"{first} {second}" if second else first


class Stemmer:
    """Gives every inflection and spelling of a word one term."""

    def __init__(self, forms: dict[str, str]) -> None:
        self._forms = forms
        self._terms: dict[str, str] = {}

    def learn(self, words: Iterable[str]) -> None:
        """Work out the terms of the words that will keep coming up."""
        terms: dict[str, str] = {}
        for word in words:
            term = self.term(word)
            self._terms[word] = terms.setdefault(term, word if term == word else term)

    def term(self, word: str) -> str:
        """Return the term for a word: `baking`, `baked` and `bakes` share one."""
        return self._terms.get(word) or _stem(self._singular(word))

    def is_inflection(self, word: str) -> bool:
        """Tell whether a word is a listed form, or the plural of a learned word."""
        return word in self._forms or word.removesuffix("s") in self._terms

    def terms(self, words: Iterable[str]) -> list[str]:
        """Return the terms of the words that carry meaning."""
        return [self.term(word) for word in words if word not in FUNCTION_WORDS]

    def name_key(self, words: Iterable[str]) -> str:
        """Return a key that ignores a name's articles, spaces and plural."""
        kept = "".join(self._forms.get(w, w) for w in words if w not in ARTICLES)
        return _SOFT_ENDING.sub(_plain_ending, self._singular(kept))

    def _singular(self, word: str) -> str:
        word = _PLURAL.sub("", self._forms.get(word, word))
        return self._forms.get(word, word)


def _plain_ending(ending: re.Match[str]) -> str:
    return "y" if ending[0] == "ie" else ""


def _stem(word: str) -> str:
    if inflected := _ENDING.fullmatch(word):
        word = inflected[1]
        if _DOUBLED.fullmatch(word):
            word = word[:-1]
        elif _SHORT_SYLLABLE.fullmatch(word):
            word += "e"
    # The e stays on short words, where it tells a plane from a plan.
    if len(word) > 3 and word[-1] == "e" and not _SHORT_SYLLABLE.fullmatch(word[:-1]):
        word = word[:-1]
    return word[:-1] + "i" if len(word) > 2 and word[-1] == "y" else word
