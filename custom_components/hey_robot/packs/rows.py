"""Cuts a pack's lines into rows of cells, whatever separates them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
import csv
import html
from itertools import chain, islice
import re
from typing import NamedTuple
import unicodedata

from .lines import FileLine, visible

# How a file is laid out is decided from this many of its first lines or rows.
SAMPLE = 300

# On a tie the first wins: where "2,0" stands beside a semicolon, the comma is not it.
_SEPARATORS = "\t;|,"
# These are as often part of a word, so they separate only if most lines have one.
_RARE_SEPARATORS = ("#", " - ", " – ", " — ", ": ", " = ")
# A quotation mark that is still open after this many lines was a slip.
_LINES_IN_A_ROW = 10
# Longer than any word or hint, even with its accents as characters of their own.
_LONGEST_CELL = 700

_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)
_COMMENT = re.compile(r'[\s,;"]*+(?:#|```)')
_BULLET = re.compile(r"^\s*+(?:[-*+–—]\s+(?:\[[ xX]?\])?|[•◦▪‣·●○■☐\uf0b7])\s*")
_NUMBERING = re.compile(r"^\s*+\(?\d{1,6}(?:[.):](?!\d)| [-–] )\s*")
_QUOTED = re.compile(r"""=?["'“‘„«](.+)["'”’“»]|\*\*(.+)\*\*""")
_RULE = re.compile(r"[-=_*~:]{3,}")
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]{0,200}>", re.IGNORECASE)
_FORMATTING = re.compile(
    r"</?(?:[biua]|em|strong|span|font|su[bp]|img|[uo]l)\b[^<>]{0,200}>"
    r"|\[sound:[^\[\]]{0,200}\]",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{2,8};")


class Row(NamedTuple):
    """The cells that begin on one line of the file."""

    line: int
    text: str
    cells: list[str]
    # The cells that are not empty.
    filled: list[str]
    # The line had a bullet or a number in front.
    listed: bool
    # It is a later piece of a very long line.
    continued: bool
    # How many of its last cells come again, whole, in the next piece.
    cut: int


class _Format(NamedTuple):
    list_mark: re.Pattern[str]
    separator: str
    # Flash card programs export their cells as HTML.
    has_markup: bool


def split_rows(
    lines: Iterable[FileLine], on_comment: Callable[[FileLine], None]
) -> Iterator[Row]:
    """Yield the rows that hold something, without comments, bullets or numbering."""
    kept = _without_comments(lines, on_comment)
    sample = list(islice(kept, SAMPLE))
    stated = _SEPARATOR_LINE.match(sample[0].text) if sample else None
    if stated:
        del sample[0]
    form = _format([line.text for line in sample], stated[1] if stated else "")

    source = chain(sample, kept)
    ahead = deque(islice(source, _LINES_IN_A_ROW))
    while ahead:
        number, text, continued, repeated = ahead[0]
        bare = form.list_mark.sub("", text)
        cells, length = _split(bare, ahead, form.separator)
        cells = [tidy(cell, has_markup=form.has_markup) for cell in cells]
        if filled := [cell for cell in cells if cell]:
            cut = repeated.count(form.separator) + 1 if repeated else 0
            yield Row(number, bare, cells, filled, bare != text, continued, cut)
        for _ in range(length):
            ahead.popleft()
            ahead.extend(islice(source, 1))


def _without_comments(
    lines: Iterable[FileLine], on_comment: Callable[[FileLine], None]
) -> Iterator[FileLine]:
    in_comment = False
    for line in lines:
        if not line.continued:
            in_comment = bool(_COMMENT.match(line.text))
            if in_comment:
                on_comment(line)
        if not in_comment and line.text.strip():
            yield line


def _format(lines: Sequence[str], stated: str) -> _Format:
    # A lone "1. Mai" is a word; numbering runs through the list.
    numbered = sum(bool(_NUMBERING.match(line)) for line in lines)
    mark = _NUMBERING if 2 * numbered > len(lines) else _BULLET
    # A tab at either end of a line is only a stray space.
    bare = [mark.sub("", line).strip() for line in lines]
    separator = stated if stated and stated in _SEPARATORS else _separator(bare)
    marked = sum(
        any(pattern.search(line) for pattern in (_FORMATTING, _BREAK, _ENTITY))
        for line in lines
    )
    has_tabs = any("\t" in line for line in bare)
    return _Format(mark, separator, marked > 1 or (marked > 0 and has_tabs))


def _separator(lines: Sequence[str]) -> str:
    usual = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    fronts = [line.partition(usual)[0] for line in lines]
    for mark in _RARE_SEPARATORS:
        if 2 * sum(mark in front[1:-1] for front in fronts) > len(lines):
            return mark
    return usual


def _split(
    text: str, ahead: Iterable[FileLine], separator: str
) -> tuple[list[str], int]:
    """Return the cells of the first row, and how many lines it takes up."""
    if '"' not in text or separator not in _SEPARATORS:
        return text.split(separator), 1
    following = (line.text for line in islice(ahead, 1, None))
    reader = csv.reader(
        (f"{line}\n" for line in chain([text], following)),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # Typed quotation marks need not pair up, and must not swallow other lines.
        return text.replace('"', "").split(separator), 1


def tidy(cell: str, *, has_markup: bool = False) -> str:
    """Return a cell without stray spaces or the quotation marks around it."""
    if cell.isascii() and cell.isalnum():
        return cell
    if has_markup:
        cell = visible(html.unescape(_FORMATTING.sub("", _BREAK.sub(" ", cell))))
    cell = unicodedata.normalize("NFC", " ".join(cell.split())[:_LONGEST_CELL])
    if quoted := _QUOTED.fullmatch(cell):
        cell = (quoted[1] or quoted[2]).strip()
    return "" if _RULE.fullmatch(cell) else cell
