"""A guest's websocket, which speaks the same messages as Home Assistant's own."""

import asyncio
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import Any

from aiohttp import WSMsgType, web
from homeassistant.components import websocket_api
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.json import json_bytes, json_fragment
from homeassistant.util.json import json_loads
import voluptuous as vol

from ..const import DOMAIN
from ..errors import async_explain
from ..signals import SIGNAL_GUESTS, SIGNAL_SCREENS
from .guest_list import MAX_CONNECTIONS, CloseCode, GuestList, OpenSocket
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
        self,
        guest_list: GuestList,
        socket: web.WebSocketResponse,
        language: str,
        build: str,
    ) -> None:
        self._guest_list = guest_list
        self._hass = guest_list.context.hass
        self._socket = socket
        self._language = language
        self._build = build
        self._outbox = asyncio.Queue[bytes]()
        self._closing = asyncio.Future[int]()
        self._open_socket = OpenSocket(self._close)
        self._tasks: set[asyncio.Task[None]] = set()
        self._listeners = ExitStack()

    async def async_serve(self, token: str) -> None:
        """Serve the page until it leaves or is sent away."""
        guest_list = self._guest_list
        may_play, may_watch = guest_list.admits(token)
        if not (may_play or may_watch):
            self._close(CloseCode.UNINVITED)
        elif len(guest_list.sockets) >= MAX_CONNECTIONS:
            self._close(CloseCode.FULL)
        else:
            guest_list.sockets.add(self._open_socket)
            self._spawn(self._async_read(may_play))
            self._spawn(self._async_write())
        try:
            code = await self._closing
        finally:
            guest_list.sockets.discard(self._open_socket)
            self._listeners.close()
            for task in self._tasks:
                task.cancel()
            guest_list.async_notify()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._socket.close(code=code), _SUBSCRIBE_SECONDS)

    async def _async_read(self, may_play: bool) -> None:
        try:
            async with asyncio.timeout(_SUBSCRIBE_SECONDS):
                hello = _SUBSCRIBE(await self._async_receive())
            session = Session(self._guest_list, guest_id(hello["key"]), may_play)
            self._subscribe(session, hello["id"])
            while not self._closing.done():
                data = _MESSAGE(await self._async_receive())
                if len(self._tasks) > _COMMANDS_AT_ONCE:
                    await asyncio.wait(
                        self._tasks - {asyncio.current_task()},
                        return_when=asyncio.FIRST_COMPLETED,
                    )
                self._spawn(self._async_answer(session, data))
        except ValueError, vol.Invalid, TimeoutError, ConnectionError:
            self._close(CloseCode.COME_BACK)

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
            self._close(CloseCode.COME_BACK)

    async def _async_answer(self, session: Session, data: dict[str, Any]) -> None:
        message_id, kind = data.pop("id"), data.pop("type")
        if self._closing.done():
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
        guest_list = self._guest_list
        if (
            guest_list.invitation is None
            or session.guest_id in guest_list.invitation.removed
        ):
            self._close(CloseCode.UNINVITED)
            return

        @callback
        def forward(update: bytes) -> None:
            self._send(websocket_api.event_message(subscription, json_fragment(update)))

        viewer = session.viewer

        @callback
        def follow_seat() -> None:
            """Pass on a change of team that was made in another tab."""
            nonlocal viewer
            if viewer != (viewer := session.viewer):
                forward(json_bytes({"viewer": viewer}))

        self._open_socket.guest_id = session.guest_id
        for stop in (
            async_dispatcher_connect(self._hass, SIGNAL_SCREENS, forward),
            async_dispatcher_connect(self._hass, SIGNAL_GUESTS, follow_seat),
        ):
            self._listeners.callback(stop)
        first: dict[str, Any] = {
            "viewer": viewer,
            "build": self._build,
            "snapshot": guest_list.context.coordinator.async_snapshot(),
        }
        if not session.may_play:
            first["join_path"] = guest_list.async_urls()["path"]
        self._send(websocket_api.result_message(subscription))
        self._send(websocket_api.event_message(subscription, first))
        guest_list.async_notify()

    def _send(self, message: dict[str, Any]) -> None:
        if self._outbox.qsize() >= _BACKLOG:
            self._close(CloseCode.COME_BACK)
        elif not self._closing.done():
            self._outbox.put_nowait(json_bytes(message))

    def _close(self, close_code: CloseCode) -> None:
        if not self._closing.done():
            self._closing.set_result(close_code)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._hass.async_create_background_task(work, "hey_robot guest")
        if not task.done():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
