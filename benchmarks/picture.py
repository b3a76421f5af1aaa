"""Drawing the board's picture, in processor time."""

from statistics import median
from time import thread_time

from homeassistant.components import image

from .house import House, in_a_house
from .report import Row

_BOARD = "image.hey_robot_board"
_GOAL = 50
_SAMPLES = 30
_LONG = "the quick brown fox jumps over dogs"


async def _draw(house: House) -> float:
    entity = house.hass.data[image.DATA_COMPONENT].get_entity(_BOARD)

    def timed() -> float:
        start = thread_time()
        entity.image()
        return 1000 * (thread_time() - start)

    return await house.hass.async_add_executor_job(timed)


async def _measure(house: House) -> list[Row]:
    await house.install()
    await house.admit_robot()
    await house.deal()
    first, usual, longest = await _draw(house), [], []
    for sample in range(_SAMPLES):
        await house.act("start_game", pack="classic", replace=True)
        usual.append(await _draw(house))
        words = [f"{sample:02}{n:02} {_LONG}" for n in range(16)]
        await house.act("start_game", words=words, replace=True)
        longest.append(await _draw(house))
    return [
        ("The first, which loads Pillow and the font", first, _GOAL, "ms"),
        ("A fresh deal, median", median(usual), _GOAL, "ms"),
        ("A fresh deal, slowest", max(usual), _GOAL, "ms"),
        ("Sixteen cards of 40 characters, median", median(longest), _GOAL, "ms"),
    ]


def measure() -> list[Row]:
    """Return ours and the goal."""
    return in_a_house(_measure)
