"""Definitions to train on."""

from collections.abc import Iterator
from pathlib import Path
import re
from zlib import crc32

from custom_components.hey_robot.packs import read_pack
from custom_components.hey_robot.pocket.files import read_lines, split_line
from scripts.build_referee.sources import read_wordnet

GRIDS = Path(__file__).parents[2] / "grids"


def descriptions(*, spare: bool = False) -> Iterator[tuple[str, str]]:
    """Yield WordNet's English definitions, each with a word that it defines.

    Whatever defines a card is left out, so that measuring on those stays fair. The
    encoder is also not shown the `spare` ones, which teach the ranking how it does
    on new text.
    """
    cards = {
        card.word.lower()
        for path in GRIDS.glob("en/*.csv")
        for card in read_pack(path.name, path.read_bytes()).cards
    }
    lines = read_lines("knowledge/en/*.txt")
    names = {split_line(line)[0][0].lower() for line in lines}
    spares = {name for name in names if crc32(name.encode()) % 3 == 0}
    for synset in read_wordnet().synsets.values():
        words = [word.replace("_", " ") for word in synset.words]
        if cards.isdisjoint(words) and spare != spares.isdisjoint(words):
            definition = re.sub(r"\(.*?\)", "", synset.definition).strip("; ")
            for word in [w for w in words if w in spares] or words[:2]:
                yield definition, word
