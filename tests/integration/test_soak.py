"""A long evening on which everything goes wrong leaves nothing behind.

For a long run, with its figures:
HEY_ROBOT_SOAK_TURNS=10000 scripts/test -s tests/integration/test_soak.py
"""

import asyncio
from collections import Counter
from datetime import timedelta
import gc
import logging
import os
from random import Random
import sys
from time import monotonic

from homeassistant.components import tts
from homeassistant.components.conversation import trace
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import DATA_DISPATCHER
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed
from yarl import URL

from custom_components.hey_robot.storage import history
from custom_components.hey_robot.voice import queue

from .sockets import Socket
from .table import MODEL, until

TURNS = int(os.environ.get("HEY_ROBOT_SOAK_TURNS", "200"))
WARM_UP_TURNS = max(150, TURNS // 10)
TURNS_A_ROUND = 50
SPEAKERS = ["assist_satellite.den", "assist_satellite.kitchen", "notify.echo"]


@pytest.fixture
def options():
    return {"robot_timeout": 0.05, "speakers": SPEAKERS}


@pytest.fixture(autouse=True)
def short_patience(no_waiting, monkeypatch):
    monkeypatch.setattr(queue, "GRACE_SECONDS", 0.05)
    # The history grows by design until it is full.
    monkeypatch.setattr(history, "GAMES_KEPT", 2)
    # pytest would keep each record.
    logging.disable(logging.WARNING)
    yield
    logging.disable(logging.NOTSET)


class Evening:
    def __init__(self, table, house, provider, visitor, monkeypatch):
        self.table, self.hass = table, table.hass
        self._house, self._provider, self._visitor = house, provider, visitor
        self._random = Random(0)
        self._guests = []
        self._chances = Counter()
        self.happened = Counter()
        monkeypatch.setattr(
            tts, "monotonic", lambda: monotonic() + 600 * self.happened["round"]
        )

    def _one_in(self, period, what):
        self._chances[what] += 1
        happens = self._chances[what] % period == 0
        self.happened[what] += happens
        return happens

    async def play(self, turns):
        goal = self.happened["turn"] + turns
        while self.happened["turn"] < goal:
            end = self.happened["turn"] + TURNS_A_ROUND
            await self.table.invite(revoke=True)
            path = URL((await self.table.invite())["url"]).path
            link = self._visitor.make_url(f"{path}/ws")
            while self.happened["turn"] < end:
                await self._mishaps(link)
                await self._move()
            await self._rest()

    async def _mishaps(self, link):
        speaker = self._random.choice((self._house.den, self._house.kitchen))
        if self._one_in(20, "speaker vanished or came back"):
            speaker._attr_available = not speaker.available  # noqa: SLF001
            speaker.async_write_ha_state()
        speaker.free.set()
        if self._one_in(33, "speaker hung"):
            speaker.free.clear()
        if self._one_in(5, "guest came"):
            guest = Socket(await self._visitor.session.ws_connect(link))
            await guest("subscribe", {"key": self._random.randbytes(8).hex()})
            name = f"Guest {self.happened['guest came']}"
            assert await guest("join", {"name": name, "team": 1}) is None
            self._guests.append(guest.socket)
        if self._guests and self._one_in(7, "guest left"):
            await self._guests.pop(0).close()

    async def _move(self):
        table, game = self.table, await self.table.get_game()
        if game["status"] in ("idle", "finished"):
            self.happened["game"] += 1
            await table.start_game(robot=self._random.choice((MODEL, "ai_task.task")))
        elif game["bonus_choices"]:
            await table.place_bonus(word=game["bonus_choices"][0])
        else:
            open_cards = [card for card in game["cards"] if not card["captured_by"]]
            await self._ask(self._random.choice(open_cards)["word"])

    async def _ask(self, word):
        reply, interrupt = self._random.choice((f"A {word}.", "No idea.")), None
        if self._one_in(20, "robot failed"):
            reply = ConnectionError()
        elif self._one_in(50, "robot timed out"):
            reply = asyncio.Future()
        elif self._one_in(50, "question cancelled"):
            reply, interrupt = asyncio.Future(), self.table.cancel_question
        elif self._one_in(100, "reload in mid-question"):
            reply, interrupt = asyncio.Future(), self.table.reload
        for robot in (self._provider.agent, self._provider.task):
            robot.replies.clear()
            robot.replies.append(reply)
        asking = self.hass.async_create_background_task(
            self.table.ask(word=word, question="What is it?", force=True), "ask"
        )
        if interrupt:
            await interrupt()
        try:
            await asking
        except HomeAssistantError:
            return
        self.happened["turn"] += 1

    async def _rest(self):
        """Have everyone go home, and Home Assistant forget its chats and audio."""
        while self._guests:
            await self._guests.pop().close()
        await until(lambda: not self.table.entry.runtime_data.guest_list.sockets)
        await self.hass.async_block_till_done(wait_background_tasks=True)
        self.happened["round"] += 1
        async_fire_time_changed(self.hass, dt_util.utcnow() + timedelta(minutes=10))
        await self.hass.async_block_till_done()

    async def census(self):
        """Count what is alive, with the same game on the table each time."""
        await self.table.deal(replace=True, robot=MODEL)
        await self.table.invite(revoke=True)
        # Home Assistant's own delayed saves would count as timers.
        self.hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
        await self._rest()
        house, provider = self._house, self._provider
        for kept in (
            *(house.den.said, house.kitchen.said, house.echo.said, self.table.events),
            *(house.den.sounds, house.kitchen.sounds),
            *(provider.agent.requests, provider.task.requests),
        ):
            kept.clear()
        # Home Assistant keeps its last three conversations, with any error's frames.
        trace.async_clear_traces()
        gc.collect()
        return {
            "tasks": len(asyncio.all_tasks()),
            "timers": sum(not t.cancelled() for t in self.hass.loop._scheduled),  # noqa: SLF001
            "event listeners": sum(self.hass.bus.async_listeners().values()),
            "signal listeners": sum(map(len, self.hass.data[DATA_DISPATCHER].values())),
            "open files": len(os.listdir("/proc/self/fd")),  # noqa: PTH208
            "coordinators": sum(
                type(each).__name__ == "GameCoordinator" and each.hass is self.hass
                for each in gc.get_objects()
            ),
            "memory blocks": sys.getallocatedblocks(),
        }


async def test_nothing_grows(house, provider, table, hass_client_no_auth, monkeypatch):
    evening = Evening(table, house, provider, await hass_client_no_auth(), monkeypatch)
    # The referee remembers a bounded number of cards.
    for card in (await table.get_pack(pack="classic"))["cards"]:
        await table.judge(word=card["word"], answer=f"A {card['word']}.")
    await evening.play(WARM_UP_TURNS)
    before = await evening.census()
    await evening.play(TURNS)
    after = await evening.census()
    print(dict(evening.happened), before, after, sep="\n")  # noqa: T201

    assert all(evening.happened.values())
    growth = after.pop("memory blocks") - before.pop("memory blocks")
    assert after == before
    assert growth < 5000
