"""Reads a pack file as people save or type it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import PurePath
import re
import unicodedata

from charset_normalizer import from_bytes

from ..game import GRID_SIZE, Card, RefusedError
from .layout import RawCard, find_entries
from .rows import split_rows

MAX_PACK_BYTES = 1_000_000
MAX_WORD_LENGTH = 40
MAX_HINT_LENGTH = 300
MAX_POINTS = 9
DEFAULT_POINTS = 2
MAX_PROBLEMS = 20

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_NOT_PLAIN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1b]|\A(?:\{\\rtf|%PDF|<[!?]|<html)")
_INVISIBLE = re.compile(r"[\x1a\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_LANGUAGE_LINE = re.compile(r'[\s,;"]*#\s*language\s*[:=]([^,;"]*)', re.IGNORECASE)
_LANGUAGE_CODE = re.compile(r"([a-z]{2,3})(?:[-_]\w+)*")
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,3})(?:[.,]0*)?")


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong in a file; the error names the message."""

    file: str
    line: int | None
    error: RefusedError


@dataclass(slots=True)
class PackFile:
    """What a file holds. If it has no cards, its last problem says why."""

    cards: tuple[Card, ...] = ()
    language: str | None = None
    problems: list[Problem] = field(default_factory=list)


class _Findings:
    """A file's problems: the first few in full, and a count of the rest."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._listed: list[Problem] = []
        self._unlisted = 0

    def add(self, line: int, error: RefusedError) -> None:
        if len(self._listed) < MAX_PROBLEMS:
            self._listed.append(Problem(self._file, line, error))
        else:
            self._unlisted += 1

    def problems(self) -> list[Problem]:
        if not self._unlisted:
            return self._listed
        more = RefusedError("pack_more_problems", count=self._unlisted)
        return [*self._listed, Problem(self._file, None, more)]


def read_pack(file: str, data: bytes) -> PackFile:
    """Read a pack, leaving out and reporting each bad row."""
    findings = _Findings(file)
    try:
        lines = _lines(data)
        language = _language(lines, findings)
        cards = _cards(lines, PurePath(file).stem, findings)
    except RefusedError as err:
        return PackFile(problems=[*findings.problems(), Problem(file, None, err)])
    return PackFile(cards, language, findings.problems())


def _lines(data: bytes) -> list[str]:
    if len(data) > MAX_PACK_BYTES:
        raise RefusedError("pack_too_large")
    # A word list is not prose, so how it reads says nothing about its encoding.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    decoded = min(readings, key=lambda r: _ENCODINGS.index(r.encoding), default=None)
    if decoded is None or _NOT_PLAIN_TEXT.search(text := str(decoded)):
        raise RefusedError("pack_not_text")
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).splitlines()


def _language(lines: Sequence[str], findings: _Findings) -> str | None:
    for number, line in enumerate(lines, 1):
        if named := _LANGUAGE_LINE.match(line):
            if code := _LANGUAGE_CODE.fullmatch(named[1].strip().lower()):
                return code[1]
            findings.add(number, RefusedError("pack_bad_language"))
    return None


def _cards(lines: Sequence[str], name: str, findings: _Findings) -> tuple[Card, ...]:
    cards: dict[str, Card] = {}
    for entry in find_entries(list(split_rows(lines)), name):
        try:
            card = _card(entry)
        except RefusedError as err:
            findings.add(entry.line, err)
            continue
        if cards.setdefault(card.key, card) is not card:
            findings.add(entry.line, RefusedError("duplicate_word", word=card.word))
    if len(cards) < GRID_SIZE:
        raise RefusedError("pack_too_small", count=len(cards))
    return tuple(cards.values())


def _card(entry: RawCard) -> Card:
    if entry.overflows:
        raise RefusedError("pack_extra_cells")
    if not entry.word:
        raise RefusedError("pack_missing_word")
    if len(entry.word) > MAX_WORD_LENGTH:
        raise RefusedError("too_long", field="word", limit=MAX_WORD_LENGTH)
    if not any(map(str.isalnum, entry.word)):
        raise RefusedError("not_a_word", word=entry.word)
    if len(entry.hint) > MAX_HINT_LENGTH:
        raise RefusedError("too_long", field="hint", limit=MAX_HINT_LENGTH)
    number = _WHOLE_NUMBER.fullmatch(entry.points or str(DEFAULT_POINTS))
    if not number or not 1 <= (points := int(number[1])) <= MAX_POINTS:
        raise RefusedError("out_of_range", field="points", low=1, high=MAX_POINTS)
    return Card(entry.word, points, entry.hint or None)
