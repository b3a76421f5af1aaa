"""Takes the cards out of a pack's rows, as they are written and not yet checked."""

from collections.abc import Iterator
import re
from typing import NamedTuple

from .columns import is_number, is_question
from .layout import ALL_COLUMNS, Layout
from .rows import Row, tidy

_LONGEST_WITH_POINTS = 80
# Between two digits, as in "2:1", a comma or a colon belongs to the word.
_MARKED_POINTS = re.compile(r"(.+)(?:[;=(]|(?<!\d)[,:]|[,:] | [-–] ) ?(\d)\)?")
_SPACED_POINTS = re.compile(r"(.+) (\d)")
_THOUSANDS = re.compile(r"\d,\d{3}\b")


class RawCard(NamedTuple):
    """A card as it is written."""

    word: str
    points: str = ""
    hint: str = ""
    # Its row has cells that belong to no column.
    overflows: bool = False


def raw_cards(row: Row, layout: Layout) -> Iterator[RawCard]:
    """Yield the cards of one row."""
    if layout.word == ALL_COLUMNS:
        yield from _side_by_side(row)
    elif row.continued:
        return
    elif layout.is_list or (len(row.cells) == 1 and layout.word == 1):
        yield _in_a_list(row, layout)
    else:
        yield _in_a_table(row, layout)


def _in_a_table(row: Row, layout: Layout) -> RawCard:
    word, points, hint = (
        "".join(row.cells[at - 1 : at]) if at else ""
        for at in (layout.word, layout.points, layout.hint)
    )
    if layout.header and not layout.top_is_guessed:
        return RawCard(word, points, hint, any(row.cells[len(layout.header) :]))
    # Where hints are few, they are known by their question mark.
    hint = next(filter(is_question, row.cells[layout.word :]), hint)
    return RawCard(word, "" if points == hint else points, hint)


def _in_a_list(row: Row, layout: Layout) -> RawCard:
    word, *rest = row.filled
    if not rest:
        return _with_points(word, layout)
    if _THOUSANDS.search(row.text) is None:
        if is_question(rest[0]):
            return RawCard(word, hint=rest[0])
        if is_number(rest[0]):
            return RawCard(word, rest[0], next(filter(is_question, rest), ""))
    if "\t" in row.text.strip() or "," not in row.text:
        return RawCard(word, overflows=True)
    # "Earth, Wind & Fire"
    return _with_points(tidy(row.text.strip(" ,")), layout)


def _with_points(text: str, layout: Layout) -> RawCard:
    """Read "lighthouse (3)" and its like as a word and its points."""
    if len(text) <= _LONGEST_WITH_POINTS and text.removesuffix(")")[-1:].isdecimal():
        both = _MARKED_POINTS.fullmatch(text)
        if not both and layout.points_after_space:
            both = _SPACED_POINTS.fullmatch(text)
        if both:
            return RawCard(both[1].strip(), both[2])
    return RawCard(text)


def _side_by_side(row: Row) -> Iterator[RawCard]:
    """Yield each word of a row, with the digit after it as its points."""
    cells = list(filter(None, row.cells[: -row.cut])) if row.cut else row.filled
    for index, cell in enumerate(cells):
        if not ((index or row.continued) and _is_digit(cell)):
            after = "".join(cells[index + 1 : index + 2])
            yield RawCard(cell, after if _is_digit(after) else "")


def _is_digit(cell: str) -> bool:
    return len(cell) == 1 and cell.isdecimal()
