"""Reads a pack file as people save or type it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
import re

from ..game import GRID_SIZE, Card, RefusedError
from .card_list import CardList
from .columns import MAX_WORD_LENGTH
from .entries import RawCard, raw_cards
from .layout import Layout, find_layout
from .lines import FileLine, decode, split_lines
from .rows import SAMPLE, Row, split_rows
from .settings import is_setting, read_settings
from .top_rows import is_label

MAX_HINT_LENGTH = 300
MAX_POINTS = 9
DEFAULT_POINTS = 2
MAX_PROBLEMS = 20

# These tell of a guess or a side effect, where the other problems tell of a mistake.
_NOTICES = {"pack_title_guessed", "pack_heading_unclear", "pack_hides_built_in"}
_LONGEST_QUOTATION = 60
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,3})(?:[.,]0*)?(?:[eE]\+0+)?")


@dataclass(frozen=True, slots=True)
class Problem:
    """Something to tell about a file; the error names the message."""

    file: str
    line: int | None
    error: RefusedError
    text: str = ""
    # The text gives no card because of it.
    left_out: bool = False

    @property
    def is_mistake(self) -> bool:
        """Whether the file needs mending."""
        return self.error.key not in _NOTICES


@dataclass(slots=True)
class PackFile:
    """What a file holds. If it cannot be played, its last problem says why."""

    # Even those of a pack that has too few.
    found: Sequence[Card] = ()
    language: str | None = None
    problems: list[Problem] = field(default_factory=list)
    # Lines that are plainly no cards: comments, headers, titles and labels.
    passed_over: list[Problem] = field(default_factory=list)
    layout: Layout = field(default_factory=Layout)

    @property
    def cards(self) -> Sequence[Card]:
        """The cards to play with, if there are enough."""
        return self.found if len(self.found) >= GRID_SIZE else ()


class _Findings:
    """Remarks on a file's lines: the first few in full, and a count of the rest."""

    def __init__(self, file: str, limit: int) -> None:
        self._file = file
        self._limit = limit
        self._listed: list[Problem] = []
        self._unlisted = 0

    def add(
        self,
        line: int | None,
        text: str,
        error: RefusedError,
        *,
        left_out: bool = False,
    ) -> None:
        if len(self._listed) < self._limit:
            quotation = " ".join(text[:_LONGEST_QUOTATION].split())
            # A traceback would keep the whole reader alive for as long as the problem.
            error = error.with_traceback(None)
            self._listed.append(Problem(self._file, line, error, quotation, left_out))
        else:
            self._unlisted += 1

    def problems(self) -> list[Problem]:
        listed = sorted(self._listed, key=lambda problem: problem.line or 0)
        if not self._unlisted:
            return listed
        more = RefusedError("pack_more_problems", count=self._unlisted)
        return [*listed, Problem(self._file, None, more)]


def read_pack(file: str, data: bytes) -> PackFile:
    """Read a pack's file, leaving out and reporting each bad row."""
    try:
        text = decode(data)
    except RefusedError as err:
        return PackFile(problems=[Problem(file, None, err.with_traceback(None))])
    return read_text(file, text)


def read_text(
    file: str, text: str, column: int | None = None, max_problems: int = MAX_PROBLEMS
) -> PackFile:
    """Read a pack's text, with its words in the given column if there is one."""
    try:
        settings = read_settings(text)
    except RefusedError as err:
        return PackFile(problems=[Problem(file, None, err.with_traceback(None))])
    problems, passed_over = _Findings(file, max_problems), _Findings(file, max_problems)
    for line, error in settings.mistakes.items():
        problems.add(line, "", error)

    def on_comment(line: FileLine) -> None:
        if not is_setting(line.text):
            passed_over.add(line.number, line.text, RefusedError("pack_comment"))

    rows = split_rows(split_lines(text), on_comment)
    sample = _sample(rows)
    chosen = settings.column if column is None else column
    layout = find_layout(sample, chosen, settings.ruled_out)
    _report_layout(sample, layout, problems, passed_over)
    cards = _cards(chain(sample[layout.top :], rows), layout, problems, passed_over)

    found = problems.problems()
    if len(cards) < GRID_SIZE:
        too_small = RefusedError("pack_too_small", count=len(cards))
        found.append(Problem(file, None, too_small))
    return PackFile(cards, settings.language, found, passed_over.problems(), layout)


def _sample(rows: Iterable[Row]) -> list[Row]:
    """Take the first rows, and fewer of them if they are very wide."""
    sample, cells = [], 0
    for row in islice(rows, SAMPLE):
        sample.append(row)
        if (cells := cells + len(row.cells)) > SAMPLE * GRID_SIZE:
            break
    return sample


def _report_layout(
    sample: Sequence[Row], layout: Layout, problems: _Findings, passed_over: _Findings
) -> None:
    for row in sample[: layout.top]:
        if layout.top_is_guessed and not is_label(row):
            title = RefusedError("pack_title_guessed")
            problems.add(row.line, row.text, title, left_out=True)
        else:
            passed_over.add(row.line, row.text, RefusedError("pack_heading"))
    if first := layout.possible_header:
        problems.add(first.line, first.text, RefusedError("pack_heading_unclear"))
    if layout.is_unclear:
        name = layout.choices.get(layout.word, "")[:MAX_WORD_LENGTH]
        error = RefusedError("pack_column_guessed", column=layout.word, name=name)
        problems.add(
            None, "", error if layout.word else RefusedError("pack_all_columns")
        )


def _cards(
    rows: Iterable[Row], layout: Layout, problems: _Findings, passed_over: _Findings
) -> CardList:
    cards = CardList()
    for row in rows:
        if row.cells == layout.header or is_label(row):
            passed_over.add(row.line, row.text, RefusedError("pack_heading"))
            continue
        for raw in raw_cards(row, layout):
            try:
                card = _card(raw)
            except RefusedError as err:
                problems.add(row.line, raw.word or row.text, err, left_out=True)
                continue
            if not cards.add(card):
                repeated = RefusedError("duplicate_word", word=card.word)
                problems.add(row.line, card.word, repeated, left_out=True)
    return cards


def _card(raw: RawCard) -> Card:
    if raw.overflows:
        raise RefusedError("pack_extra_cells")
    if not raw.word:
        raise RefusedError("pack_missing_word")
    if len(raw.word) > MAX_WORD_LENGTH:
        raise RefusedError("too_long", field="word", limit=MAX_WORD_LENGTH)
    if not any(map(str.isalnum, raw.word)):
        raise RefusedError("not_a_word", word=raw.word)
    if len(raw.hint) > MAX_HINT_LENGTH:
        raise RefusedError("too_long", field="hint", limit=MAX_HINT_LENGTH)
    number = _WHOLE_NUMBER.fullmatch(raw.points or str(DEFAULT_POINTS))
    if not number or not 1 <= (points := int(number[1])) <= MAX_POINTS:
        raise RefusedError("out_of_range", field="points", low=1, high=MAX_POINTS)
    return Card(raw.word, points, raw.hint or None)
