"""A Home Assistant with Hey Robot, and as much of a household as a test asks for."""

from itertools import count
from types import SimpleNamespace

from homeassistant.components import assist_pipeline
from homeassistant.config_entries import ConfigFlow
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    mock_config_flow,
    mock_integration,
    mock_platform,
    setup_test_component_platform,
)

from custom_components.hey_robot.guests import limits, views
from custom_components.hey_robot.show import light_loans
from custom_components.hey_robot.voice import outputs, sounds

from . import fakes
from .lamps import Lamp
from .table import Table


@pytest.fixture(autouse=True)
async def bare_home(hass, enable_custom_integrations, tmp_path, monkeypatch):
    hass.config.config_dir = str(tmp_path)
    hass.config.internal_url = "http://127.0.0.1:8123"
    monkeypatch.setattr(outputs, "_START_SECONDS", 0)
    monkeypatch.setattr(sounds.Sound, "read", lambda _: b"")
    # aiohttp sets its heartbeat again after a close, which would count as a leak.
    monkeypatch.setattr(views, "_HEARTBEAT_SECONDS", None)
    for domain in ("homeassistant", "assist_pipeline", "media_source"):
        assert await async_setup_component(hass, domain, {})


@pytest.fixture
async def no_waiting(hass, monkeypatch):
    """For long runs: speech takes no time, and guests are never too fast."""
    hass.loop.set_debug(False)
    monkeypatch.setattr(outputs, "_LETTERS_A_SECOND", 1e9)
    monkeypatch.setattr(limits, "monotonic", count(step=60).__next__)


@pytest.fixture
def add_integration(hass):
    """Set up a fake integration that has these entities, by platform."""

    async def add(domain, entities, **entry_fields):
        async def setup_entry(hass, entry):
            await hass.config_entries.async_forward_entry_setups(entry, entities)
            return True

        async def unload_entry(hass, entry):
            return await hass.config_entries.async_unload_platforms(entry, entities)

        module = MockModule(
            domain, async_setup_entry=setup_entry, async_unload_entry=unload_entry
        )
        mock_integration(hass, module)
        mock_platform(hass, f"{domain}.config_flow")
        for platform, listed in entities.items():
            made = setup_test_component_platform(
                hass, platform, listed, from_config_entry=True
            )
            mock_platform(hass, f"{domain}.{platform}", made)
        entry = MockConfigEntry(domain=domain, **entry_fields)
        entry.add_to_hass(hass)
        with mock_config_flow(domain, ConfigFlow):
            assert await hass.config_entries.async_setup(entry.entry_id)
        return entry

    return add


@pytest.fixture
async def provider(add_integration):
    """Add conversation.model and ai_task.task, of a verified integration."""
    agent, task = fakes.Agent("Model"), fakes.Task("Task")
    entry = await add_integration(
        "ollama", {"conversation": [agent], "ai_task": [task]}
    )
    return SimpleNamespace(agent=agent, task=task, entry=entry)


@pytest.fixture
async def house(hass, add_integration):
    """Add two satellites, a media player, an Echo, and a voice to the pipeline."""
    house = SimpleNamespace(
        den=fakes.Satellite("Den"),
        kitchen=fakes.Satellite("Kitchen"),
        player=fakes.Player("Player"),
        echo=fakes.Echo("Echo"),
        voice=fakes.Voice("Voice"),
    )
    await add_integration(
        "gadgets",
        {
            "assist_satellite": [house.den, house.kitchen],
            "media_player": [house.player],
            "notify": [house.echo],
            "select": [each.add_wake_word(hass) for each in (house.den, house.kitchen)],
            "stt": [fakes.Ears("Ears")],
            "tts": [house.voice],
        },
    )
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        stt_engine="stt.ears",
        stt_language="en-US",
        tts_engine="tts.voice",
        tts_language="en-US",
    )
    return house


@pytest.fixture
async def lamps(add_integration, monkeypatch):
    """Add light.lamp, which is on, and light.strip, which is off."""
    monkeypatch.setattr(light_loans, "BEAT_SECONDS", 0.005)
    lamps = [Lamp("Lamp", on=True), Lamp("Strip", on=False)]
    await add_integration("lamps", {"light": lamps})
    return lamps


@pytest.fixture
def options():
    """Return the entry's options. Parametrize or override this."""
    return {}


@pytest.fixture
async def table(hass, options):
    """Set Hey Robot up. Ask for `house` and `provider` before this."""
    entry = MockConfigEntry(domain="hey_robot", title="Hey Robot", options=options)
    entry.add_to_hass(hass)
    table = Table(hass, entry)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done(wait_background_tasks=True)
    return table
