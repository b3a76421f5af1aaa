"""Works out from a pack's first rows which of its cells are words, points and hints."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
import re
from statistics import mode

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
from .rows import Row

# In place of a column's number: every cell is a card.
ALL_COLUMNS = 0

_ROWS_ABOVE_HEADER = 10
_MOST_COLUMNS = 40
# Fewer columns of words are rather a word with its translation or its category.
_NARROWEST_BLOCK = 4
_TITLE = re.compile(
    r"\b(?:words|word ?(?:list|pack)|hey robot"
    r"|wörter|wortliste|mots|palabras|woorden)\b",
    re.IGNORECASE,
)
_SPACED_POINTS = re.compile(r".+ \d")


@dataclass(frozen=True, slots=True)
class Layout:
    """Where a pack's cards are. Columns are counted from 1."""

    # How many rows stand above the cards, and the last of them if it is a header.
    top: int = 0
    header: Sequence[str] = ()
    # The top row has only its looks against it, so it may have been meant as a card.
    top_is_guessed: bool = False
    word: int = 1
    points: int | None = None
    hint: int | None = None
    # Most rows are a single cell, in which a comma or a digit needs a closer look.
    is_list: bool = False
    points_after_space: bool = False
    # The heading or first cell of each column that could be chosen for the words.
    choices: dict[int, str] = field(default_factory=dict)
    is_unclear: bool = False
    # The first row of cards, if nothing shows that it is not a header.
    possible_header: Row | None = None


def is_label(row: Row) -> bool:
    """Tell whether a row introduces those below it, as "Animals:" does."""
    return len(row.filled) == 1 and row.filled[0].endswith(":")


def find_layout(
    rows: Sequence[Row], chosen: int | None, ruled_out: Collection[int]
) -> Layout:
    """Return the layout, with the words in the chosen column if there is one."""
    named = _named_header(rows)
    if named is not None and len(rows[named].filled) > 1:
        return _table(rows, named + 1, rows[named].cells, chosen, ruled_out)
    guessed = named is None and _has_title(rows)
    top = int(guessed) if named is None else named + 1
    body = [row for row in rows[top:] if not is_label(row)]
    if chosen == ALL_COLUMNS or (not chosen and _is_running_text(body)):
        choices = _choices(columns_of(body)) if len(body) >= GRID_SIZE else {}
        is_table = bool(choices) or len({len(row.filled) for row in body}) == 1
        possible = _possible_header(body) if is_table and named is None else None
        return Layout(
            top, (), guessed, ALL_COLUMNS, choices=choices, possible_header=possible
        )
    if 2 * sum(len(row.filled) == 1 for row in body) >= len(body):
        spaced = sum(bool(_SPACED_POINTS.fullmatch(row.filled[0])) for row in body)
        # "Toy Story 3" is a word, unless the list as a whole is written that way.
        return Layout(
            top, (), guessed, is_list=True, points_after_space=2 * spaced > len(body)
        )
    if _stands_out(body[0], body[1:]):
        top = rows.index(body[0]) + 1
        return _table(rows, top, body[0].cells, chosen, ruled_out, guessed=True)
    return _table(rows, top, (), chosen, ruled_out, guessed=guessed)


def _named_header(rows: Sequence[Row]) -> int | None:
    """Return which row is a header by its words."""
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        if (
            row.listed
            or len(row.filled) > _MOST_COLUMNS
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


def _stands_out(first: Row, rows: Sequence[Row]) -> bool:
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


def _possible_header(rows: Sequence[Row]) -> Row | None:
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


def _has_title(rows: Sequence[Row]) -> bool:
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


def _is_running_text(rows: Sequence[Row]) -> bool:
    """Tell whether words stand side by side: on one long line, say, or as a grid."""
    counts = [sum(map(is_text, row.cells)) for row in rows]
    if 2 * sum(count for count in counts if count > 1) <= sum(counts):
        return False
    if len(rows) < GRID_SIZE or max(counts) > _MOST_COLUMNS:
        return True
    contents = set(map(content_of, columns_of(rows)))
    if not contents <= {Content.WORDS, Content.LITTLE}:
        return False
    # A table's rows are equally long.
    usual = mode(counts)
    return usual == 1 or 2 * counts.count(usual) <= len(counts)


def _table(
    rows: Sequence[Row],
    top: int,
    header: Sequence[str],
    chosen: int | None,
    ruled_out: Collection[int],
    *,
    guessed: bool = False,
) -> Layout:
    body = [row for row in rows[top:] if not is_label(row) and not row.continued]
    columns = columns_of(body)[:_MOST_COLUMNS]
    contents = dict(enumerate(map(content_of, columns), 1))
    names = dict(enumerate(map(heading_of, header), 1))

    def first(wanted: Heading | Content) -> int | None:
        kinds = names if isinstance(wanted, Heading) else contents
        return next((at for at, kind in kinds.items() if kind is wanted), None)

    is_headed = bool(header) or (top > 0 and not guessed)
    candidates = _word_columns(names, contents, ruled_out)
    word = candidates[0] if chosen is None else chosen
    is_unclear = chosen is None and len(candidates) > 1
    if header and not guessed:
        points, hint = first(Heading.POINTS), first(Heading.HINT)
    else:
        points, hint = first(Content.POINTS), first(Content.QUESTIONS)
        is_unclear = is_unclear and not points
        if is_unclear and not header and _is_block(columns, candidates):
            word = ALL_COLUMNS
    return Layout(
        top,
        header,
        guessed,
        word,
        None if points == word else points,
        None if hint == word else hint,
        choices=_choices(columns, header),
        is_unclear=is_unclear,
        possible_header=None if is_headed else _possible_header(body),
    )


def _word_columns(
    names: dict[int, Heading], contents: dict[int, Content], ruled_out: Collection[int]
) -> list[int]:
    """Return the columns that are equally likely to hold the words; at least one."""

    def likelihood(at: int) -> tuple[int, ...]:
        name, content = names.get(at, Heading.UNKNOWN), contents.get(at)
        is_other = name in {Heading.POINTS, Heading.HINT, Heading.OTHER}
        possible = not is_other and at not in ruled_out
        has_text = content in {Content.WORDS, Content.SENTENCES, Content.CATEGORIES}
        return (
            name is Heading.WORD,
            possible and content is Content.WORDS,
            possible and has_text,
            has_text,
            name,
        )

    columns = sorted({1, *names, *contents})
    best = max(map(likelihood, columns))
    return [at for at in columns if likelihood(at) == best]


def _is_block(columns: Sequence[Sequence[str]], of_words: Sequence[int]) -> bool:
    """Tell a block of cards from a word with its forbidden words, which recur."""
    cells = [cell.casefold() for column in columns for cell in column if cell]
    return (
        len(of_words) == sum(map(any, columns)) >= _NARROWEST_BLOCK
        and len(set(cells)) > 0.98 * len(cells)
        and not any(map(is_sentence, cells))
    )


def _choices(
    columns: Sequence[Sequence[str]], header: Sequence[str] = ()
) -> dict[int, str]:
    choices = {
        at: "".join(header[at - 1 : at]) or next(filter(None, column))
        for at, column in enumerate(columns[:_MOST_COLUMNS], 1)
        if any(map(is_text, column))
    }
    return choices if len(choices) > 1 else {}
