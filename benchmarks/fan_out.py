"""From the start of a move until the last of 100 guests has read it.

The guests run in this process, so their reading counts too, on both sides.
"""

import asyncio
from functools import partial
import socket
from statistics import median, quantiles
from typing import Any

from aiohttp import WSMsgType, web
from homeassistant.helpers.json import json_bytes

from .house import House, Screen, in_a_house
from .report import Row, milliseconds

_GUESTS = 100
_MOVES = 250
_GOAL = 50


async def _bare_sockets(
    house: House,
) -> tuple[list[Screen], list[web.WebSocketResponse]]:
    """Return both ends of websockets that have nothing of the game behind them."""
    served: list[web.WebSocketResponse] = []

    async def serve(request: web.Request) -> web.WebSocketResponse:
        served.append(response := web.WebSocketResponse(compress=False))
        await response.prepare(request)
        await response.receive()
        return response

    house.hass.http.app.router.add_get("/bare", serve)
    connect = partial(house.session.ws_connect, f"{house.url}/bare")
    return [Screen(await connect()) for _ in range(_GUESTS)], served


def _stall(house: House, phone: Screen) -> None:
    """Stop reading, with buffers so small that the server soon feels it."""
    client = phone.socket.get_extra_info("socket")
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    response: Any = phone.socket._response  # noqa: SLF001
    response.connection.transport.pause_reading()
    runner: Any = house.hass.http.runner
    for connection in runner.server.connections:
        server = connection.transport and connection.transport.get_extra_info("socket")
        if server and server.getpeername() == client.getsockname():
            server.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)


async def _measure(house: House) -> list[Row]:
    await house.install()
    await house.admit_robot()
    words = await house.deal(seed=1)
    guests = []
    for _ in range(_GUESTS):
        # Each joiner is news to the others, who must keep up.
        guests.append(await house.guest())
        await asyncio.gather(*(guest.send("ping") for guest in guests))
    bare, served = await _bare_sockets(house)
    saved = house.saved("game").read_bytes()
    snapshot = json_bytes({"snapshot": await house.act("get_game")})

    async def move(word: str) -> None:
        revision = (await house.act("select_word", word=word))["revision"]
        for guest in guests:
            assert (await guest.receive())["event"]["snapshot"]["revision"] == revision

    async def broadcast() -> None:
        await house.write_durably(saved)
        for response in served:
            await response.send_frame(snapshot, WSMsgType.TEXT)
        for screen in bare:
            await screen.receive()

    async def compare(what: str) -> list[Row]:
        ours, floor = [], []
        for index in range(_MOVES):
            floor.append(await milliseconds(broadcast))
            ours.append(await milliseconds(partial(move, words[index % 16])))
        worst = (quantiles(times, n=20)[-1] for times in (ours, floor))
        return [
            (f"{what}, median", median(ours), median(floor), None),
            (f"{what}, 95th percentile", *worst, _GOAL),
        ]

    rows = await compare(f"{_GUESTS} guests")
    _stall(house, guests.pop())
    rows += await compare(f"{_GUESTS} guests, one of them stalled")
    seats = house.entry.runtime_data.guest_list.sockets
    assert len(seats) == _GUESTS - 1, "The phone never fell behind"
    return rows


def measure() -> list[Row]:
    """Return ours, the bare broadcast and the goal."""
    return in_a_house(_measure)
