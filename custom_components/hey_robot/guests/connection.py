"""A guest's websocket, which speaks the same messages as Home Assistant's own."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from homeassistant.components import websocket_api
from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.json import json_bytes, json_fragment
from homeassistant.util.json import json_loads
import voluptuous as vol

from ..const import DOMAIN
from ..coordinator import SIGNAL_SCREENS
from ..errors import async_explain
from .party import MAX_CONNECTIONS, Farewell, Party, Seat
from .session import Session, guest_id

# A phone this far behind is dropped; it comes back to the whole state.
_BACKLOG = 64
_COMMANDS_AT_ONCE = 16
_SUBSCRIBE_SECONDS = 20

_MESSAGE = vol.Schema(
    {vol.Required("id"): vol.All(int, vol.Range(0, 2**53)), vol.Required("type"): str},
    extra=vol.ALLOW_EXTRA,
)
_SUBSCRIBE = _MESSAGE.extend(
    {
        vol.Required("type"): f"{DOMAIN}/subscribe",
        vol.Required("key"): vol.All(str, vol.Length(16, 64)),
    }
)


class GuestConnection:
    """Serves one page. It has its own outbox, so a stalled phone delays nobody."""

    def __init__(
        self, party: Party, socket: web.WebSocketResponse, language: str, build: str
    ) -> None:
        self._party = party
        self._hass = party.coordinator.hass
        self._socket = socket
        self._language = language
        self._build = build
        self._outbox = asyncio.Queue[bytes]()
        self._farewell = asyncio.Future[int]()
        self._seat = Seat(self._close)
        self._tasks: set[asyncio.Task[None]] = set()
        self._unsubscribe: CALLBACK_TYPE | None = None

    async def async_serve(self, token: str) -> None:
        """Serve the page until it leaves or is sent away."""
        party = self._party
        may_play, may_watch = party.admits(token)
        if not (may_play or may_watch):
            self._close(Farewell.UNINVITED)
        elif len(party.seats) >= MAX_CONNECTIONS:
            self._close(Farewell.FULL)
        else:
            party.seats.add(self._seat)
            self._spawn(self._async_read(may_play))
            self._spawn(self._async_write())
        try:
            code = await self._farewell
        finally:
            party.seats.discard(self._seat)
            if self._unsubscribe:
                self._unsubscribe()
            for task in self._tasks:
                task.cancel()
            party.async_tell_hosts()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._socket.close(code=code), _SUBSCRIBE_SECONDS)

    async def _async_read(self, may_play: bool) -> None:
        try:
            async with asyncio.timeout(_SUBSCRIBE_SECONDS):
                hello = _SUBSCRIBE(await self._async_receive())
            session = Session(self._party, guest_id(hello["key"]), may_play)
            self._subscribe(session, hello["id"])
            while not self._farewell.done():
                data = _MESSAGE(await self._async_receive())
                if len(self._tasks) > _COMMANDS_AT_ONCE:
                    await asyncio.wait(
                        self._tasks - {asyncio.current_task()},
                        return_when=asyncio.FIRST_COMPLETED,
                    )
                self._spawn(self._async_answer(session, data))
        except ValueError, vol.Invalid, TimeoutError, ConnectionError:
            self._close(Farewell.COME_BACK)

    async def _async_receive(self) -> object:
        message = await self._socket.receive()
        if message.type is not WSMsgType.TEXT:
            raise ConnectionError
        return json_loads(message.data)

    async def _async_write(self) -> None:
        try:
            while True:
                await self._socket.send_frame(await self._outbox.get(), WSMsgType.TEXT)
        except ConnectionError:
            self._close(Farewell.COME_BACK)

    async def _async_answer(self, session: Session, data: dict[str, Any]) -> None:
        message_id, kind = data.pop("id"), data.pop("type")
        if self._farewell.done():
            return
        if kind == "ping":
            self._send({"id": message_id, "type": "pong"})
            return
        try:
            result = await session.async_run(kind.removeprefix(f"{DOMAIN}/"), data)
        except HomeAssistantError as err:
            self._send(
                websocket_api.error_message(
                    message_id,
                    websocket_api.ERR_HOME_ASSISTANT_ERROR,
                    await async_explain(self._hass, err, self._language),
                    translation_key=err.translation_key,
                    translation_domain=DOMAIN,
                    translation_placeholders=err.translation_placeholders,
                )
            )
        else:
            self._send(websocket_api.result_message(message_id, result))

    def _subscribe(self, session: Session, subscription: int) -> None:
        party = self._party
        if party.invitation is None or session.guest_id in party.invitation.removed:
            self._close(Farewell.UNINVITED)
            return

        @callback
        def forward(update: bytes) -> None:
            self._send(websocket_api.event_message(subscription, json_fragment(update)))

        self._seat.guest_id = session.guest_id
        self._unsubscribe = async_dispatcher_connect(
            self._hass, SIGNAL_SCREENS, forward
        )
        first = {
            "viewer": session.viewer,
            "build": self._build,
            "snapshot": party.coordinator.async_snapshot(),
        }
        self._send(websocket_api.result_message(subscription))
        self._send(websocket_api.event_message(subscription, first))
        party.async_tell_hosts()

    def _send(self, message: dict[str, Any]) -> None:
        if self._outbox.qsize() >= _BACKLOG:
            self._close(Farewell.COME_BACK)
        elif not self._farewell.done():
            self._outbox.put_nowait(json_bytes(message))

    def _close(self, farewell: Farewell) -> None:
        if not self._farewell.done():
            self._farewell.set_result(farewell)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._hass.async_create_background_task(work, "hey_robot guest")
        if not task.done():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
