"""Time reading and dealing. Run it as `python -m benchmarks.packs`."""

from collections.abc import Callable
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


def main() -> None:
    """Print the times."""
    for name, row in ROWS.items():
        half, whole = (
            milliseconds(partial(read_pack, "big.csv", file_of(row, size)))
            for size in (MAX_PACK_BYTES // 2, MAX_PACK_BYTES)
        )
        print(f"Reading {name}: 0.5 MB {half:.0f} ms, 1 MB {whole:.0f} ms")

    related, random = load_referee("en").related, Random(0)
    huge = read_pack("big.csv", file_of("thing{},1\n", MAX_PACK_BYTES)).cards
    time = milliseconds(partial(draw_grid, huge, set(), related, random))
    print(f"Dealing from 1 MB of one value: {time:.0f} ms")

    open_classic = partial(Library(Path("no own packs")).open, "classic")
    print(f"Opening classic: {milliseconds(open_classic):.0f} ms")
    cards = open_classic()[1]
    for left in (len(cards), 48):
        dealt = {card.key for card in cards[left:]}
        time = milliseconds(partial(draw_grid, cards, dealt, related, random))
        print(f"Dealing from classic with {left} cards left: {time:.0f} ms")


if __name__ == "__main__":
    main()
