"""One language's way of putting things, from its `wording.toml`."""

from collections.abc import Iterable, Sequence
import re
import tomllib
from typing import Any

from ..meaning import split_words
from .files import FOLDER, read_variants
from .numerals import Numerals

type Rewrites = list[tuple[re.Pattern[str], str]]

POCKET_LANGUAGES = ("de", "en", "es", "fr", "it", "nl")
MAX_WORDS = 35


def pattern(text: str) -> re.Pattern[str]:
    """Compile a pattern that may be broken over lines."""
    return re.compile(text.replace("\n", ""), re.MULTILINE)


def rewrites(pairs: Iterable[Sequence[str]]) -> Rewrites:
    """Compile pairs of a pattern and its replacement."""
    return [(pattern(old), new) for old, new in pairs]


def rewrite(text: str, rules: Rewrites) -> str:
    """Apply each rule in turn."""
    for old, new in rules:
        text = old.sub(new, text)
    return text


def sentence(text: str) -> str:
    """Give a text its capital."""
    return text[:1].upper() + text[1:]


class Wording:
    """The word lists that every skill needs, and a table of its own for each."""

    def __init__(self, language: str) -> None:
        self.language = language
        text = (FOLDER / "language" / language / "wording.toml").read_text("utf-8")
        self._data = data = tomllib.loads(text)
        self.numerals = Numerals(language, data["numbers"])
        self.articles = frozenset[str](data["articles"].split())
        self.function_words = self.articles.union(data["function_words"].split())
        self.glue = self.function_words.union(data["glue"].split())
        self._forms = read_variants(f"language/{language}/forms.txt")
        self._stems = rewrites(data["stems"])
        self._sounds = rewrites([*data["sounds"], (r"(.)\1+", r"\1")])

    def __getitem__(self, table: str) -> dict[str, Any]:
        return dict(self._data[table])

    def terse(self, words: Iterable[str]) -> str:
        """Join words, leaving out the articles."""
        return " ".join(word for word in words if word not in self.articles)

    def plain(self, text: str) -> str:
        """Return a text as `terse` gives a question."""
        return self.terse(split_words(text))

    def stems(self, words: Sequence[str]) -> list[str]:
        """Return for each word what its forms share: `baking` and `bakes` agree."""
        bases = (self._forms.get(word, word) for word in words)
        # One pass over all the words is many times faster than a pass over each.
        stems = rewrite("\n".join(bases), self._stems).split("\n")
        return [
            self.numerals.digits(w) or s for w, s in zip(words, stems, strict=False)
        ]

    def sounds(self, words: Sequence[str]) -> list[str]:
        """Respell each word as it sounds."""
        return rewrite("\n".join(words), self._sounds).split("\n")[: len(words)]
