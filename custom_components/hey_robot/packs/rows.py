"""Cuts a pack's text into rows of cells, whatever separates them."""

from collections.abc import Iterator, Sequence
import csv
import re
from typing import NamedTuple

# On a tie the first wins: where "2,0" stands beside a semicolon, the comma is not it.
_SEPARATORS = "\t;|,"
# A quotation mark that is still open after this many lines was a slip.
_LINES_IN_A_ROW = 10

_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)
_COMMENT = re.compile(r'[\s,;"]*(?:#|```)')
_BULLET = re.compile(r"^\s*(?:[-*+–—]\s+(?:\[[ xX]?\])?|[•◦▪‣·●○■☐\uf0b7])\s*")
_NUMBERING = re.compile(r"^\s*\(?\d{1,6}(?:[.):](?!\d)| [-–] )\s*")
_QUOTED = re.compile(r"""=?["'“‘„«](.+)["'”’“»]""")
_RULE = re.compile(r"[-=_*~:]{3,}")


class Row(NamedTuple):
    """The cells that begin on one line of the file."""

    line: int
    cells: list[str]
    # The line had a bullet or a number in front.
    listed: bool

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]


def split_rows(lines: Sequence[str]) -> Iterator[Row]:
    """Yield the rows that hold something, without comments, bullets or numbering."""
    stated = _SEPARATOR_LINE.match(lines[0]) if lines else None
    kept = ["" if _COMMENT.match(line) else line for line in lines]
    if stated:
        kept[0] = ""
    bare = _without_list_marks(kept)
    separator = _separator(bare, stated[1] if stated else "")

    start = 0
    while start < len(bare):
        cells, length = _split(bare[start : start + _LINES_IN_A_ROW], separator)
        if any(cells := [_tidy(cell) for cell in cells]):
            yield Row(start + 1, cells, listed=bare[start] != kept[start])
        start += length


def _without_list_marks(lines: Sequence[str]) -> list[str]:
    # A lone "1. Mai" is a word; numbering runs through the list.
    numbered = sum(bool(_NUMBERING.match(line)) for line in lines)
    mark = _NUMBERING if 2 * numbered > sum(map(bool, lines)) else _BULLET
    return [mark.sub("", line) for line in lines]


def _separator(lines: Sequence[str], stated: str) -> str:
    if stated and stated in _SEPARATORS:
        return stated
    # A tab at either end of a line is only a stray space.
    trimmed = [line.strip() for line in lines]
    return max(_SEPARATORS, key=lambda mark: sum(mark in line for line in trimmed))


def _split(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """Return the cells of the first row, and how many lines it takes up."""
    if '"' not in lines[0]:
        return lines[0].split(separator), 1
    reader = csv.reader(
        (f"{line}\n" for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # Typed quotation marks need not pair up, and must not swallow other lines.
        return lines[0].replace('"', "").split(separator), 1


def _tidy(cell: str) -> str:
    cell = " ".join(cell.split())
    if quoted := _QUOTED.fullmatch(cell):
        cell = quoted[1].strip()
    return "" if _RULE.fullmatch(cell) else cell
