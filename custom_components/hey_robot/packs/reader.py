"""Reads a pack file as people save or type it."""

import csv
from dataclasses import dataclass, field
import io
import re
import unicodedata

from charset_normalizer import from_bytes

from ..game import GRID_SIZE, Card, RefusedError

MAX_PACK_BYTES = 1_000_000
MAX_WORD_LENGTH = 40
MAX_POINTS = 9
DEFAULT_POINTS = 2

_LANGUAGE_LINE = re.compile(
    r"^#\s*language\s*:\s*([a-z]{2,3})\b", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong in a file; the error names the message."""

    file: str
    line: int | None
    error: RefusedError


@dataclass(slots=True)
class PackFile:
    """What a file holds. It has no cards if it cannot be played."""

    cards: tuple[Card, ...] = ()
    language: str | None = None
    problems: list[Problem] = field(default_factory=list)


def read_pack(file: str, data: bytes) -> PackFile:
    """Read a pack, leaving out and reporting each bad row."""
    pack = PackFile()

    def report(line: int | None, error: RefusedError) -> PackFile:
        pack.problems.append(Problem(file, line, error))
        return pack

    if len(data) > MAX_PACK_BYTES:
        return report(None, RefusedError("pack_too_large"))
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if decoded is None:
        return report(None, RefusedError("pack_not_text"))
    text = unicodedata.normalize("NFC", str(decoded))
    if named := _LANGUAGE_LINE.search(text):
        pack.language = named[1].lower()

    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=max(",;\t", key=text.count)
    )
    columns = ["word", "points", "hint"]
    cards: dict[str, Card] = {}
    for row in reader:
        cells = [" ".join(cell.split()) for cell in row]
        if not any(cells) or cells[0].startswith("#"):
            continue
        if not cards and "word" in (names := [cell.lower() for cell in cells]):
            columns = names
            continue
        try:
            card = _card(dict(zip(columns, cells, strict=False)))
        except RefusedError as err:
            report(reader.line_num, err)
            continue
        if cards.setdefault(card.key, card) is not card:
            report(reader.line_num, RefusedError("duplicate_word", word=card.word))

    if len(cards) < GRID_SIZE:
        return report(None, RefusedError("pack_too_small", count=len(cards)))
    pack.cards = tuple(cards.values())
    return pack


def _card(row: dict[str, str]) -> Card:
    word, points = row.get("word", ""), row.get("points") or str(DEFAULT_POINTS)
    if len(word) > MAX_WORD_LENGTH:
        raise RefusedError("too_long", field="word", limit=MAX_WORD_LENGTH)
    if not any(map(str.isalnum, word)):
        raise RefusedError("not_a_word", word=word)
    if not re.fullmatch("[1-9]", points):
        raise RefusedError("out_of_range", field="points", low=1, high=MAX_POINTS)
    return Card(word, int(points), row.get("hint") or None)
