"""Resident memory, as Linux counts it; and sizes on disk and on the wire."""

import gc
from importlib import import_module
from mmap import PAGESIZE
from pathlib import Path
import re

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


def _resident() -> float:
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * PAGESIZE / 1e6


async def _play(house: House, language: str) -> None:
    # Nothing on this board is said in the Pocket Robot's answer, so every turn misses.
    await house.deal(USUAL_TURNS, language=language, seed=1)


async def _memory(house: House) -> list[Row]:
    # A household has these, and numpy with them, by way of default_config.
    for name in ("assist_pipeline", "camera", "stream"):
        import_module(f"homeassistant.components.{name}")
    before = _resident()
    await house.install()
    rows: list[Row] = [("Installed, with no game", _resident() - before, None, "MB")]
    await _play(house, "en")
    rows.append(
        ("English with the Pocket Robot, code included", _resident() - before, 50, "MB")
    )
    size = house.saved("game").stat().st_size / 1e3
    await _play(house, "de")
    rows.append(("After a game in German too", _resident() - before, 50, "MB"))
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
        ("The integration's folder", folder, 20, "MB"),
        *(
            (f"{what}, gzipped", _download(names), 40, "KB")
            for what, names in _SCREENS.items()
        ),
    ]
