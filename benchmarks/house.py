"""A real Home Assistant inside this process, with a robot that answers at once.

The integration is not imported here, so that its first set-up can be measured.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from importlib import import_module
from itertools import count
import logging
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any

import homeassistant  # noqa: F401 - It must be first, to put its own voluptuous in place.

# isort: split
from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector
from homeassistant import bootstrap, runner
from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
from homeassistant.util.file import write_utf8_file_atomic
from homeassistant.util.json import json_loads_object

from tests.rig.home import Home

from .report import Row

DOMAIN = "hey_robot"
ROBOT = "conversation.instant"
USUAL_TURNS = 20
GAMES_KEPT = 200
QUESTION = "What did people mostly use for that in the old days?"
MISS = "That depends on whom you ask, but most historians would say it varied widely."


class InstantRobot(conversation.ConversationEntity):
    """Says `reply` with no delay, which makes the floor as low as it can be."""

    entity_id = ROBOT
    supported_languages = "*"
    reply = MISS

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(self.reply)
        return conversation.ConversationResult(response, chat_log.conversation_id)


class Screen:
    """The card's websocket, or a guest's."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self._ids = count(1)

    async def send(self, kind: str, **fields: object) -> None:
        """Send a command, and read all that comes until its reply."""
        await self.socket.send_json({"id": next(self._ids), "type": kind, **fields})
        while (reply := await self.receive())["type"] == "event":
            pass
        assert reply.get("success", True), reply

    async def receive(self) -> dict[str, Any]:
        """Return the next message."""
        return json_loads_object(await self.socket.receive_str())


class House:
    """Plays through the same roads as a household does."""

    entry: ConfigEntry

    def __init__(self, hass: HomeAssistant, url: str, session: ClientSession) -> None:
        self.hass, self.url, self.session = hass, url, session
        self.robot = InstantRobot()

    async def install(self) -> None:
        """Add the integration through its form."""
        flows = self.hass.config_entries.flow
        form = await flows.async_init(DOMAIN, context={"source": "user"})
        self.entry = (await flows.async_configure(form["flow_id"], {}))["result"]

    async def admit_robot(self) -> None:
        """Give the game the instant robot, and lift the guests' rate limits."""
        await self.hass.data[conversation.DATA_COMPONENT].async_add_entities(
            [self.robot]
        )
        options = {"robot": ROBOT, "trusted_agents": [ROBOT]}
        self.hass.config_entries.async_update_entry(self.entry, options=options)
        await self.hass.config_entries.async_reload(self.entry.entry_id)
        limits = import_module(f"custom_components.{DOMAIN}.guests.limits")
        vars(limits)["monotonic"] = count(step=60).__next__

    async def act(self, action: str, **data: object) -> Any:
        """Call an action, and return its response."""
        return await self.hass.services.async_call(
            DOMAIN, action, data, blocking=True, return_response=True
        )

    async def deal(self, turns: int = 0, **fields: object) -> list[str]:
        """Start a game, miss so many turns, and return the words."""
        game = await self.act("start_game", replace=True, first_team=1, **fields)
        words = [card["word"] for card in game["cards"]]
        self.robot.reply = MISS
        for turn in range(turns):
            await self.act("ask", word=words[turn % 16], question=QUESTION, force=True)
        return words

    async def fill_history(self) -> None:
        """Fill the history with copies of a game of the usual length."""
        await self.deal(USUAL_TURNS)
        await self.act("end_game")
        history = self.entry.runtime_data.context.history
        latest = (await history.async_games())[0]
        await history.async_save(
            [replace(latest, id=token_hex()) for _ in range(GAMES_KEPT)]
        )
        assert len((await self.act("get_history"))["games"]) == GAMES_KEPT

    def saved(self, name: str) -> Path:
        """Return one of the game's files."""
        return Path(self.hass.config.path(".storage", f"{DOMAIN}.{name}"))

    async def write_durably(self, data: bytes) -> None:
        """Write a file as Home Assistant writes its critical ones."""
        path = self.hass.config.path(".storage", "floor")
        await self.hass.async_add_executor_job(
            write_utf8_file_atomic, path, data, True, "wb"
        )

    async def call_robot(self, robot: str) -> None:
        """Ask a robot with no game in between."""
        await conversation.async_converse(
            self.hass, QUESTION, None, Context(), "en", robot
        )

    async def card(self) -> Screen:
        """Return a logged-in screen that follows the game."""
        auth = self.hass.auth
        user = await auth.async_create_user("Host", group_ids=[GROUP_ID_ADMIN])
        token = await auth.async_create_refresh_token(user, f"{self.url}/")
        screen = Screen(await self.session.ws_connect(f"{self.url}/api/websocket"))
        await screen.receive()
        await screen.socket.send_json(
            {"type": "auth", "access_token": auth.async_create_access_token(token)}
        )
        await screen.receive()
        await screen.send(f"{DOMAIN}/subscribe")
        return screen

    async def guest(self) -> Screen:
        """Return a guest who has joined the first team."""
        link = (await self.act("invite"))["url"]
        screen = Screen(await self.session.ws_connect(f"{link}/ws"))
        await screen.send(f"{DOMAIN}/subscribe", key=token_hex())
        await screen.send(f"{DOMAIN}/join", name=token_hex(3), team=1)
        return screen


def in_a_house(work: Callable[[House], Awaitable[list[Row]]]) -> list[Row]:
    """Boot a Home Assistant that lacks the game, and run a measurement in it."""

    async def run() -> list[Row]:
        async with AsyncExitStack() as stack:
            home = Home(stack.enter_context(TemporaryDirectory()))
            config = runner.RuntimeConfig(str(home.folder), skip_pip=True)
            hass = await bootstrap.async_setup_hass(config)
            assert hass is not None
            stack.push_async_callback(hass.async_stop)
            await hass.async_start()
            # A household has these already, by way of default_config.
            for domain in ("media_source", "panel_custom"):
                await async_setup_component(hass, domain, {})
            session = ClientSession(connector=TCPConnector(limit=0))
            await stack.enter_async_context(session)
            return await work(House(hass, home.url, session))

    logging.disable(logging.WARNING)
    return asyncio.run(run(), loop_factory=runner.create_event_loop)
