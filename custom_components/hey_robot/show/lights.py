"""Shows the turn on the chosen lights, and flashes any, one effect at a time."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from homeassistant.const import (
    EVENT_CALL_SERVICE,
    SERVICE_TURN_OFF,
    SERVICE_TURN_ON,
    STATE_OFF,
    STATE_ON,
    Platform,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import target
from homeassistant.helpers.event import async_track_state_change_event

from ..const import LOGGER
from ..game import Team
from .light_loans import LightLoans, Look, async_wait_a_beat
from .worker import Worker

TEAM_COLORS = {1: (255, 0, 0), 2: (0, 0, 255)}
BEATS_A_SECOND = 2

_DIM, _STEADY, _BRIGHT = 15, 60, 100
# A flash that has waited for more than these is no longer news.
_MOST_WAITING = 4


@dataclass(frozen=True, slots=True)
class Flash:
    """A color at full brightness, steady or pulsing."""

    lights: Collection[str]
    color: Sequence[int]
    seconds: int
    pulse: bool


class Lights:
    """The one place where the game, and its blueprints, change lights."""

    def __init__(self, hass: HomeAssistant, chosen: Collection[str]) -> None:
        self._hass = hass
        self._chosen = chosen
        self._loans = LightLoans(hass)
        self._worker = Worker(hass, self._async_catch_up)
        self._team: Team | None = None
        self._flashes = deque[Flash](maxlen=_MOST_WAITING)
        # What the household has asked of lights that are borrowed for a flash alone.
        self._asked: dict[str, list[tuple[str, dict[str, Any]]]] = {}
        self._watching: list[CALLBACK_TYPE] = []

    async def async_load(self) -> None:
        """Learn of any lights that a crash left borrowed."""
        await self._loans.async_load()

    async def async_stop(self) -> None:
        """Give every light back."""
        await self._worker.async_stop()
        self._stop_watching()
        await self._async_give_back(set(self._loans.loans))

    @callback
    def async_show_turn(self, team: Team | None) -> None:
        """Show a team's color or, with none, give the chosen lights back."""
        self._team = team
        if self._chosen or self._loans.loans:
            self._worker.async_wake()

    @callback
    def async_cheer(self, team: Team, seconds: int) -> None:
        """Pulse the chosen lights in a team's color."""
        if self._chosen:
            self.async_flash(Flash(self._chosen, TEAM_COLORS[team], seconds, True))

    @callback
    def async_flash(self, flash: Flash) -> None:
        """Flash some lights, after the flashes that are waiting."""
        lights = self._loans.members(flash.lights)
        for light in lights - self._loans.members(self._chosen):
            self._asked.setdefault(light, [])
        self._flashes.append(replace(flash, lights=lights))
        self._watch()
        self._worker.async_wake()

    async def _async_catch_up(self) -> None:
        try:
            while self._flashes:
                await self._async_flash(self._flashes.popleft())
            if self._team:
                look = _look(TEAM_COLORS[self._team], _STEADY)
                await self._loans.async_show(self._loans.members(self._chosen), look)
        except HomeAssistantError as err:
            LOGGER.warning("The lights are left alone: %s", err)
        if not self._flashes:
            kept = self._loans.members(self._chosen if self._team else ())
            await self._async_give_back(self._loans.loans.keys() - kept)
        self._watch()

    async def _async_flash(self, flash: Flash) -> None:
        if self._asked.keys() - self._loans.loans.keys():
            # Another automation may have set them at this very moment.
            await async_wait_a_beat()
        levels = cycle((_BRIGHT, _DIM) if flash.pulse else (_BRIGHT,))
        for level in islice(levels, flash.seconds * BEATS_A_SECOND):
            look = _look(flash.color, level)
            if not await self._loans.async_show(flash.lights, look):
                await async_wait_a_beat()

    async def _async_give_back(self, lights: Collection[str]) -> None:
        asked, self._asked, loans = self._asked, {}, self._loans.loans
        for light in asked.keys() & loans.keys():
            for action, data in asked[light]:
                loans[light] = loans[light].after(action, data)
        await self._loans.async_give_back(lights)

    def _watch(self) -> None:
        self._stop_watching()
        hass, loans = self._hass, self._loans
        lights = {*loans.loans, *loans.members(self._chosen if self._team else ())}
        self._watching = [async_track_state_change_event(hass, lights, self._on_state)]
        if self._asked:
            self._watching += [hass.bus.async_listen(EVENT_CALL_SERVICE, self._on_call)]

    def _stop_watching(self) -> None:
        while self._watching:
            self._watching.pop()()

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        before = event.data["old_state"]
        if before is None or before.state not in (STATE_ON, STATE_OFF):
            self._loans.forget_look(event.data["entity_id"])
            self._worker.async_wake()

    @callback
    def _on_call(self, event: Event) -> None:
        action, data = event.data["service"], event.data["service_data"]
        if (
            event.data["domain"] == Platform.LIGHT
            and action in (SERVICE_TURN_ON, SERVICE_TURN_OFF)
            and event.context.id != self._loans.context.id
        ):
            found = target.async_extract_referenced_entity_ids(
                self._hass, target.TargetSelection(data)
            )
            lights = self._loans.members(found.referenced | found.indirectly_referenced)
            for light in lights & self._asked.keys():
                self._asked[light].append((action, dict(data)))


def _look(color: Sequence[int], percent: int) -> Look:
    return {"rgb_color": tuple(color), "brightness_pct": percent}
