"""How long Home Assistant waits for the integration."""

from functools import partial
from statistics import median

from homeassistant.loader import async_get_integration

from .house import DOMAIN, USUAL_TURNS, House, in_a_house
from .report import Row, milliseconds

_GOAL = 100
_SAMPLES = 15


async def _set_up_again(house: House) -> float:
    entries, entry_id = house.hass.config_entries, house.entry.entry_id
    times = []
    for _ in range(_SAMPLES):
        await entries.async_unload(entry_id)
        times.append(await milliseconds(partial(entries.async_setup, entry_id)))
        await house.hass.async_block_till_done(wait_background_tasks=True)
    return median(times)


async def _measure(house: House) -> list[Row]:
    integration = await async_get_integration(house.hass, DOMAIN)

    importing = await milliseconds(integration.async_get_component)
    rows: list[Row] = [
        ("Importing compiled code, off the event loop", importing, None, "ms"),
        ("First set-up, with its form", await milliseconds(house.install), _GOAL, "ms"),
    ]
    await house.admit_robot()
    for turns in (USUAL_TURNS, 10 * USUAL_TURNS):
        await house.deal(turns)
        what = f"Set-up with a saved game of {turns} turns, median"
        rows.append((what, await _set_up_again(house), _GOAL, "ms"))
    return rows


def measure() -> list[Row]:
    """Return ours, the goal and the unit."""
    return in_a_house(_measure)
