"""The chosen lights follow the game, and come back as they were."""

from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.hey_robot.show import light_loans

from .lamps import BLUE, GREEN, RED, WARM
from .table import MODEL, full_disk, refused, until

AS_FOUND = [(True, WARM, 90, "off"), (False, WARM, 90, "off")]


@pytest.fixture
def options():
    return {"lights": ["light.lamp", "light.strip"]}


@pytest.fixture
def looks(hass, lamps):
    """Return how the lamps look, once all effects have ended."""

    async def looks():
        await hass.async_block_till_done(wait_background_tasks=True)
        return [lamp.look for lamp in lamps]

    return looks


def both(color):
    return [(True, color, 153, "off")] * 2


async def switch(hass, action, light, **data):
    await hass.services.async_call("light", action, {"entity_id": light, **data}, True)


async def test_a_whole_game(lamps, looks, table):
    await table.deal(winning_score=4)
    assert await looks() == both(RED)
    await table.take_turn("ship", captured=True)
    assert await looks() == both(BLUE)
    assert lamps[0].shown == [RED] * 5 + [BLUE]
    await table.take_turn("dragon", captured=False)
    await looks()
    lamps[0].shown.clear()
    await table.take_turn("honey", captured=True)
    assert await looks() == AS_FOUND
    assert lamps[0].shown == [RED] * 16 + [WARM]


async def test_white_and_effects_come_back(hass, looks, table):
    await switch(hass, "turn_on", "light.lamp", color_temp_kelvin=2700, effect="candle")
    found = await looks()
    await table.deal()
    assert await looks() == both(RED)
    await table.end_game()
    assert await looks() == found


@pytest.mark.parametrize("options", [{"lights": ["light.all"]}])
async def test_each_light_of_a_group_comes_back_as_itself(hass, looks, table):
    members = {"entity_id": ["light.lamp", "light.strip"]}
    hass.states.async_set("light.all", "on", members)
    await table.deal()
    assert await looks() == both(RED)
    await table.end_game()
    assert await looks() == AS_FOUND


async def test_no_change_comes_within_a_beat_of_another(lamps, looks, table):
    await table.deal(winning_score=6)
    await table.take_turn("ship", captured=True)
    for _ in range(10):
        await table.overrule()
    await table.end_game()
    assert await looks() == AS_FOUND
    gaps = [later - at for lamp in lamps for at, later in pairwise(lamp.changed_at)]
    assert min(gaps) >= light_loans.BEAT_SECONDS * 0.9


def test_a_beat_keeps_flashing_under_three_a_second():
    assert 1 / light_loans.BEAT_SECONDS < 3


async def test_lights_do_not_spoil_a_verdict(house, provider, lamps, looks, table):
    await table.deal(robot=MODEL, speakers=[house.den.entity_id])
    await looks()
    house.den.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: "A ship." in house.den.said)
    assert lamps[0].shown == [RED]
    house.den.free.set()
    await until(lambda: len(lamps[0].shown) > 1)
    await looks()


async def test_a_crash_loses_nothing(hass, lamps, looks, table):
    await table.deal()
    await looks()
    saved = Path(hass.config.path(".storage/hey_robot.lights"))
    at_the_crash = await hass.async_add_executor_job(saved.read_bytes)
    await table.end_game()
    await looks()
    await switch(hass, "turn_on", ["light.lamp", "light.strip"], rgb_color=RED)
    await hass.async_add_executor_job(saved.write_bytes, at_the_crash)
    # One of them is slower to start than the game.
    lamps[1].set_online(False)
    await table.reload()
    assert (await looks())[0] == AS_FOUND[0]
    lamps[1].set_online(True)
    assert await looks() == AS_FOUND


async def test_unloading_gives_them_back(hass, looks, table):
    await table.deal()
    await table.take_turn("ship", captured=True)
    await hass.config_entries.async_unload(table.entry.entry_id)
    assert await looks() == AS_FOUND


async def test_an_abandoned_game_lets_go_until_its_next_move(hass, looks, table):
    await table.deal()
    await looks()
    await switch(hass, "turn_off", "light.lamp")
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=16))
    # Whoever switched the lamp off has gone to bed.
    assert await looks() == [AS_FOUND[1]] * 2
    await table.take_turn("ship", captured=False)
    assert await looks() == both(BLUE)


async def test_a_light_that_is_slow_to_report_is_not_taken_at_its_word(
    lamps, looks, table, monkeypatch
):
    await table.deal()
    await looks()
    monkeypatch.setattr(lamps[0], "async_write_ha_state", lambda: None)
    for move in (table.end_game, table.deal, table.end_game):
        await move()
        await looks()
    assert await looks() == AS_FOUND


async def test_a_light_that_fails_is_tried_again(lamps, looks, table):
    await table.deal()
    await looks()
    lamps[0].failures = 2
    await table.end_game()
    assert await looks() == AS_FOUND


@pytest.mark.parametrize("options", [{}])
async def test_lights_that_cannot_be_saved_are_left_alone(lamps, looks, table):
    with full_disk():
        await table.flash_lights(lights="light.lamp", color=list(GREEN))
        await looks()
    assert not lamps[0].changed_at


@pytest.mark.parametrize("options", [{}])
async def test_a_flash_on_a_real_group(hass, lamps, looks, table):
    group = {"platform": "group", "entities": ["light.lamp", "light.strip"]}
    assert await async_setup_component(hass, "group", {})
    await hass.data["light"].async_setup_platform("group", group | {"name": "Den"})
    await hass.async_block_till_done()
    await table.flash_lights(lights="light.den", color=list(GREEN))
    assert await looks() == AS_FOUND
    assert lamps[1].shown == [GREEN, WARM]


async def test_only_lights_are_flashed(table):
    with refused("invalid_field"):
        await table.flash_lights(lights=["lock.front_door"], color=list(GREEN))
