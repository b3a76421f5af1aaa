"""Print every figure beside its baseline or goal. Run it with scripts/benchmark."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import monotonic

from .report import CAPTURE_RATES, HOST_COLUMNS, measure_part, print_table

_ROW = ("What", "Ours", "Baseline", "Unit")
_WITH_GOAL = ("What", "Ours", "Goal", "Unit")
# Each part is a module whose `measure()` returns rows for these columns.
_PARTS = {
    "turns": (
        "A turn, median ms",
        "Ours",
        "Floor: robot + write",
        "Ours / floor",
        "Socket round trip",
        "Ours / (floor + round trip)",
    ),
    "fan_out": (
        "A move reaching every guest, ms",
        "Ours",
        "Write + bare broadcast",
        "Goal",
    ),
    "set_up": _WITH_GOAL,
    "footprint": _WITH_GOAL,
    "picture": _WITH_GOAL,
    "dealing": ("Dealing, median ms", "Ours", "Its durable writes"),
    "packs": ("Processor time, ms", "Ours"),
    "stalls": ("The longest event-loop block, ms", "Ours", "Goal"),
    "referee": _ROW,
    "pocket": _ROW,
    "host": HOST_COLUMNS,
    "fairness": (
        "Starting team's wins in % (fair: 50), or co-op score, by capture rate",
        *(f"{rate:.0%}" for rate in CAPTURE_RATES),
    ),
}


def main() -> None:
    """Run the parts one by one, each in a fresh process so that none warms another."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=_PARTS)
    start = monotonic()
    for part in parser.parse_args().parts or _PARTS:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            rows = process.submit(measure_part, part).result()
        print_table(part, _PARTS[part], rows)
    print(f"Measured in {monotonic() - start:.0f} s.")


if __name__ == "__main__":
    main()
