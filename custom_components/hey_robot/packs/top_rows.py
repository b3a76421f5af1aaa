"""Tells a pack's title, header and labels from its cards."""

from collections.abc import Sequence
from itertools import pairwise
import re

from ..game import GRID_SIZE
from .columns import (
    Content,
    columns_of,
    content_of,
    is_data,
    is_number,
    is_sentence,
    is_text,
)
from .headings import Heading, heading_of, says_words
from .kinds import count_kinds
from .rows import Row

MOST_COLUMNS = 40

_ROWS_ABOVE_HEADER = 10
_ROWS_COMPARED = 8
_TITLE = re.compile(
    r"\b(?:words|word ?(?:list|pack)|hey robot"
    r"|wörter|wortliste|mots|palabras|woorden)\b",
    re.IGNORECASE,
)


def is_label(row: Row) -> bool:
    """Tell whether a row introduces those below it, as "Animals:" does."""
    return len(row.filled) == 1 and row.filled[0].endswith(":")


def named_header(rows: Sequence[Row]) -> int | None:
    """Return which row is a header by its words."""
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        if (
            row.listed
            or len(row.filled) > MOST_COLUMNS
            or any(map(is_number, row.cells))
        ):
            continue
        below = rows[index + 1 :]
        names = [heading_of(cell) for cell in row.filled]
        if len(names) >= GRID_SIZE and len(below) < GRID_SIZE:
            continue
        if {Heading.WORD, Heading.POINTS} <= set(names):
            return index
        # Further down, "word" and "score" are cards like any other.
        if (index > 1 and len(names) == 1) or any(
            len(r.filled) > 1 for r in rows[:index]
        ):
            continue
        if len(names) == 1:
            if says_words(row.filled[0]) and not is_label(row):
                return index
        elif _is_header(names, below):
            return index
    return None


def _is_header(names: Sequence[Heading], below: Sequence[Row]) -> bool:
    # "word 1, note 1" has its like below it.
    if below and names == [heading_of(cell) for cell in below[0].filled]:
        return False
    known = sum(map(bool, names))
    return (
        Heading.WORD in names
        or set(names) == {Heading.UNKNOWN, Heading.POINTS}
        or (known > 1 and 2 * known >= len(names) and len(below) >= GRID_SIZE)
    )


def stands_out(first: Row, rows: Sequence[Row]) -> bool:
    """Tell whether a row is a header by being unlike the columns below it."""
    if len(first.filled) < 2 or any(map(is_data, first.cells)):
        return False
    for cell, column in zip(first.cells, columns_of(rows), strict=False):
        content = content_of(column)
        if is_text(cell) and (
            content in {Content.DATA, Content.POINTS}
            or (content is Content.CATEGORIES and cell not in column)
            or (content is Content.SENTENCES and " " not in cell and cell.istitle())
            or (heading_of(cell) is Heading.OTHER is not heading_of(column[0]))
        ):
            return True
    return False


def possible_header(rows: Sequence[Row]) -> Row | None:
    """Return the first row if it reads as well as a header: "Country, Capital"."""
    # Sixteen words are a whole grid, with none to spare for a header.
    if len(rows) < 2 or sum(len(row.filled) for row in rows) <= GRID_SIZE:
        return None
    first, *rest = rows
    if first.listed or len(first.filled) < 2:
        return None
    recurs = any(
        cell and cell in column
        for cell, column in zip(first.cells, columns_of(rest), strict=False)
    )
    are_names = all(
        is_text(cell) and not is_sentence(cell) and not any(map(str.isdecimal, cell))
        for cell in first.filled
    )
    return first if are_names and not recurs else None


def possible_list_heading(rows: Sequence[Row]) -> Row | None:
    """Return a list's first row if it may name what the others are: "Animals"."""
    if len(rows) <= GRID_SIZE or (first := rows[0]).listed:
        return None
    is_one_word = first.text.strip().isalpha() and not first.text.islower()
    return first if is_one_word and count_kinds(first.filled) else None


def count_header_rows(rows: Sequence[Row]) -> int:
    """Return how many rows of words head columns of words: "Country, Capital"."""
    # A spreadsheet's merged cells, above the header, come out empty or repeated.
    is_merged = bool(rows) and len(set(rows[0].filled)) < len(rows[0].cells)
    if is_merged and _reads_as_header(rows[1:]):
        return 2
    return int(_reads_as_header(rows))


def _reads_as_header(rows: Sequence[Row]) -> bool:
    if not (first := possible_header(rows)) or len(first.filled) > MOST_COLUMNS:
        return False
    below = rows[1 : 1 + _ROWS_COMPARED]
    if _names_kinds(first) and not any(map(_names_kinds, below)):
        return True
    if len(below) < _ROWS_COMPARED:
        return False
    # A rule or a gap stands under it, and under no other row.
    gap, *gaps = (b.line - a.line for a, b in pairwise([first, *below]))
    set_apart = gap > max(gaps) and '"' not in first.text
    return set_apart or _is_set_in_capitals(first, rows[1:])


def _is_set_in_capitals(first: Row, rows: Sequence[Row]) -> bool:
    if first.text.isupper():
        return not any(row.text.isupper() for row in rows)
    # A phone gives any first line a capital, so the first column shows nothing.
    initials = ("".join(cell[:1] for cell in column) for column in columns_of(rows)[1:])
    return all(map(str.istitle, (cell[0] for cell in first.filled))) and any(
        map(str.islower, initials)
    )


def _names_kinds(row: Row) -> bool:
    kinds = count_kinds(row.filled[:MOST_COLUMNS])
    return kinds > 1 and 2 * kinds >= len(row.filled)


def has_title(rows: Sequence[Row]) -> bool:
    """Tell whether the first row is a lone text that stands out from the rest."""
    if len(rows) < 2 or len(rows[0].filled) > 1 or rows[0].listed or is_label(rows[0]):
        return False
    first, second, *rest = rows
    # Sixteen rows are a whole grid, with none to spare for a title.
    if len(rows) == GRID_SIZE and sum(map(is_text, second.cells)) == 1:
        return False
    text = first.filled[0]
    set_apart = bool(rest) and second.line - first.line > rest[0].line - second.line
    # One word beside an empty cell is rather a card whose points were left out.
    narrower = all(len(row.filled) > 1 for row in rows[1:]) and (
        len(first.cells) == 1 or " " in text
    )
    says_so = heading_of(text) is Heading.WORD or bool(_TITLE.search(text))
    return set_apart or narrower or second.listed or says_so
