"""Works out which cells of a pack are words, points and hints."""

from collections import Counter
from collections.abc import Iterator, Sequence
import re
from typing import NamedTuple

from ..game import GRID_SIZE
from .rows import Row

_HEADINGS = {
    "word": re.compile(
        r"words?|w[oö]rt(er)?|begriffe?|mots?|palabras?|woord(en)?|parol[ae]"
    ),
    "points": re.compile(r"points?|pts|score|value|punkte?|puntos?|punt(en|i)"),
    "hint": re.compile(r"hints?|tipp?s?|hinweis|indice|pista|suggerimento"),
}
_TITLE = re.compile(
    r"\b(?:words|word ?list|pack|hey robot|wörter|wortliste|mots|palabras|woorden)\b",
    re.IGNORECASE,
)
_ROWS_ABOVE_HEADER = 10
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
# Between two digits, as in "2:1", a comma or a colon belongs to the word.
_MARKED_POINTS = re.compile(r"(.+)(?:[;=(]|(?<!\d)[,:]|[,:] | [-–] ) ?(\d)\)?")
_SPACED_POINTS = re.compile(r"(.+) (\d)")


class RawCard(NamedTuple):
    """A card as it is written, not yet checked."""

    line: int
    word: str
    points: str = ""
    hint: str = ""
    # Its row runs on past the header's last column.
    overflows: bool = False


def find_entries(rows: Sequence[Row], name: str) -> Iterator[RawCard]:
    """Yield the entries of the pack with this name, without titles and headers."""
    start = _header_index(rows)
    if start is not None and len(rows[start].filled) > 1:
        return _under_header(rows[start], rows[start + 1 :])
    body = [
        row for row in rows[0 if start is None else start + 1 :] if not _is_label(row)
    ]
    if start is None and _has_title(body, name):
        del body[0]
    if _is_running_text(body):
        return (entry for row in body for entry in _along(row))
    return _without_header(body)


def _column_name(cell: str) -> str | None:
    name = cell.partition("(")[0].strip(" :*").lower()
    return next(
        (key for key, names in _HEADINGS.items() if names.fullmatch(name)), None
    )


def _header_index(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        if (
            row.listed
            or len(row.filled) >= GRID_SIZE
            or any(map(_NUMBER.fullmatch, row.cells))
        ):
            continue
        names = set(map(_column_name, row.filled))
        if {"word", "points"} <= names:
            return index
        # Further down, "word" and "score" are cards like any other.
        at_top = index == 0 or (index == 1 and len(rows[0].filled) == 1)
        if at_top and ("word" in names or names == {None, "points"}):
            return index
    return None


def _is_label(row: Row) -> bool:
    """Tell whether a row introduces those below it, as "Animals:" does."""
    return len(row.filled) == 1 and row.filled[0].endswith(":")


def _has_title(rows: Sequence[Row], name: str) -> bool:
    """Tell whether the first row is a lone text that stands out from the rest."""
    if len(rows) < 2 or len(rows[0].filled) > 1 or rows[0].listed:
        return False
    first, second, *rest = rows
    text = first.filled[0]
    set_apart = bool(rest) and second.line - first.line > rest[0].line - second.line
    # One word beside an empty cell is rather a card whose points were left out.
    narrower = all(len(row.filled) > 1 for row in rows[1:]) and (
        len(first.cells) == 1 or " " in text
    )
    return (
        set_apart
        or narrower
        or second.listed
        or bool(_TITLE.search(text))
        or text.casefold() == name.casefold()
    )


def _under_header(header: Row, rows: Sequence[Row]) -> Iterator[RawCard]:
    names = [_column_name(cell) for cell in header.cells]
    columns = {name: names.index(name) for name in _HEADINGS if name in names}
    columns.setdefault("word", _first_text_column(rows))
    for row in rows:
        if row.cells != header.cells and not _is_label(row):
            overflows = any(row.cells[len(names) :])
            yield _entry(row, columns)._replace(overflows=overflows)


def _without_header(rows: Sequence[Row]) -> Iterator[RawCard]:
    word = _first_text_column(rows)
    points = next(iter(_points_columns(rows)), word + 1)
    columns = {"word": word, "points": points, "hint": max(word, points) + 1}
    spaced = sum(bool(_SPACED_POINTS.fullmatch(row.filled[0])) for row in rows)
    # "Toy Story 3" is a word, unless the list as a whole is written that way.
    forms = [_MARKED_POINTS, *([_SPACED_POINTS] if 2 * spaced > len(rows) else [])]
    for row in rows:
        entry = _entry(row, columns)
        if len(row.filled) == 1 and row.filled[0] != entry.points:
            yield _in_one_cell(row, forms)
        elif _is_question(entry.points):
            yield RawCard(row.line, entry.word, hint=entry.points)
        else:
            yield entry if _is_question(entry.hint) else entry._replace(hint="")


def _in_one_cell(row: Row, forms: Sequence[re.Pattern[str]]) -> RawCard:
    """Read "lighthouse (3)" and its like as a word and its points."""
    text = row.filled[0]
    for form in forms:
        if both := form.fullmatch(text):
            return RawCard(row.line, both[1].strip(), both[2])
    return RawCard(row.line, text)


def _entry(row: Row, columns: dict[str, int]) -> RawCard:
    cells = {name: row.cells[at] for name, at in columns.items() if at < len(row.cells)}
    word, points, hint = (cells.get(name, "") for name in _HEADINGS)
    return RawCard(row.line, word, points, hint)


def _is_question(cell: str) -> bool:
    return cell.endswith("?")


def _is_text(cell: str) -> bool:
    return bool(cell) and not _NUMBER.fullmatch(cell) and not _is_question(cell)


def _first_text_column(rows: Sequence[Row]) -> int:
    texts = Counter(
        index for row in rows for index, cell in enumerate(row.cells) if _is_text(cell)
    )
    return min((index for index in texts if 2 * texts[index] > len(rows)), default=0)


def _points_columns(rows: Sequence[Row]) -> list[int]:
    """Return the columns of mostly small numbers. One that counts the rows is not."""
    numbers: dict[int, list[str]] = {}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if _NUMBER.fullmatch(cell):
                numbers.setdefault(index, []).append(cell)
    return [
        index
        for index, cells in sorted(numbers.items())
        if 2 * len(cells) > len(rows) and len(set(cells)) < len(cells)
    ]


def _is_running_text(rows: Sequence[Row]) -> bool:
    """Tell whether words stand side by side: on one long line, say, or as a grid."""
    counts = [sum(map(_is_text, row.cells)) for row in rows]
    if 2 * sum(count for count in counts if count > 1) <= sum(counts):
        return False
    return len(rows) < GRID_SIZE or not _points_columns(rows)


def _along(row: Row) -> Iterator[RawCard]:
    """Yield each word of a row, with the digit after it as its points."""
    cells = row.filled
    for index, cell in enumerate(cells):
        if not (index and _is_digit(cell)):
            after = "".join(cells[index + 1 : index + 2])
            yield RawCard(row.line, cell, after if _is_digit(after) else "")


def _is_digit(cell: str) -> bool:
    return len(cell) == 1 and cell.isdecimal()
