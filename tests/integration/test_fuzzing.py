"""Whatever is sent, by any road, is either done or refused on purpose.

For a long run: HEY_ROBOT_FUZZ_SEEDS=50 scripts/test tests/integration/test_fuzzing.py
"""

import asyncio
from collections import Counter
import json
import logging
import os
from pathlib import Path

from aiohttp import WSMsgType
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_bytes
import pytest
import voluptuous as vol
from yarl import URL

from custom_components.hey_robot.runtime import ALL_COMMANDS

from .odd_inputs import BEYOND_JSON, JUNK, Inputs
from .sockets import Socket
from .table import MODEL, WORDS, until

SEEDS = range(int(os.environ.get("HEY_ROBOT_FUZZ_SEEDS", "1")))
STEPS = 600
ACTIONS = [name for name, command in ALL_COMMANDS.items() if command.is_action]
TURNS = ["ask", "ask", "select_word", "place_bonus", "report_answer", "start_game"]
SCHEMAS = {name: command.schema.schema for name, command in ALL_COMMANDS.items()} | {
    "join": {vol.Required("name"): str, vol.Required("team"): int}
}


@pytest.fixture(params=SEEDS)
def inputs(request):
    return Inputs(request.param)


@pytest.fixture(autouse=True)
def no_logged_errors(no_waiting, caplog):
    yield
    records = caplog.get_records("call")
    assert not [r.getMessage() for r in records if r.levelno >= logging.ERROR]


class Fuzzer:
    def __init__(self, inputs, table, house, provider):
        self.inputs, self.table, self.hass = inputs, table, table.hass
        self._house, self._provider = house, provider
        self.outcomes = Counter()

    def state(self):
        """Return the game in memory and everything of ours on disk."""
        coordinator = self.table.entry.runtime_data.coordinator
        folder = Path(self.hass.config.config_dir)
        paths = [*folder.glob(".storage/hey_robot.*"), *folder.glob("hey_robot/*/*")]
        files = {path.name: path.read_bytes() for path in paths}
        # A satellite that listens has joined, whatever becomes of its question.
        files.pop("hey_robot.host", None)
        return coordinator.checkpoint, files

    def make_up(self, names):
        """Return a command, with robots and microphones ready to answer it."""
        inputs = self.inputs
        game = self.table.entry.runtime_data.coordinator.async_snapshot()
        name = inputs.choice(inputs.choice((names, TURNS)))
        data = inputs.fields(SCHEMAS[name], game)
        said = f"A {data.get('word')}."
        reply = inputs.choice([said, f"{said}\ud800", inputs.text(), KeyError()])
        for robot in (self._provider.agent, self._provider.task):
            robot.replies.clear()
            robot.replies.append(reply)
        while self._house.den.replies.qsize() < 5:
            self._house.den.replies.put_nowait(inputs.text())
        return name, data

    async def run(self, send, names):
        """Send commands one by one; a refusal must leave everything as it was."""
        for _ in range(STEPS):
            name, data = self.make_up(names)
            before = self.state()
            refusal = await send(name, data)
            self.outcomes[refusal] += 1
            if refusal:
                assert self.state() == before, (name, refusal)

    async def check_saved(self):
        """Expect real play to have happened, and a reload to bring all of it back."""
        assert self.outcomes[None] > STEPS / 20
        assert len(self.outcomes) > 8
        before = self.state()[0]
        await self.table.reload()
        after = self.state()[0]
        assert (after.game, after.revision) == (before.game, before.revision)
        for game in (await self.table.get_history())["games"]:
            await self.table.get_recap(game=game["id"])

    async def call_action(self, name, data, user=None):
        try:
            context = Context(user_id=user and user.id)
            async with asyncio.timeout(10):
                json_bytes(await getattr(self.table, name)(context, **data))
        except HomeAssistantError as err:
            error = err
        else:
            return None
        assert error.translation_domain == "hey_robot"
        assert str(error) != error.translation_key
        json_bytes(str(error))
        return error.translation_key


@pytest.fixture
def fuzzer(inputs, house, provider, table):
    return Fuzzer(inputs, table, house, provider)


@pytest.fixture
async def link(table):
    return URL((await table.invite())["url"]).path


@pytest.fixture
async def visitor(table, hass_client_no_auth):
    return await hass_client_no_auth()


async def test_actions(fuzzer, hass_read_only_user):
    fuzzer.inputs.junk = JUNK + BEYOND_JSON

    def send(name, data):
        watching = fuzzer.inputs.random() < 0.05
        return fuzzer.call_action(name, data, hass_read_only_user if watching else None)

    await fuzzer.run(send, ACTIONS)
    await fuzzer.check_saved()


async def test_actions_all_at_once(fuzzer):
    for _ in range(STEPS // 5):
        commands = [fuzzer.make_up(ACTIONS) for _ in range(5)]
        fuzzer.outcomes.update(
            await asyncio.gather(*(fuzzer.call_action(*each) for each in commands))
        )
    assert (await fuzzer.table.get_game())["status"] not in ("thinking", "listening")
    await fuzzer.check_saved()


async def test_websocket_commands(fuzzer, hass_ws_client):
    send = Socket(await hass_ws_client())
    assert await send("subscribe", {}) is None
    await fuzzer.run(send, list(ALL_COMMANDS))
    await fuzzer.check_saved()


async def test_odd_cards_and_speech(fuzzer):
    """The cards become sentences of the house, and what is heard can be anything."""
    inputs, hass = fuzzer.inputs, fuzzer.hass
    openings = ("", "we pick ", "ask the robot ", "bonus on ", "undo ", "hint for ")
    for _ in range(STEPS // 30):
        card = f"{inputs.text()[:30]} {inputs.choice('x(<[|@')} y"
        await fuzzer.table.deal(words=[card, *WORDS[1:]], replace=True)
        await hass.async_block_till_done()
        for opening in openings:
            said = opening + inputs.choice((card, inputs.text()))
            result = await conversation.async_converse(
                hass, said, None, Context(), agent_id="conversation.hey_robot_host"
            )
            assert result.response.error_code is None


async def test_guests_commands(fuzzer, visitor, link):
    await fuzzer.table.deal(robot=MODEL, mode="coop")
    guest = Socket(await visitor.ws_connect(f"{link}/ws"))
    assert await guest("subscribe", {"key": "k" * 16}) is None
    assert await guest("join", {"name": "Ann", "team": 1}) is None

    async def send(name, data):
        refusal = await guest(name, data)
        if name in ("start_game", "undo", "overrule", "get_history", "invite"):
            assert refusal == "not_for_guests"
        return refusal

    await fuzzer.run(send, [*SCHEMAS, *["join", "hint", "judge", "transcribe"] * 5])
    await guest.socket.close()
    await fuzzer.check_saved()


async def test_guests_frames_and_addresses(fuzzer, visitor, link):
    inputs, party = fuzzer.inputs, fuzzer.table.entry.runtime_data.guest_list
    await fuzzer.table.deal()
    before = fuzzer.state()
    hello = {"id": 1, "type": "hey_robot/subscribe", "key": "k" * 16}
    for _ in range(STEPS // 6):
        path = inputs.choice([link, "/hey_robot/tv", f"{link}{inputs.randrange(9)}"])
        if inputs.random() < 0.3:
            path = str(URL("/hey_robot/play") / f"x{inputs.text()}".replace("/", ""))
        url, query = path + inputs.choice(("", "/ws")), {"language": inputs.text()}
        method = inputs.choice(("GET", "GET", "POST"))
        async with visitor.request(method, url, params=query) as response:
            assert response.status in (200, 400, 404, 405)

        socket = await visitor.ws_connect(
            inputs.choice((link, link, "/hey_robot/tv")) + "/ws"
        )
        spoiled = hello | {inputs.choice(list(hello)): inputs.choice(JUNK)}
        if inputs.random() < 0.5:
            await socket.send_json(hello)
        frames = [json.dumps(spoiled), json.dumps(inputs.choice(JUNK)), inputs.text()]
        await socket.send_str(inputs.choice([*frames, "[" * 5000]))
        await socket.send_bytes(b"\xff")
        async with asyncio.timeout(5):
            while (await socket.receive()).type is WSMsgType.TEXT:
                pass
        await socket.close()
    await until(lambda: not party.sockets and not party.waiting_screens)
    assert fuzzer.state() == before
