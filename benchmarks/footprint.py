"""Memory, as Python's heap after collection; and sizes on disk and on the wire."""

import gc
from pathlib import Path
import re
import tracemalloc

from tests.rig import INTEGRATION

from .house import USUAL_TURNS, House, in_a_house
from .report import Row

_WWW = INTEGRATION / "www"
_IMPORT = re.compile(r'(?:from|import)"\./([^"]+)"')
_SCREENS = {
    "Every dashboard, with no card": ["loader"],
    "The card": ["loader", "card", "en"],
    "The panel": ["loader", "panel", "en"],
    "A guest's page": ["guest", "en"],
}


def _heap() -> float:
    gc.collect()
    return tracemalloc.get_traced_memory()[0] / 1e6


async def _memory(house: House) -> list[Row]:
    tracemalloc.start()
    await house.install()
    await house.deal(USUAL_TURNS)
    rows: list[Row] = [
        ("English play with the Pocket Robot, code included", _heap(), 30, "MB")
    ]
    await house.admit_robot()
    packs = (await house.act("get_packs"))["packs"]
    for language in sorted({pack["language"] for pack in packs} - {"en"}):
        before = _heap()
        await house.deal(USUAL_TURNS, language=language)
        rows.append((f"A further language: {language}", _heap() - before, 30, "MB"))
    tracemalloc.stop()
    await house.deal(USUAL_TURNS)
    size = house.saved("game").stat().st_size / 1e3
    return [*rows, (f"A saved game of {USUAL_TURNS} turns", size, None, "KB")]


def _with_imports(file: Path) -> set[Path]:
    imported = _IMPORT.findall(file.read_text("utf-8"))
    return {file}.union(*(_with_imports(_WWW / name) for name in imported))


def _download(names: list[str]) -> float:
    files = {
        file
        for name in names
        for entry in _WWW.glob(f"{name}-*.gz")
        for file in _with_imports(entry.with_suffix(""))
    }
    return sum(Path(f"{file}.gz").stat().st_size for file in files) / 1e3


def measure() -> list[Row]:
    """Return ours, the goal and the unit."""
    shipped = (p for p in INTEGRATION.rglob("*.*") if "__pycache__" not in p.parts)
    folder = sum(path.stat().st_size for path in shipped) / 1e6
    return [
        *in_a_house(_memory),
        ("The integration's folder", folder, 6, "MB"),
        *(
            (f"{what}, gzipped", _download(names), 40, "KB")
            for what, names in _SCREENS.items()
        ),
    ]
