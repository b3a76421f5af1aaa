"""Expand lemmas.txt into a table of words. docs/referee.md has its notation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set as AbstractSet
import re
from typing import NamedTuple

from .morphology import Link

_ENTRY = re.compile(
    r"(?P<word>\w*)(?P<alone>!?)(?P<links>(?:[-+<=~]\w+(?:\.\w+)?)*)"
    r"(?:\((?P<forms>[\w,:?]+)\))?(?:>(?P<family>[\w,:]+))?"
)
_LINK = re.compile(r"([-+<=~])(\w+)(?:\.(\w+))?")
_WEAK = "?"
_NO_ENDING = "0"
_VERBS = {"v", "s"}
_SMALL_WORDS = "small"

type Paradigms = Mapping[str, Sequence[Sequence[str]]]


class WordTable(NamedTuple):
    """Each listed word with its links, as words.txt writes them."""

    links: Mapping[str, str]
    verbs: AbstractSet[str] = frozenset()
    # Words that are not given a second reading as a form of the card.
    alone: AbstractSet[str] = frozenset()


def expand(lines: Iterable[str], paradigms: Paradigms) -> WordTable:
    """Return the table of each lemma and its forms."""
    table = _Table(paradigms)
    for line in lines:
        paradigm, _, entries = line.partition(": ")
        for entry in entries.split():
            table.add(entry, paradigm)
    return table.words()


class _Table:
    def __init__(self, paradigms: Paradigms) -> None:
        self._paradigms = {
            name: [
                (re.compile(pattern), stem, endings.replace(_NO_ENDING, "").split(" "))
                for pattern, stem, endings in rules
            ]
            for name, rules in paradigms.items()
        }
        self._lemmas: dict[str, str] = defaultdict(str)
        self._alone: set[str] = set()
        self._small: set[str] = set()
        self._verbs: set[str] = set()
        self._forms: dict[str, str] = {}
        self._weak_forms: dict[str, str] = {}

    def add(self, entry: str, paradigm: str) -> None:
        if not (match := _ENTRY.fullmatch(entry)):
            raise ValueError(f"Not an entry of lemmas.txt: {entry}")
        links = _LINK.findall(match["links"])
        word = match["word"] or "".join(half + joint for _, half, joint in links)
        self._lemmas[word] += "".join(f" {link}{base}" for link, base, _ in links)
        if match["alone"]:
            self._alone.add(word)
        if paradigm == _SMALL_WORDS:
            self._small.add(word)
        if paradigm in _VERBS:
            self._verbs.add(word)
        self._add_forms(word, self._inflect(word, paradigm))
        for item in match["forms"].split(",") if match["forms"] else ():
            stem, _, name = item.partition(":")
            self._add_forms(word, self._inflect(stem, name) if name else [stem])
        for item in match["family"].split(",") if match["family"] else ():
            derived, _, name = item.partition(":")
            self._lemmas[derived] += f" {Link.DERIVES}{word}"
            if name in _VERBS:
                self._verbs.add(derived)
            if name:
                self._add_forms(derived, self._inflect(derived, name))

    def words(self) -> WordTable:
        table = self._weak_forms | self._forms
        for word, links in self._lemmas.items():
            table[word] = links + "".join(
                f" {Link.ALSO_INFLECTS}{lemma}" for lemma in self._homographs(word)
            )
        return WordTable(table, self._verbs, self._alone | self._small)

    def _homographs(self, word: str) -> Iterator[str]:
        """Return the lemmas of which this lemma is also a form."""
        if word in self._alone:
            return
        yield from (link[1:] for link in self._forms.get(word, "").split())
        # A weak form holds within a family: "fietsen" is the plural of "fiets".
        for link in self._weak_forms.get(word, "").split():
            if Link.DERIVES + word in self._lemmas[link[1:]].split():
                yield link[1:]

    def _inflect(self, word: str, paradigm: str) -> Iterator[str]:
        for pattern, template, endings in self._paradigms[paradigm]:
            if match := pattern.fullmatch(word):
                stem = match.expand(template)
                for ending in endings:
                    weak = ending.startswith(_WEAK)
                    yield _WEAK + stem + ending[1:] if weak else stem + ending

    def _add_forms(self, word: str, forms: Iterable[str]) -> None:
        # One string serves all of a word's forms, which keeps the table small.
        link = f" {Link.INFLECTS}{word}"
        for marked in set(forms):
            form = marked.removeprefix(_WEAK)
            if form != word:
                table = self._forms if form == marked else self._weak_forms
                table[form] = table.get(form, "") + link
