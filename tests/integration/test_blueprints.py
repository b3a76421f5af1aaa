"""Each blueprint, installed as the manual says and run."""

import asyncio
from datetime import timedelta
from pathlib import Path
import shutil

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import (
    async_fire_time_changed,
    async_mock_service,
)

from .fakes import Named
from .table import MODEL, until

BLUEPRINTS = Path(__file__).parents[2] / "blueprints"
RED, BLUE, WARM = (255, 0, 0), (0, 0, 255), (255, 200, 120)
LIGHTS = {"lights": ["light.lamp", "light.strip"]}
TEMPLATE = "{{ 6 * 7 }}"


class Lamp(Named, LightEntity):
    _attr_supported_color_modes = frozenset({ColorMode.RGB})
    _attr_color_mode = ColorMode.RGB
    _attr_rgb_color = WARM
    _attr_brightness = 90
    _attr_should_poll = False
    broken = False

    def __init__(self, name, *, on):
        super().__init__(name)
        self._attr_is_on = on
        self.shown = []

    async def async_turn_on(self, rgb_color, brightness, **_):
        if self.broken:
            raise HomeAssistantError("No reply")
        self._attr_is_on = True
        self._attr_rgb_color, self._attr_brightness = rgb_color, brightness
        self.shown.append(rgb_color)
        self.async_write_ha_state()

    async def async_turn_off(self, **_):
        self._attr_is_on = False
        self.async_write_ha_state()


@pytest.fixture
async def lamps(hass, add_integration):
    lamps = [Lamp("Lamp", on=True), Lamp("Strip", on=False)]
    await add_integration("lamps", {"light": lamps})
    assert await async_setup_component(hass, "scene", {})
    return lamps


@pytest.fixture
def automate(hass, caplog):
    """Make an automation of each (blueprint, inputs)."""
    shutil.copytree(BLUEPRINTS, hass.config.path("blueprints"))

    async def make(*uses):
        automations = [
            {"use_blueprint": {"path": f"hey_robot/{name}.yaml", "input": inputs}}
            for name, inputs in uses
        ]
        assert await async_setup_component(
            hass, "automation", {"automation": automations}
        )
        states = [state.state for state in hass.states.async_all("automation")]
        assert states == ["on"] * len(uses), caplog.text

    return make


async def run_out(hass):
    """Skip the automations' delays until all have ended."""
    for _ in range(200):
        await asyncio.sleep(0.002)
        if not any(
            s.attributes["current"] for s in hass.states.async_all("automation")
        ):
            return
        async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=3))
    pytest.fail("An automation is still running")


def assert_restored(hass, lamp, strip):
    assert (lamp.is_on, lamp.rgb_color, lamp.brightness) == (True, WARM, 90)
    assert not strip.is_on
    assert not hass.states.async_all("scene")


async def test_the_score_waits_for_the_robot(hass, house, provider, table, automate):
    await automate(("announce_score", {"speakers": [house.kitchen.entity_id]}))
    await table.deal(robot=MODEL, speakers=[house.den.entity_id])
    await hass.async_block_till_done(wait_background_tasks=True)
    house.den.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: "A ship." in house.den.said)
    assert not house.kitchen.said
    house.den.free.set()
    await until(lambda: house.kitchen.said)
    assert "Red has 2 points" in house.kitchen.said[0]


async def test_overlapping_flashes_restore_the_lights(hass, lamps, table, automate):
    await automate(("flash_lights", LIGHTS))
    await table.deal()
    await table.take_turn("ship", captured=True)
    await table.take_turn("dragon", captured=False)
    await table.overrule()
    await table.overrule()
    await run_out(hass)
    assert lamps[0].shown == [RED, WARM, BLUE, WARM]
    assert_restored(hass, *lamps)


async def test_a_broken_light_does_not_strand_the_others(hass, lamps, table, automate):
    await automate(("flash_lights", LIGHTS))
    lamps[1].broken = True
    await table.deal()
    await table.take_turn("ship", captured=True)
    await run_out(hass)
    assert lamps[0].shown == [RED, WARM]
    assert_restored(hass, *lamps)


@pytest.mark.parametrize("order", [1, -1])
async def test_a_win_and_its_flash_share_the_lights(
    hass, lamps, table, automate, order
):
    finale = async_mock_service(hass, "test", "finale")
    party = LIGHTS | {"finale": [{"action": "test.finale"}]}
    await automate(*[("flash_lights", LIGHTS), ("celebrate_win", party)][::order])
    await table.deal(winning_score=2, first_team=2)
    await table.take_turn("ship", captured=True)
    await table.undo()
    await table.take_turn("ship", captured=True)
    await run_out(hass)
    assert lamps[0].shown.count(BLUE) == 2 * (1 + 7)
    assert len(finale) == 2
    assert_restored(hass, *lamps)


async def test_nobody_is_cheered_without_a_winner(hass, lamps, table, automate):
    await automate(("celebrate_win", LIGHTS))
    await table.deal(mode="coop")
    await table.finish()
    await run_out(hass)
    assert table.events[-1] == "game_finished"
    assert not lamps[0].shown


async def test_templates_in_names_and_answers_stay_text(
    hass, house, provider, table, automate
):
    messages = []
    hass.bus.async_listen(
        "call_service",
        callback(
            lambda call: messages.append(call.data["service_data"].get("message"))
        ),
    )
    await automate(("announce_score", {}), ("celebrate_win", {}))
    await table.deal(
        teams=[TEMPLATE, "Blue"],
        winning_score=2,
        robot=MODEL,
        speakers=[house.den.entity_id],
    )
    provider.agent.replies.append(f"A ship, {TEMPLATE}.")
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: any("Three cheers" in line for line in house.den.said))
    await hass.async_block_till_done(wait_background_tasks=True)
    assert f"Three cheers for {TEMPLATE}!" in messages
    assert not any("42" in line for line in house.den.said)


@pytest.mark.parametrize(("start", "listen"), [("start", "listen"), ("play", "play")])
@pytest.mark.parametrize("options", [{"speakers": ["assist_satellite.den"]}])
async def test_a_button_starts_listens_and_undoes(
    hass, house, table, automate, start, listen
):
    async def press(command):
        hass.bus.async_fire(command)
        await hass.async_block_till_done()
        return await table.get_game()

    await automate(
        *(
            ("button", {"command": c, "press": [{"trigger": "event", "event_type": c}]})
            for c in {start, listen, "undo"}
        )
    )
    game = await press(start)
    assert game["status"] == "waiting_for_question"
    assert await press(start) == game

    await table.select_word(word=game["cards"][0]["word"])
    house.den.replies.put_nowait("What is a zyzzyva?")
    assert (await press(listen))["last_turn"]["question"] == "What is a zyzzyva?"
    assert (await press("undo"))["last_turn"] is None

    await table.finish()
    assert (await press(start))["game_id"] != game["game_id"]


async def test_announcing_elsewhere_waits_too(no_waiting, house, provider, table):
    await table.deal(robot=MODEL, speakers=[house.den.entity_id])
    await table.hass.async_block_till_done(wait_background_tasks=True)
    house.den.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(word="ship", question="What is a galleon?")
    await table.announce(message="Dinner.", speakers=[house.echo.entity_id])
    await until(lambda: "A ship." in house.den.said)
    assert not house.echo.said
    house.den.free.set()
    await until(lambda: house.echo.said == ["Dinner."])
