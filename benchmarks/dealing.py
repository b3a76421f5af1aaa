"""Starting a game, beside the durable writes of the same bytes that it cannot avoid."""

from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from tests.rig import INTEGRATION

from .house import House, in_a_house
from .report import Row, milliseconds

_SAMPLES = 30


def _write_tenfold_pack(house: House, size: int) -> None:
    table = (INTEGRATION / "referee/data/en/words.txt").read_text("utf-8").split("\n")
    words = [word for line in table if (word := line.partition(" ")[0]).isalpha()]
    rows = (f"{w},{i % 3 + 1}" for i, w in enumerate(Random(0).sample(words, size)))
    folder = Path(house.hass.config.path("hey_robot", "packs"))
    folder.mkdir(parents=True)
    (folder / "tenfold.csv").write_text("\n".join(["word,points", *rows]), "utf-8")


async def _compare(house: House, what: str, pack: str) -> Row:
    async def floor() -> None:
        for data in files:
            await house.write_durably(data)

    ours, floors = [], []
    for _ in range(_SAMPLES):
        ours.append(await milliseconds(partial(house.deal, pack=pack)))
        if not what.endswith("history"):
            await house.act("delete_history")
        names = ("game", "dealt", "history")
        files = [house.saved(name).read_bytes() for name in names]
        floors.append(await milliseconds(floor))
    return what, median(ours), median(floors)


async def _measure(house: House) -> list[Row]:
    await house.install()
    await house.admit_robot()
    usual = len((await house.act("get_pack", pack="classic"))["cards"])
    await house.hass.async_add_executor_job(_write_tenfold_pack, house, 10 * usual)
    rows: list[Row] = [
        (
            "The first deal, which loads the referee",
            await milliseconds(house.deal),
            None,
        ),
        await _compare(house, f"From {usual:,} cards", "classic"),
        await _compare(house, f"From {10 * usual:,} cards", "tenfold"),
    ]
    await house.fill_history()
    return [
        *rows,
        await _compare(house, f"From {usual:,} cards, full history", "classic"),
    ]


def measure() -> list[Row]:
    """Return ours and the floor."""
    return in_a_house(_measure)
