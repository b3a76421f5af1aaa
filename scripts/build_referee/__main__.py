"""Build the English word table from WordNet, SCOWL and the labels in wordlists/.

Run `python -m scripts.build_referee`, with `--check` to fail on a stale table.
Needs Debian's wordnet-base and scowl.
"""

import argparse
from pathlib import Path
import sys
import tomllib

from custom_components.hey_robot.referee.language import DATA
from custom_components.hey_robot.referee.lexicon import Lexicon
from custom_components.hey_robot.referee.morphology import Link, Morphology, Rewrites

from .english import REVIEWED, English
from .sources import SCOWL, WORDNET

WORDLISTS = Path(__file__).parents[2] / "wordlists" / "en"
FOLDER = DATA / "en"
# SCOWL's rarer levels are full of what most people would call a misspelling.
_REAL_WORDS = 60
_REAL_NAMES = 50
_OTHER_WORDS_HEADING = "# From SCOWL. Real words and names that words.txt lacks."


def build() -> dict[str, str]:
    """Return the text of each built file, by name."""
    grammar = tomllib.loads((FOLDER / "grammar.toml").read_text("utf-8"))
    morphology = Morphology(**grammar["morphology"])
    english = English(WORDLISTS, Rewrites(morphology.inflections))
    table = _table(english, morphology)
    real = {w for w, level in english.levels.items() if level <= _REAL_WORDS}
    real |= {w for w, level in english.names.items() if level <= _REAL_NAMES}
    real |= english.labels.real
    lexicon = Lexicon(table, morphology)
    others = sorted(
        word
        for word in real
        if not lexicon.knows(word) and real.isdisjoint(lexicon.inflections.bases(word))
    )
    return {
        "words.txt": "".join(f"{w} {table[w]}".strip() + "\n" for w in sorted(table)),
        "other_words.txt": "\n".join([_OTHER_WORDS_HEADING, *others, ""]),
    }


def _table(english: English, morphology: Morphology) -> dict[str, str]:
    """Return the common words, and any other that the rules get wrong."""
    inflections = Rewrites(morphology.inflections)
    entries = {word: english.links(word) for word in english.vocabulary()}

    def is_regular(word: str) -> bool:
        regular = {Link.INFLECTS + base for base in inflections.bases(word)}
        return bool(entries[word]) and regular.issuperset(entries[word])

    def is_common(word: str) -> bool:
        # No rule leads from "Canadian" to "Canada", and a name is no common word.
        of_a_name = word in english.names and Link.DERIVES in "".join(entries[word])
        return of_a_name or english.levels.get(word, REVIEWED + 1) <= REVIEWED

    table = {
        word: " ".join(links)
        for word, links in entries.items()
        if is_common(word) and not is_regular(word)
    }
    # Each addition can change what the rules make of other words.
    while True:
        lexicon = Lexicon(table, morphology)
        wrong = {
            word: " ".join(links)
            for word, links in entries.items()
            if word not in table and _misleads(lexicon, word, links, table)
        }
        if not wrong:
            return table
        table |= wrong


def _misleads(
    lexicon: Lexicon, word: str, links: list[str], table: dict[str, str]
) -> bool:
    """Return whether the rules would tie a word to the wrong listed words."""
    bases = {step.base for step in lexicon.steps(word)}
    kept = {link[1:] for link in links if link[0] != Link.ONLY_SPELLS}
    if not kept:
        bases = set(lexicon.ancestry(word)) - {word}
    return any(base in table for base in bases ^ kept)


def main() -> None:
    """Write the table, or check it."""
    parser = argparse.ArgumentParser(description="Build the referee's word table.")
    parser.add_argument("--check", action="store_true", help="fail if it is stale")
    check = parser.parse_args().check
    if not (WORDNET.is_dir() and SCOWL.is_dir()):
        sys.exit("Install Debian's wordnet-base and scowl first.")
    for name, text in build().items():
        if not check:
            (FOLDER / name).write_text(text, "utf-8")
        elif (FOLDER / name).read_text("utf-8") != text:
            sys.exit(f"{name} is stale: run python -m scripts.build_referee")


if __name__ == "__main__":
    main()
