"""Tells from its cells what a table's column holds."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest
import re

from .rows import Row

MAX_WORD_LENGTH = 40

_MOST_WORDS_ON_A_CARD = 3
_NUMBER = re.compile(r"[-+]?\d++(?:[.,]\d+)?(?:[eE][-+]\d+)?")
_POINTS = re.compile(r"\+?[1-9](?:[.,]0*)?(?:[eE]\+0+)?")
# A date, a time, an address or a price.
_DATA = re.compile(r"\d{1,4}[-/.:]\d{1,2}\b|[^\s@]++@\w|https?:|[$€£]\d|\d++ ?[%€]")


class Content(Enum):
    """What most of a column's cells are."""

    WORDS = auto()
    POINTS = auto()
    QUESTIONS = auto()
    # The same few texts again and again, such as "easy" and "hard".
    CATEGORIES = auto()
    SENTENCES = auto()
    DATA = auto()
    LITTLE = auto()


def is_number(cell: str) -> bool:
    """Return whether a cell is a number."""
    return bool(_NUMBER.fullmatch(cell))


def is_question(cell: str) -> bool:
    """Return whether a cell could be a hint."""
    return cell.endswith("?")


def is_text(cell: str) -> bool:
    """Return whether a cell holds something other than a number or a question."""
    return bool(cell) and not is_number(cell) and not is_question(cell)


def is_data(cell: str) -> bool:
    """Return whether a cell is a number, a date or the like."""
    return is_number(cell) or bool(_DATA.match(cell))


def is_sentence(cell: str) -> bool:
    """Return whether a cell is longer than cards usually are."""
    return len(cell) > MAX_WORD_LENGTH or cell.count(" ") >= _MOST_WORDS_ON_A_CARD


def columns_of(rows: Sequence[Row]) -> list[tuple[str, ...]]:
    """Return the cells of each column."""
    return list(zip_longest(*(row.cells for row in rows), fillvalue=""))


def content_of(column: Sequence[str]) -> Content:
    """Return what a column holds."""
    cells = [cell for cell in column if cell]
    distinct = len(set(cells))

    def most(count: int) -> bool:
        return 2 * count > len(cells)

    if 2 * len(cells) <= len(column):
        return Content.LITTLE
    # A column that counts the rows has no number twice.
    if most(sum(bool(_POINTS.fullmatch(c)) for c in cells)) and not (
        distinct == len(cells) > 1
    ):
        return Content.POINTS
    if most(sum(map(is_data, cells))):
        return Content.DATA
    if most(sum(map(is_question, cells))):
        return Content.QUESTIONS
    if most(sum(map(is_sentence, cells))):
        return Content.SENTENCES
    return Content.WORDS if most(distinct) else Content.CATEGORIES
