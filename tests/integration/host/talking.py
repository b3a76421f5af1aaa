"""Names and helpers that the host's tests share."""

from datetime import timedelta

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

HOST, NORMAL = "conversation.hey_robot_host", "conversation.home_assistant"
DEN = "assist_satellite.den"
SHIP = "A galleon is a ship."
CAPTURE = "Red gets ship, for 2 points. Put your token on moon or fish."


async def pass_time(hass, **delay):
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(**delay))
    await hass.async_block_till_done()
