"""The pages and sockets that need no login.

Without a valid link they answer 404. A 401 would count toward Home Assistant's ban
on an address, which guests share with the household.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from secrets import choice

from aiohttp import hdrs, web
from homeassistant.components.http import HomeAssistantView
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN, ENGLISH
from ..options import base_language
from ..referee import LANGUAGES
from .connection import GuestConnection
from .guest_list import PLAY_PATH, CloseCode, GuestList

_TV_PATH = f"/{DOMAIN}/tv"
_HEARTBEAT_SECONDS = 30
# Twenty seconds of audio, in base64.
_MAX_MESSAGE_BYTES = 1024 * 1024
_MAX_WAITING_SCREENS = 20
# No letters or digits that look alike from the sofa.
_CODE_LETTERS = "ACDEFHJKLMNPRTUVWXY3479"
_CODE_LENGTH = 4

_PAGE_HEADERS = {
    hdrs.CACHE_CONTROL: "no-store",
    # Home Assistant's service worker ignores no-store, but cannot keep this.
    hdrs.VARY: "*",
    # Tells our 404 from Home Assistant's own, while it is starting.
    "X-Hey-Robot": "page",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "media-src 'self' blob: data:; base-uri 'none'; form-action 'none'"
    ),
}


@dataclass(frozen=True, slots=True)
class _Site:
    guest_list: Callable[[], GuestList | None]
    page: bytes
    build: str


class _GuestView(HomeAssistantView):
    requires_auth = False

    def __init__(self, site: _Site) -> None:
        self._site = site

    def _guest_list(self, token: str | None) -> GuestList:
        guest_list = self._site.guest_list()
        if guest_list is None:
            # Unlike a 404, this does not tell a page that its link is dead.
            raise web.HTTPServiceUnavailable
        if guest_list.invitation is None or (
            token is not None and not any(guest_list.admits(token))
        ):
            raise web.HTTPNotFound
        return guest_list


class _PageView(_GuestView):
    url = PLAY_PATH + "/{token}"
    extra_urls = [_TV_PATH]  # noqa: RUF012
    name = f"{DOMAIN}:page"

    async def get(self, request: web.Request, token: str | None = None) -> web.Response:
        """Serve the guests' page, which says why if there is no game, and waits."""
        status = web.HTTPOk.status_code
        try:
            self._guest_list(token)
        except web.HTTPError as err:
            status = err.status
        return web.Response(
            status=status,
            body=self._site.page,
            content_type="text/html",
            charset="utf-8",
            headers=_PAGE_HEADERS,
        )


class _PlayView(_GuestView):
    url = PLAY_PATH + "/{token}/ws"
    name = f"{DOMAIN}:play"

    async def get(self, request: web.Request, token: str) -> web.WebSocketResponse:
        """Serve the game to a guest."""
        guest_list = self._guest_list(token)
        language = _known_language(request.query.get("language", ""))
        socket = await _async_accept(request)
        connection = GuestConnection(guest_list, socket, language, self._site.build)
        await connection.async_serve(token)
        return socket


class _TvView(_GuestView):
    url = _TV_PATH + "/ws"
    name = f"{DOMAIN}:tv"

    async def get(self, request: web.Request) -> web.WebSocketResponse:
        """Give a TV a code to show, and the link to watch once a user approves it."""
        waiting = self._guest_list(None).waiting_screens
        socket = await _async_accept(request)
        if len(waiting) >= _MAX_WAITING_SCREENS:
            await socket.close(code=CloseCode.FULL)
            return socket
        while (
            code := "".join(choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        ) in waiting:
            pass
        approval = waiting[code] = asyncio.Future()
        # A TV sends nothing, so this ends when it leaves.
        leaving = asyncio.ensure_future(socket.receive())
        try:
            await socket.send_json({"code": code})
            await asyncio.wait((approval, leaving), return_when=asyncio.FIRST_COMPLETED)
            if approval.done() and (url := approval.result()):
                await socket.send_json({"url": url})
        finally:
            leaving.cancel()
            waiting.pop(code, None)
        return socket


def _known_language(tag: str) -> str:
    return language if (language := base_language(tag)) in LANGUAGES else ENGLISH


async def _async_accept(request: web.Request) -> web.WebSocketResponse:
    # Compressing each update once for every guest would cost more than it saves.
    socket = web.WebSocketResponse(
        heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_MAX_MESSAGE_BYTES, compress=False
    )
    await socket.prepare(request)
    return socket


@callback
def async_register_views(
    hass: HomeAssistant,
    guest_list: Callable[[], GuestList | None],
    page: bytes,
    build: str,
) -> None:
    """Register the endpoints. `guest_list` gives None while no entry is loaded."""
    site = _Site(guest_list, page, build)
    for view in (_PageView, _PlayView, _TvView):
        hass.http.register_view(view(site))
