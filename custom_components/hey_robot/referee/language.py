"""Load one language's folder of data."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
import tomllib
from typing import Any

from .homographs import Homographs
from .lexicon import Lexicon
from .morphology import Morphology
from .paradigms import WordTable, expand
from .speech import Pronouncer, Pronunciation
from .tokens import Tokenizer, Writing

DATA = Path(__file__).parent / "data"
# Read once on import, which Home Assistant does off the event loop.
LANGUAGES = tuple(sorted(path.parent.name for path in DATA.glob("*/grammar.toml")))


@dataclass(frozen=True, slots=True)
class Language:
    """What the referee knows of a language. `code` is None for one with no data."""

    code: str | None
    tokenizer: Tokenizer
    lexicon: Lexicon
    homographs: Homographs
    pronouncer: Pronouncer


def load_language(code: str | None) -> Language:
    """Load one of `LANGUAGES`, or with None a language that has only exact words."""
    grammar = read_settings(code, "grammar") if code else {}
    tokenizer = Tokenizer(Writing(**grammar.get("writing", {})))
    table = read_words(code) if code else WordTable({})
    morphology = Morphology(**grammar.get("morphology", {}))
    lexicon = Lexicon(table.links, morphology)
    return Language(
        code,
        tokenizer,
        lexicon,
        Homographs(table, morphology, lexicon),
        Pronouncer(code, Pronunciation(**grammar.get("speech", {})), tokenizer),
    )


def read_settings(code: str, name: str) -> dict[str, Any]:
    """Return one of a language's TOML files."""
    with (DATA / code / f"{name}.toml").open("rb") as file:
        return tomllib.load(file)


def read_words(code: str) -> WordTable:
    """Return a language's words with their links, from paradigms if it has them."""
    if paradigms := read_settings(code, "grammar").get("paradigms"):
        return expand(_read_lines(code, "lemmas"), paradigms)
    return WordTable(read_table(code, "words"))


def read_table(code: str, name: str) -> dict[str, str]:
    """Return a file's lines, each keyed by its first word."""
    rows = (line.partition(" ") for line in _read_lines(code, name))
    return {word: rest for word, _, rest in rows}


def _read_lines(code: str, name: str) -> Iterator[str]:
    with (DATA / code / f"{name}.txt").open(encoding="utf-8") as lines:
        yield from (line.rstrip() for line in lines if line[0] not in "#\n")
