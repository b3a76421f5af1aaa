"""Read WordNet and SCOWL as Debian installs them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
import re

from custom_components.hey_robot.letters import without_accents

WORDNET = Path("/usr/share/wordnet")
SCOWL = Path("/usr/share/dict/scowl")

_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_WORD_POINTERS = {"+", "\\", "<"}  # Derivation, pertainym and participle.
_KIND_POINTERS = {"@", "!"}  # Hypernym and antonym.
_RAREST_LEVEL = 70
_LETTERS = re.compile("[a-z]+")

type _Address = tuple[str, str]


@dataclass(frozen=True)
class Synset:
    """One meaning."""

    words: list[str]
    pointers: list[tuple[str, _Address, int, int]]
    definition: str
    names: list[str]  # The words with their capitals and spaces
    topic: int  # The number of its lexicographer file


@dataclass
class WordNet:
    """The facts that the build takes from WordNet. Words are in lower case."""

    synsets: dict[_Address, Synset] = field(default_factory=dict)
    senses: dict[str, list[Synset]] = field(default_factory=lambda: defaultdict(list))
    classes: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    irregulars: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def relatives(self, word: str) -> set[str]:
        """Return the words that WordNet links to this one by derivation."""
        return {
            self.synsets[address].words[target - 1]
            for sense in self.senses.get(word, ())
            for symbol, address, source, target in sense.pointers
            if symbol in _WORD_POINTERS and source and sense.words[source - 1] == word
        }

    def explanation(self, word: str) -> set[str]:
        """Return the words that define this one or name what it is a kind of."""
        texts = []
        for sense in self.senses.get(word, ()):
            texts += [sense.definition, *sense.words]
            for symbol, address, _, _ in sense.pointers:
                if symbol in _KIND_POINTERS:
                    texts += self.synsets[address].words
        return set(_LETTERS.findall(" ".join(texts).lower())) - {word}


def read_wordnet() -> WordNet:
    """Load the database files."""
    wordnet = WordNet()
    for letter, name in _PARTS_OF_SPEECH.items():
        for line in read_lines(WORDNET / f"data.{name}"):
            synset = wordnet.synsets[letter, line[:8]] = _parse_synset(line)
            for word in synset.words:
                wordnet.senses[word].append(synset)
                wordnet.classes[word].add(letter)
        for line in read_lines(WORDNET / f"{name}.exc"):
            form, *bases = line.split()
            wordnet.irregulars[form].update(bases)
    return wordnet


def read_scowl(pattern: str) -> dict[str, int]:
    """Return the words of the matching lists, with levels from 10 (commonest) up."""
    levels: dict[str, int] = {}
    for path in SCOWL.glob(pattern):
        if (level := int(path.suffix[1:])) <= _RAREST_LEVEL:
            for line in read_lines(path):
                if _LETTERS.fullmatch(word := without_accents(line.lower())):
                    levels[word] = min(level, levels.get(word, level))
    return levels


def read_lines(path: Path) -> Iterator[str]:
    """Yield the lines of a file, without WordNet's licence."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def _parse_synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    spelled = [word.partition("(")[0] for word in fields[4:end:2]]
    words = [word.lower() for word in spelled]
    names = [word.replace("_", " ") for word in spelled]
    pointers = []
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, letter, ends = fields[start : start + 4]
        address = (letter.replace("s", "a"), offset)
        pointers.append((symbol, address, *divmod(int(ends, 16), 0x100)))
    return Synset(words, pointers, gloss.partition('"')[0], names, int(fields[1]))
