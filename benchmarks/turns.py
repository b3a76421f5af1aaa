"""A turn by each road, beside the bare robot call plus one durable write.

The floor always writes a fresh game's bytes, however long the measured game is.
Half of the turns capture. Each is undone, so that the game keeps its length.
"""

from functools import partial
from statistics import median

from .house import DOMAIN, MISS, QUESTION, ROBOT, USUAL_TURNS, House, Screen, in_a_house
from .report import Row, milliseconds

_SAMPLES = 150
_POCKET_ROBOT = "conversation.hey_robot_pocket_robot"


async def _compare(
    house: House, screen: Screen | None, word: str, fresh: bytes, robot: str = ROBOT
) -> Row:
    async def floor() -> None:
        await house.call_robot(robot)
        await house.write_durably(fresh)

    send = (
        partial(screen.send, f"{DOMAIN}/ask") if screen else partial(house.act, "ask")
    )
    ours, floors, trips = [], [], []
    for sample in range(_SAMPLES):
        house.robot.reply = f"{MISS} Perhaps the {word}." if sample % 2 else MISS
        floors.append(await milliseconds(floor))
        ours.append(await milliseconds(partial(send, word=word, question=QUESTION)))
        await house.act("undo")
        if screen:
            # The first also clears away the undo's updates.
            await screen.send("ping")
            trips.append(await milliseconds(partial(screen.send, "ping")))
    turn, least = median(ours), median(floors)
    if not screen:
        return turn, least, turn / least, None, None
    await screen.socket.close()
    return turn, least, turn / least, median(trips), turn / (least + median(trips))


async def _measure(house: House) -> list[Row]:
    await house.install()
    await house.admit_robot()
    await house.deal(seed=1)
    fresh = house.saved("game").read_bytes()
    rows: list[Row] = []

    async def by_each_road(game: str, turns: int) -> None:
        word = (await house.deal(turns, seed=1))[0]
        roads = {"action": None, "card": house.card, "guest": house.guest}
        for road, connect in roads.items():
            screen = await connect() if connect else None
            rows.append(
                (f"{game}: {road}", *await _compare(house, screen, word, fresh))
            )

    await by_each_road("Fresh game", 0)
    await by_each_road(f"After {10 * USUAL_TURNS} turns", 10 * USUAL_TURNS)
    await house.fill_history()
    await by_each_road("Full history", 0)
    word = (await house.deal(seed=1, robot=_POCKET_ROBOT))[0]
    pocket = await _compare(house, None, word, fresh, _POCKET_ROBOT)
    return [*rows, ("With the Pocket Robot: action", *pocket)]


def measure() -> list[Row]:
    """Return ours, the floor, their ratio, the round trip and the ratio with it."""
    return in_a_house(_measure)
