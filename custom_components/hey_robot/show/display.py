"""Puts the board's picture on a media player, and takes it off again."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from typing import Any

from homeassistant.components import media_player
from homeassistant.components.media_player import (
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState as PlayerState,
)
from homeassistant.const import (
    ATTR_ENTITY_ID,
    ATTR_ENTITY_PICTURE,
    ATTR_SUPPORTED_FEATURES,
    SERVICE_MEDIA_STOP,
    SERVICE_TURN_OFF,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    Platform,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_time_interval,
)
from yarl import URL

from ..const import BOARD_KEY, BOARD_TYPE, DOMAIN, LOGGER
from ..errors import failure
from ..own_entities import async_own_entity_id
from ..play import PlayContext
from ..signals import SIGNAL_SPOKEN
from .worker import Worker

# A Nest Hub goes back to its photos after ten minutes.
_RENEWAL = timedelta(minutes=9)
_REPLY_SECONDS = 30
_RELEASE_SECONDS = 5
_PLAYING = (PlayerState.PLAYING, PlayerState.PAUSED, PlayerState.BUFFERING)


class Display:
    """The chosen player. What someone else is playing on it is left alone."""

    def __init__(self, context: PlayContext, player: str) -> None:
        self._hass = context.hass
        self._player = player
        # Speech may use the same device, and a picture would cut it off.
        self._locks = context.queue.device_locks
        self._worker = Worker(self._hass, self._async_catch_up)
        self._watching: list[CALLBACK_TYPE] = []
        self._wanted = self._held = self._was_off = False

    @callback
    def async_start(self) -> None:
        """Follow the picture and the player."""
        hass = self._hass
        self._watching = [
            async_track_state_change_event(hass, self._image, self._on_picture),
            async_track_state_change_event(hass, self._player, self._on_player),
            async_dispatcher_connect(hass, SIGNAL_SPOKEN, self._on_spoken),
            async_track_time_interval(hass, self._refresh, _RENEWAL),
        ]
        self._worker.async_wake()

    async def async_stop(self) -> None:
        """Release the player."""
        while self._watching:
            self._watching.pop()()
        await self._worker.async_stop()
        self._wanted = False
        with suppress(TimeoutError):
            async with asyncio.timeout(_RELEASE_SECONDS):
                await self._async_catch_up()

    @callback
    def async_want(self, wanted: bool) -> None:
        """Show the board if the player is free, or else release the player."""
        if wanted != self._wanted:
            self._wanted = wanted
            self._worker.async_wake()

    async def async_take(self) -> None:
        """Show the board, whatever is playing."""
        try:
            async with self._locks.async_hold(self._player):
                await self._async_send()
        except Exception as err:
            cause = str(err) or type(err).__name__
            raise failure("display_failed", display=self._player, cause=cause) from err
        self._wanted = True

    @property
    def _image(self) -> str:
        return async_own_entity_id(self._hass, Platform.IMAGE, BOARD_KEY)

    @property
    def _is_cast(self) -> bool:
        entry = er.async_get(self._hass).async_get(self._player)
        return entry is not None and entry.platform == "cast"

    async def _async_catch_up(self) -> None:
        try:
            async with self._locks.async_hold(self._player):
                await self._async_show_or_release()
        except Exception as err:  # noqa: BLE001 - The game goes on without a display.
            LOGGER.warning("%s did not follow the game: %r", self._player, err)

    async def _async_show_or_release(self) -> None:
        state = self._hass.states.get(self._player)
        if state is None or state.state == STATE_UNAVAILABLE:
            return
        # Whoever switches the board off does not want it back at the next move.
        left = self._is_taken(state) or (self._held and state.state == PlayerState.OFF)
        if self._wanted:
            if not left:
                await self._async_send()
            return
        # After a crash, only the player knows that it has the board.
        held, self._held = self._held or self._image in _content(state), False
        if held and not left and state.state != PlayerState.OFF:
            await self._async_release(state)

    def _is_taken(self, state: State) -> bool:
        if state.state not in _PLAYING:
            return False
        if content := _content(state):
            ours = (self._image, f"/{DOMAIN}/", "/api/tts_proxy/")
            return not any(part in content for part in ours)
        # Cast names all but other apps' content. Some players never name any.
        return self._is_cast or not self._held

    async def _async_send(self) -> None:
        state, picture = map(self._hass.states.get, (self._player, self._image))
        if state is None or state.state == STATE_UNAVAILABLE:
            raise LookupError(f"{self._player} is unavailable")
        if picture is None or picture.state == STATE_UNAVAILABLE:
            raise LookupError(f"{self._image} is unavailable")
        if self._is_cast:
            # One stream that follows the game: each new picture would blank the screen.
            content = f"media-source://{Platform.IMAGE}/{self._image}"
        else:
            path = URL(picture.attributes[ATTR_ENTITY_PICTURE])
            fresh = path.update_query(drawn=int(picture.last_changed_timestamp * 1000))
            content = media_player.async_process_play_media_url(self._hass, str(fresh))
        if not self._held:
            self._was_off = state.state == PlayerState.OFF
        await self._async_call(
            media_player.SERVICE_PLAY_MEDIA,
            media_content_id=content,
            media_content_type=BOARD_TYPE,
        )
        self._held = True

    async def _async_release(self, state: State) -> None:
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
        # On Cast this quits the app, where a stop would leave its logo on show.
        if features & Feature.TURN_OFF and (self._is_cast or self._was_off):
            await self._async_call(SERVICE_TURN_OFF)
        elif features & Feature.STOP:
            await self._async_call(SERVICE_MEDIA_STOP)

    async def _async_call(self, action: str, **data: Any) -> None:
        async with asyncio.timeout(_REPLY_SECONDS):
            await self._hass.services.async_call(
                Platform.MEDIA_PLAYER,
                action,
                {ATTR_ENTITY_ID: self._player, **data},
                blocking=True,
            )

    @callback
    def _refresh(self, _now: object = None) -> None:
        if self._wanted:
            self._worker.async_wake()

    @callback
    def _on_picture(self, event: Event[EventStateChangedData]) -> None:
        before, now = event.data["old_state"], event.data["new_state"]
        redrawn = now and not (before and before.state == now.state)
        if redrawn and not (self._is_cast and self._held):
            self._refresh()

    @callback
    def _on_player(self, event: Event[EventStateChangedData]) -> None:
        before = event.data["old_state"]
        if before is None or before.state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
            self._worker.async_wake()

    @callback
    def _on_spoken(self, speaker: str) -> None:
        if speaker == self._player:
            self._refresh()


def _content(state: State) -> str:
    return str(state.attributes.get(media_player.ATTR_MEDIA_CONTENT_ID) or "")
