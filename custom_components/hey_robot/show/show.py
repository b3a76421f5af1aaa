"""Decides when the game has the house's display and lights, and cues them."""

from collections.abc import Sequence
from contextlib import ExitStack
from datetime import datetime, timedelta
from functools import partial
from time import time

from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later, async_track_point_in_utc_time
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..caller import Caller
from ..game import Event, EventKind, Game, Mode, RefusedError, Team
from ..play import Command, PlayContext, Reply
from ..play.fields import number_between, several
from ..signals import SIGNAL_EVENT
from .display import Display
from .lights import Flash, Lights

# A game that has been left this long lets go, until its next move.
IDLE_SECONDS = 15 * 60
RESULT_SECONDS = 30
LAST_SECONDS = timedelta(seconds=5)
_CAPTURE_SECONDS = 2
_WIN_SECONDS = 6
_MAX_LIGHTS = 100


class Show:
    """Follows the game as far as it has been revealed."""

    def __init__(self, context: PlayContext) -> None:
        self._context = context
        options = context.options
        self._lights = Lights(context.hass, options.lights)
        self._display = Display(context, options.display) if options.display else None
        self._following, self._idle_timer, self._warning = (
            ExitStack(),
            ExitStack(),
            ExitStack(),
        )
        self._to_play: Team | None = None
        self._turn_ends: datetime | None = None
        self._board_asked_until = 0.0

    async def async_load(self) -> None:
        """Read what is owed to the lights."""
        await self._lights.async_load()

    @callback
    def async_start(self) -> None:
        """Follow the game."""
        hass, coordinator = self._context.hass, self._context.coordinator
        self._following.callback(coordinator.async_add_listener(self._on_news))
        self._following.callback(
            async_dispatcher_connect(hass, SIGNAL_EVENT, self._on_event)
        )
        self._on_news()
        if self._display:
            self._display.async_start()

    async def async_stop(self) -> None:
        """Give the display and the lights back."""
        for stack in (self._following, self._idle_timer, self._warning):
            stack.close()
        await self._lights.async_stop()
        if self._display:
            await self._display.async_stop()

    async def async_show_board(self, _caller: Caller) -> None:
        """Put the board on the display now, with or without a game."""
        if self._display is None:
            raise RefusedError("no_display")
        await self._display.async_take()
        self._board_asked_until = time() + IDLE_SECONDS
        self._take_or_let_go()

    async def async_flash_lights(
        self,
        _caller: Caller,
        lights: Sequence[str],
        color: Sequence[int],
        seconds: int = _CAPTURE_SECONDS,
        pulse: bool = False,
    ) -> None:
        """Flash any lights, in turn with the game's own effects."""
        self._lights.async_flash(Flash(lights, color, seconds, pulse))

    @callback
    def _on_news(self) -> None:
        coordinator = self._context.coordinator
        game = coordinator.data.game
        if (to_play := game.state.to_play if game else None) != self._to_play:
            self._to_play, self._board_asked_until = to_play, 0
        self._take_or_let_go()
        if coordinator.turn_ends != self._turn_ends:
            self._turn_ends = coordinator.turn_ends
            self._set_warning()

    @callback
    def _on_event(self, game: Game, event: Event) -> None:
        if event.is_capture and event.team:
            self._lights.async_cheer(event.team, _CAPTURE_SECONDS)
        elif event.kind is EventKind.GAME_FINISHED and (
            team := 1 if game.settings.rules.mode is Mode.COOP else event.team
        ):
            self._lights.async_cheer(team, _WIN_SECONDS)

    @callback
    def _take_or_let_go(self) -> None:
        context, until = self._context, self._board_asked_until
        if context.coordinator.data.game:
            stay = IDLE_SECONDS if self._to_play else RESULT_SECONDS
            until = max(until, context.coordinator.checkpoint.moved_at + stay)
        seconds = until - time()
        self._set_showing(seconds > 0)
        self._idle_timer.close()
        if seconds > 0 and (self._display or context.options.lights):
            self._idle_timer.callback(
                async_call_later(context.hass, seconds, self._let_go)
            )

    @callback
    def _let_go(self, _now: datetime) -> None:
        self._set_showing(False)

    def _set_showing(self, showing: bool) -> None:
        self._lights.async_show_turn(self._to_play if showing else None)
        if self._display:
            self._display.async_want(showing)

    def _set_warning(self) -> None:
        """Sound the last seconds, unless the clock stops first."""
        self._warning.close()
        if (
            self._turn_ends
            and (at := self._turn_ends - LAST_SECONDS) > dt_util.utcnow()
        ):
            self._warning.callback(
                async_track_point_in_utc_time(self._context.hass, self._warn, at)
            )

    @callback
    def _warn(self, _now: datetime) -> None:
        context = self._context
        game = context.coordinator.checkpoint.require_game()
        for speech in context.narrator.last_seconds(game):
            heard = context.queue.async_say(speech)
            self._warning.callback(partial(context.queue.async_withdraw, heard))


SHOW_COMMANDS: dict[str, Command[Show]] = {
    "show_board": Command(Show.async_show_board, reply=Reply.NOTHING, is_action=False),
    "flash_lights": Command(
        Show.async_flash_lights,
        {
            vol.Required("lights"): several(
                "lights", vol.All(cv.entity_id, cv.entity_domain("light")), _MAX_LIGHTS
            ),
            vol.Required("color"): vol.All([cv.byte], vol.Length(min=3, max=3)),
            "seconds": number_between("seconds", 1, 10),
            "pulse": cv.boolean,
        },
        reply=Reply.NOTHING,
    ),
}
