"""Read the model-labelled corrections. Each file explains its own notation."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
import re

from custom_components.hey_robot.referee.morphology import Link

_LINK = re.compile(r"[=~<+-][a-z]+")
_HALVES = {
    "neither": (Link.ONLY_SPELLS, Link.ONLY_SPELLS),
    "first": (Link.CONTAINS, Link.ONLY_SPELLS),
    "last": (Link.ONLY_SPELLS, Link.CONTAINS),
    "both": (Link.CONTAINS, Link.CONTAINS),
}


@dataclass(frozen=True)
class Labels:
    """Entries that replace what the rules find, and links that are added to it."""

    entries: dict[str, list[str]]
    additions: dict[str, list[str]]
    beginnings: set[str]
    endings: set[str]
    heads: set[str]
    real: set[str]


def read_labels(folder: Path) -> Labels:
    """Load the labels in a folder. The more specific file has the last word."""
    entries: dict[str, list[str]] = {w: [] for w in _sections(folder / "roots.txt")[""]}
    for section, compounds in _sections(folder / "compounds.txt").items():
        for compound in compounds:
            halves = zip(_HALVES[section], compound.split("+"), strict=True)
            entries[compound.replace("+", "")] = [link + half for link, half in halves]
    for item in _sections(folder / "links.txt")[""]:
        entries[_LINK.sub("", item)] = _LINK.findall(item)
    additions = defaultdict(list)
    for item in _sections(folder / "families.txt")[""]:
        base, _, words = item.partition(":")
        for word in words.split(","):
            additions[word.replace("_", base)].append(Link.DERIVES + base)
    affixes = {k: set(words) for k, words in _sections(folder / "affixes.txt").items()}
    real = set(_sections(folder / "real.txt")[""])
    return Labels(entries, dict(additions), real=real, **affixes)


def _sections(path: Path) -> dict[str, list[str]]:
    """Return a file's items, keyed by the [heading] that they stand under."""
    sections = defaultdict(list)
    heading = ""
    for item in re.sub("#.*", "", path.read_text("utf-8")).split():
        if item.startswith("["):
            heading = item.strip("[]")
        else:
            sections[heading].append(item)
    return sections
