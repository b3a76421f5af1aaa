"""The board on a media player, and the card's resource for cast dashboards."""

from datetime import timedelta

from homeassistant.components import media_source
from homeassistant.components.media_player import (
    MediaPlayerEntity,
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed
from yarl import URL

from .fakes import Named
from .table import failed, refused

TV = "media_player.tv"
STREAM = "/api/image_proxy_stream/image.hey_robot_board"
on_cast = pytest.mark.parametrize("maker", ["cast"])


class Television(Named, MediaPlayerEntity):
    _attr_supported_features = Feature.PLAY_MEDIA | Feature.STOP | Feature.TURN_OFF
    _attr_state = MediaPlayerState.OFF
    _attr_should_poll = False
    broken = False

    def __init__(self):
        super().__init__("TV")
        self.played = []

    def become(self, state, content=None):
        self._attr_state, self._attr_media_content_id = state, content
        self.async_write_ha_state()

    async def async_play_media(self, media_type, media_id, **_):
        if self.broken:
            raise HomeAssistantError("No reply")
        if media_source.is_media_source_id(media_id):
            found = await media_source.async_resolve_media(self.hass, media_id, TV)
            media_id = found.url
        self.played.append(media_id)
        self.become(MediaPlayerState.PLAYING, media_id)

    async def async_media_stop(self):
        self.become(MediaPlayerState.IDLE)

    async def async_turn_off(self):
        self.become(MediaPlayerState.OFF)


@pytest.fixture
def options():
    return {"display": TV}


@pytest.fixture
def maker():
    return "televisions"


@pytest.fixture
async def tv(add_integration, maker):
    await add_integration(maker, {"media_player": [tv := Television()]})
    return tv


async def settle(hass, **later):
    await hass.async_block_till_done(wait_background_tasks=True)
    if later:
        async_fire_time_changed(hass, dt_util.utcnow() + timedelta(**later))
        await settle(hass)


async def press(hass):
    button = {"entity_id": "button.hey_robot_show_board"}
    await hass.services.async_call("button", "press", button, blocking=True)


@on_cast
async def test_cast_gets_one_stream_until_just_after_the_win(hass, tv, table):
    await table.deal(winning_score=4)
    await settle(hass)
    await table.finish()
    await settle(hass)
    assert (tv.played, tv.state) == ([STREAM], "playing")
    await settle(hass, seconds=31)
    assert tv.state == "off"


@pytest.mark.parametrize("found", ["off", "idle"])
async def test_another_player_gets_each_picture(
    hass, tv, table, hass_client_no_auth, found
):
    web, pictures = await hass_client_no_auth(), set()
    tv.become(found)
    for move in (table.deal(), table.select_word(word="ship")):
        await move
        await settle(hass)
        url = URL(tv.played[-1])
        assert str(url.origin()) == "http://127.0.0.1:8123"
        pictures.add(await (await web.get(url.relative())).read())
    assert len(set(tv.played)) == len(tv.played) == len(pictures) == 2
    assert all(picture.startswith(b"\x89PNG") for picture in pictures)
    await table.end_game()
    await settle(hass)
    assert tv.state == found


@on_cast
@pytest.mark.parametrize("film", ["http://127.0.0.1/film.mp4", None])
async def test_only_the_button_interrupts_a_film(hass, tv, table, film):
    tv.become("playing", film)
    await table.deal()
    await settle(hass)
    assert not tv.played
    await press(hass)
    assert tv.played == [STREAM]
    tv.become("playing", film)
    await settle(hass, minutes=10)
    await table.end_game()
    await settle(hass)
    assert (tv.played, tv.state) == ([STREAM], "playing")


async def test_a_player_that_is_switched_off_stays_off(hass, tv, table):
    await table.deal()
    await settle(hass)
    tv.become("off")
    await table.select_word(word="ship")
    await settle(hass)
    assert tv.state == "off"


@on_cast
async def test_the_board_is_renewed_and_at_last_released(hass, tv, table):
    await press(hass)
    await settle(hass, minutes=10)
    assert tv.played == [STREAM] * 2
    await settle(hass, minutes=16)
    assert tv.state == "off"


@on_cast
async def test_the_board_comes_back_after_the_same_device_speaks(
    hass, house, tv, table
):
    await table.deal(speakers=[TV])
    await settle(hass)
    tv.played.clear()
    await table.announce(message="Dinner.")
    await settle(hass)
    assert [url.split("/")[2] for url in tv.played] == [
        "tts_proxy",
        "image_proxy_stream",
    ]


@on_cast
async def test_a_board_left_by_a_crash_is_released(hass, tv, table):
    tv.become("unavailable")
    await table.reload()
    tv.become("paused", STREAM)
    await settle(hass)
    assert tv.state == "off"


async def test_a_failing_display_holds_up_no_game(hass, tv, table):
    tv.broken = True
    assert (await table.deal())["status"] == "waiting_for_question"
    with failed("display_failed") as caught:
        await press(hass)
    assert "No reply" in str(caught.value)


@pytest.mark.parametrize("options", [{}])
async def test_the_button_needs_a_display(hass, table):
    with refused("no_display"):
        await press(hass)


@pytest.mark.parametrize("options", [{}])
async def test_the_resource_is_kept_current_and_removed(hass, table):
    resources, entries = hass.data["lovelace"].resources, hass.config_entries
    (ours,) = (each["url"] for each in resources.async_items())
    assert ours.startswith("/hey_robot/static/loader-")
    await entries.async_remove(table.entry.entry_id)
    for url in ("/local/other.js", "/hey_robot/static/loader-old.js"):
        await resources.async_create_item({"res_type": "module", "url": url})

    flow = await entries.flow.async_init("hey_robot", context={"source": "user"})
    entry = (await entries.flow.async_configure(flow["flow_id"], {}))["result"]
    await settle(hass)
    assert [each["url"] for each in resources.async_items()] == [
        "/local/other.js",
        ours,
    ]
    await entries.async_remove(entry.entry_id)
    assert [each["url"] for each in resources.async_items()] == ["/local/other.js"]


@pytest.mark.parametrize("options", [{}])
async def test_the_game_does_without_resources(hass, table):
    await hass.config_entries.async_remove(table.entry.entry_id)
    hass.data["lovelace"].resources = object()
    flows = hass.config_entries.flow
    flow = await flows.async_init("hey_robot", context={"source": "user"})
    await flows.async_configure(flow["flow_id"], {})
    await settle(hass)
    assert (await table.deal())["status"] == "waiting_for_question"
