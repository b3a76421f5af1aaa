"""Times work, and prints rows as Markdown tables."""

from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module
from time import perf_counter

type Row = Sequence[str | float | None]
type Work = Callable[[], Awaitable[object]]

CAPTURE_RATES = (0.4, 0.55, 0.7, 0.85, 0.95)
HOST_COLUMNS = (
    "Cases",
    "Questions",
    "Played at once, %",
    "After one yes, %",
    "Other things",
    "Cost the turn, %",
    "Asked about, %",
    "95th percentile, ms",
)


async def milliseconds(work: Work) -> float:
    """Time one call by the clock on the wall."""
    start = perf_counter()
    await work()
    return 1000 * (perf_counter() - start)


def measure_part(part: str) -> list[Row]:
    """Return the rows of one of this folder's modules."""
    return list(import_module(f"benchmarks.{part}").measure())


def print_table(title: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    """Print rows under a heading."""
    lines = [
        f"| {' | '.join(map(_cell, row))} |"
        for row in (columns, ["---"] * len(columns), *rows)
    ]
    heading = title.replace("_", "-").capitalize()
    print(f"## {heading}\n", *lines, "", sep="\n", flush=True)


def _cell(value: str | float | None) -> str:
    if isinstance(value, float):
        return f"{value:,.{2 if value < 10 else 1}f}"
    return "" if value is None else str(value)
