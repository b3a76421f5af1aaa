"""Sounds mark the game's moments, and leave the answer alone."""

from datetime import timedelta
from io import BytesIO

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from mutagen.mp3 import MP3
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.hey_robot.voice.sounds import Sound

from .table import MODEL, until

GALLEON = {"word": "ship", "question": "What is a galleon?"}


async def quiet(hass, **later):
    await hass.async_block_till_done(wait_background_tasks=True)
    if later:
        async_fire_time_changed(hass, dt_util.utcnow() + timedelta(**later))
        await quiet(hass)


def names(speaker):
    return [name for name, _ in speaker.sounds]


@pytest.mark.parametrize("options", [{}, {"commentary": "answers"}])
async def test_each_moment_has_its_sound(hass, house, table):
    for move in (
        table.deal(speakers=[house.den.entity_id], winning_score=4),
        table.ask(word="ship", question="What is a ship?"),
        table.report_answer(word="ship", captured=False),
        table.overrule(),
        table.undo(),
        table.report_answer(word="ship", captured=True),
        table.place_bonus(word="moon"),
        table.report_answer(word="dragon", captured=False),
        table.report_answer(word="moon", captured=True),
    ):
        await move
        await quiet(hass)
    heard = ["coin", "foul", "miss", "capture", "capture", "miss", "win"]
    assert names(house.den) == heard


@pytest.mark.parametrize("device", ["den", "player"])
async def test_a_sound_comes_between_answer_and_comment(
    hass, house, provider, table, device
):
    speaker = getattr(house, device)
    await table.deal(robot=MODEL, speakers=[speaker.entity_id])
    await quiet(hass)
    speaker.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(**GALLEON)
    await until(lambda: speaker.said[1:] == ["A ship."])
    assert speaker.sounds == [("coin", 0)]
    speaker.free.set()
    await quiet(hass)
    assert (speaker.sounds[1:], len(speaker.said)) == ([("capture", 2)], 3)


async def test_a_waiting_sound_gives_way_to_an_answer(hass, house, provider, table):
    house.den.free.clear()
    await table.deal(robot=MODEL, speakers=[house.den.entity_id])
    await until(lambda: house.den.said)
    await table.ask(word="ship", question="What is a ship?")
    provider.agent.replies.append("A ship.")
    await table.ask(**GALLEON)
    house.den.free.set()
    await quiet(hass)
    assert names(house.den) == ["coin", "capture"]


async def test_the_last_seconds_sound_only_while_the_clock_runs(hass, house, table):
    await table.deal(speakers=[house.den.entity_id], turn_seconds=600)
    await table.pause_timer()
    await quiet(hass, seconds=597)
    assert names(house.den) == ["coin"]
    await table.resume_timer()
    await quiet(hass, seconds=595)
    assert names(house.den) == ["coin", "last_seconds"]


async def test_a_speaker_that_plays_no_sound_still_speaks(
    hass, no_waiting, house, table, monkeypatch
):
    speak = house.player.play

    async def play(media_id):
        if "/sounds/" in media_id:
            raise HomeAssistantError("Unsupported")
        await speak(media_id)

    monkeypatch.setattr(house.player, "play", play)
    await table.deal(speakers=[house.player.entity_id, house.echo.entity_id])
    await quiet(hass)
    assert len(house.player.said) == len(house.echo.said) == 1


@pytest.mark.parametrize("options", [{"sounds": False}])
async def test_they_can_be_turned_off(hass, house, table):
    await table.deal(speakers=[house.den.entity_id], winning_score=2)
    await table.finish()
    await quiet(hass)
    assert house.den.said
    assert not house.den.sounds


async def test_each_is_short_and_needs_no_login(table, hass_client_no_auth):
    web = await hass_client_no_auth()
    for sound in Sound:
        audio = MP3(BytesIO(await (await web.get(sound.path)).read()))
        assert 0.3 < audio.info.length < (2 if sound is Sound.WIN else 1)
