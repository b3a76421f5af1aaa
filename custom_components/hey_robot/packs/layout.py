"""Works out from a pack's first rows which of its cells are words, points and hints."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
import re
from statistics import mode

from ..game import GRID_SIZE
from .columns import Content, columns_of, content_of, is_sentence, is_text
from .headings import Heading, heading_of
from .rows import Row
from .top_rows import (
    MOST_COLUMNS,
    count_header_rows,
    has_title,
    is_label,
    named_header,
    possible_header,
    possible_list_heading,
    stands_out,
)

# In place of a column's number: every cell is a card.
ALL_COLUMNS = 0

# Fewer columns of words are rather a word with its translation or its category.
_NARROWEST_BLOCK = 4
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


def find_layout(
    rows: Sequence[Row], chosen: int | None, ruled_out: Collection[int]
) -> Layout:
    """Return the layout, with the words in the chosen column if there is one."""
    named = named_header(rows)
    if named is not None and len(rows[named].filled) > 1:
        return _table(rows, named + 1, rows[named].cells, chosen, ruled_out)
    guessed = named is None and has_title(rows)
    top = int(guessed) if named is None else named + 1
    body = [row for row in rows[top:] if not is_label(row)]
    headed = count_header_rows(body) if named is None else 0
    if chosen == ALL_COLUMNS or (not chosen and _is_running_text(body[headed:])):
        if headed:
            top, guessed, body = rows.index(body[headed]), True, body[headed:]
        choices = _choices(columns_of(body)) if len(body) >= GRID_SIZE else {}
        is_table = bool(choices) or len({len(row.filled) for row in body}) == 1
        is_open = is_table and named is None and not headed
        possible = possible_header(body) if is_open else None
        return Layout(
            top, (), guessed, ALL_COLUMNS, choices=choices, possible_header=possible
        )
    if 2 * sum(len(row.filled) == 1 for row in body) >= len(body):
        spaced = sum(bool(_SPACED_POINTS.fullmatch(row.filled[0])) for row in body)
        # "Toy Story 3" is a word, unless the list as a whole is written that way.
        return Layout(
            top,
            (),
            guessed,
            is_list=True,
            points_after_space=2 * spaced > len(body),
            possible_header=None if top else possible_list_heading(body),
        )
    if headed or stands_out(body[0], body[1:]):
        header = body[max(headed - 1, 0)]
        top = rows.index(header) + 1
        return _table(rows, top, header.cells, chosen, ruled_out, guessed=True)
    return _table(rows, top, (), chosen, ruled_out, guessed=guessed)


def _is_running_text(rows: Sequence[Row]) -> bool:
    """Tell whether words stand side by side: on one long line, say, or as a grid."""
    counts = [sum(map(is_text, row.cells)) for row in rows]
    if 2 * sum(count for count in counts if count > 1) <= sum(counts):
        return False
    if len(rows) < GRID_SIZE or max(counts) > MOST_COLUMNS:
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
    columns = columns_of(body)[:MOST_COLUMNS]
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
        possible_header=None if is_headed else possible_header(body),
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
        for at, column in enumerate(columns[:MOST_COLUMNS], 1)
        if any(map(is_text, column))
    }
    return choices if len(choices) > 1 else {}
