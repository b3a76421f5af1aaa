"""Borrows the house's lights, and gives them back as they were, after a crash too."""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from homeassistant.components.light import ColorMode
from homeassistant.const import (
    ATTR_ENTITY_ID,
    SERVICE_TURN_OFF,
    SERVICE_TURN_ON,
    STATE_OFF,
    STATE_ON,
    Platform,
)
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ..const import LOGGER
from ..storage import SavedFile
from ..storage.format import record

# No light is changed sooner than this, which makes one flash a second at most.
BEAT_SECONDS = 0.5
_REPLY_SECONDS = 3
_TRIES = 3

# What `light.turn_on` is given.
type Look = dict[str, Any]

_COLOR_FIELDS = {
    ColorMode.COLOR_TEMP: "color_temp_kelvin",
    ColorMode.HS: "hs_color",
    ColorMode.RGB: "rgb_color",
    ColorMode.RGBW: "rgbw_color",
    ColorMode.RGBWW: "rgbww_color",
    ColorMode.XY: "xy_color",
}
# Of each of these sets, a look has one field at most.
_RIVAL_FIELDS = (
    {*_COLOR_FIELDS.values(), "color_name", "profile", "white"},
    {"brightness", "brightness_pct"},
    {"effect"},
)


@dataclass(frozen=True, slots=True)
class Loan:
    """How a light is to be left."""

    on: bool
    look: Look = field(default_factory=dict)

    @classmethod
    def of(cls, state: State) -> Self:
        """Return a light as it is now."""
        facts, mode = state.attributes, state.attributes.get("color_mode", "")
        names = ("brightness", "effect", _COLOR_FIELDS.get(mode, ""))
        look = {name: facts[name] for name in names if facts.get(name) is not None}
        if look.get("effect") not in (facts.get("effect_list") or ()):
            look.pop("effect", None)
        if mode == ColorMode.WHITE and "brightness" in look:
            look["white"] = look.pop("brightness")
        return cls(state.state == STATE_ON, look)

    def after(self, action: str, data: Mapping[str, Any]) -> Loan:
        """Return the light as a `light.turn_on` or `light.turn_off` would leave it."""
        look = self.look
        for rivals in _RIVAL_FIELDS:
            if given := rivals & data.keys():
                look = {name: look[name] for name in look.keys() - rivals}
                look |= {name: data[name] for name in given}
        return Loan(action == SERVICE_TURN_ON, look)


async def async_wait_a_beat() -> None:
    """Let the last change be seen, and be reported."""
    await asyncio.sleep(BEAT_SECONDS)


class LightLoans:
    """No light is changed until the way back is on disk."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._file = SavedFile[dict[str, Loan]](
            hass, "lights", vol.Schema({str: record(Loan, on=bool, look=dict)})
        )
        self._shown: dict[str, Look] = {}
        # What each light last reported before it was given back, and how it was left.
        self._returned: dict[str, tuple[State, Loan]] = {}
        self.loans: dict[str, Loan] = {}
        # Tells the game's own calls from the household's.
        self.context = Context()

    async def async_load(self) -> None:
        """Learn of any lights that a crash left borrowed."""
        self.loans = await self._file.async_load() or {}

    def members(self, lights: Iterable[str]) -> set[str]:
        """Return the single lights, since those of a group may each be set apart."""
        singles, seen, waiting = set(), set(), set(lights)
        while waiting:
            seen.add(light := waiting.pop())
            state = self._hass.states.get(light)
            facts: Mapping[str, Any] = state.attributes if state else {}
            if group := facts.get(ATTR_ENTITY_ID) or facts.get("group_entities"):
                waiting |= set(group) - seen
            else:
                singles.add(light)
        return singles

    def forget_look(self, light: str) -> None:
        """Take note that a light has been without power."""
        self._shown.pop(light, None)

    async def async_show(self, lights: Collection[str], look: Look) -> bool:
        """Give a look to lights that lack it. If any did, wait a beat and say so."""
        states = [
            s for s in self._online(lights) if self._shown.get(s.entity_id) != look
        ]
        if not states:
            return False
        await self._async_borrow([s for s in states if s.entity_id not in self.loans])

        async def show(light: str) -> None:
            if await self._async_call(SERVICE_TURN_ON, light, look):
                self._shown[light] = look

        await asyncio.gather(*(show(state.entity_id) for state in states))
        await async_wait_a_beat()
        return True

    async def async_give_back(self, lights: Collection[str]) -> None:
        """Restore lights. One that is offline stays owed."""
        if states := self._online(lights):
            await asyncio.gather(*map(self._async_restore, states))
            for state in states:
                self._returned[state.entity_id] = state, self.loans.pop(state.entity_id)
            # Failing that, the next start restores them once more.
            with suppress(HomeAssistantError):
                await self._async_save(self.loans)

    def _online(self, lights: Iterable[str]) -> list[State]:
        states = map(self._hass.states.get, lights)
        return [s for s in states if s and s.state in (STATE_ON, STATE_OFF)]

    def _loan(self, state: State) -> Loan:
        """Return how a light is. A slow one may still report the game's own color."""
        stale, loan = self._returned.pop(state.entity_id, (None, None))
        return loan if loan and state is stale else Loan.of(state)

    async def _async_borrow(self, states: Collection[State]) -> None:
        if not states:
            return
        await self._async_save(
            self.loans | {s.entity_id: self._loan(s) for s in states}
        )
        # A light that is off tells what it remembers only once it is on.
        if dark := [s.entity_id for s in states if s.state == STATE_OFF]:
            await asyncio.gather(*(self._async_call(SERVICE_TURN_ON, d) for d in dark))
            await async_wait_a_beat()
            learnt = {
                s.entity_id: Loan(False, Loan.of(s).look) for s in self._online(dark)
            }
            await self._async_save(self.loans | learnt)

    async def _async_restore(self, state: State) -> None:
        light, loan = state.entity_id, self.loans[state.entity_id]
        switched_off = self._shown.pop(light, None) and state.state == STATE_OFF
        if loan.on or loan.look:
            await self._async_insist(SERVICE_TURN_ON, light, loan.look)
        if switched_off or not loan.on:
            await self._async_insist(SERVICE_TURN_OFF, light, {})

    async def _async_insist(self, action: str, light: str, look: Look) -> None:
        for _ in range(_TRIES):
            done = await self._async_call(action, light, look)
            await async_wait_a_beat()
            if done:
                return
        LOGGER.warning("%s could not be put back as it was", light)

    async def _async_call(
        self, action: str, light: str, look: Look | None = None
    ) -> bool:
        try:
            async with asyncio.timeout(_REPLY_SECONDS):
                await self._hass.services.async_call(
                    Platform.LIGHT,
                    action,
                    {ATTR_ENTITY_ID: light, **(look or {})},
                    blocking=True,
                    context=self.context,
                )
        except Exception as err:  # noqa: BLE001 - One light must not strand the rest.
            LOGGER.debug("%s did not %s: %r", light, action, err)
            return False
        return True

    async def _async_save(self, loans: dict[str, Loan]) -> None:
        await (self._file.async_save(loans) if loans else self._file.async_delete())
        self.loans = loans
