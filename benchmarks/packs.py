"""Time reading and dealing at their worst: files at the limit, and a spent pack."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

from custom_components.hey_robot.packs import (
    MAX_PACK_BYTES,
    Library,
    draw_grid,
    read_pack,
)
from custom_components.hey_robot.referee import load_referee

from .report import Row

ROWS = {
    "distinct words": "thing{},2\n",
    "one letter, repeated": "a\n",
    "one line": "thing{},",
    "open quotation marks": '"thing{}\n',
    "one word": "a",
}


def milliseconds(job: Callable[[], object]) -> float:
    """Return the processor time that a job takes."""
    start = process_time()
    job()
    return 1000 * (process_time() - start)


def file_of(row: str, size: int) -> bytes:
    """Return a file of this size, made of numbered copies of a row."""
    return "".join(map(row.format, range(size))).encode()[:size]


def measure() -> Iterator[Row]:
    """Yield what was done, and its time."""
    for name, row in ROWS.items():
        half, whole = (
            milliseconds(partial(read_pack, "big.csv", file_of(row, size)))
            for size in (MAX_PACK_BYTES // 2, MAX_PACK_BYTES)
        )
        yield f"Reading 0.5 MB: {name}", half
        yield f"Reading 1 MB: {name}", whole

    related, random = load_referee("en").related, Random(0)
    huge = read_pack("big.csv", file_of("thing{},1\n", MAX_PACK_BYTES)).cards
    time = milliseconds(partial(draw_grid, huge, set(), related, random))
    yield "Dealing from 1 MB of one value", time

    open_classic = partial(Library(Path("no own packs")).open, "classic")
    yield "Opening classic", milliseconds(open_classic)
    cards = open_classic()[1]
    for left in (len(cards), 48):
        dealt = {card.key for card in cards[left:]}
        time = milliseconds(partial(draw_grid, cards, dealt, related, random))
        yield f"Dealing from classic with {left} cards left", time
