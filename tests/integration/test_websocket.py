"""What the card and the panel use."""

from base64 import b64encode
import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryDisabler
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.hey_robot import screens

from .table import WORDS


class Card:
    """A logged-in screen."""

    def __init__(self, socket):
        self.socket, self.updates = socket, []

    async def send(self, command, **data):
        await self.socket.send_json_auto_id({"type": f"hey_robot/{command}", **data})
        while (message := await self.socket.receive_json())["type"] == "event":
            self.updates.append(message["event"])
        return message["result"] if message["success"] else message["error"]

    async def seen(self, key):
        await self.send("get_game")
        return [update[key] for update in self.updates if key in update]


@pytest.fixture
async def card(hass, house, table, hass_ws_client):
    card = Card(await hass_ws_client(hass))
    await card.send("subscribe")
    return card


async def test_the_subscription_opens_with_everything_and_follows_the_game(table, card):
    await table.deal()
    game = await card.send("ask", word="ship", question="What is a galleon?")
    assert [s["status"] for s in await card.seen("snapshot")] == [
        *("idle", "waiting_for_question", "thinking", "placing_bonus"),
    ]
    assert card.updates[-1]["snapshot"] == game
    assert card.updates[0]["viewer"]["role"] == "admin"
    await table.reload()
    assert await card.seen("closed") == [True]


async def test_the_scripts_are_served_and_announced(
    hass, table, card, hass_client_no_auth
):
    (build,) = await card.seen("build")
    url = f"/hey_robot/static/{build}"
    assert url in hass.data["frontend_extra_module_url"].urls
    assert (await (await hass_client_no_auth()).get(url)).status == 200


async def test_a_screen_can_fetch_a_line_in_the_pipelines_voice(
    table, card, hass_client_no_auth
):
    await table.announce(message="Hello")
    (line,) = await card.seen("say")
    assert (line["text"], line["voiced"]) == ("Hello", True)
    audio = await (await hass_client_no_auth()).get(
        (await card.send("get_speech", line=line["id"]))["url"]
    )
    assert b"Hello" in await audio.read()
    assert (await card.send("get_speech", line=99))["translation_key"] == "unknown_line"


@pytest.mark.parametrize(
    ("audio", "expected"),
    [
        (b"What is a galleon?", {"text": "What is a galleon?"}),
        (b" you", {"text": ""}),
        (b"error", {"translation_key": "transcription_failed"}),
        (b"\xff\xfe", {"translation_key": "transcription_failed"}),
        (bytes(640_100), {"translation_key": "audio_too_long"}),
    ],
    ids=["speech", "noise", "error", "crash", "long"],
)
async def test_transcribing(table, card, audio, expected):
    assert (await table.deal())["can_transcribe"]
    result = await card.send("transcribe", audio=b64encode(audio).decode())
    assert expected.items() <= result.items()


async def test_transcribing_needs_audio_and_the_games_language(table, card):
    await table.deal(robot="room_speaker", language="de")
    assert (await card.send("transcribe", audio="é"))[
        "translation_key"
    ] == "invalid_field"
    assert await card.send("transcribe", audio="V2FzPw==") == {"text": "Was?"}
    await table.deal(robot="room_speaker", language="pl", replace=True)
    assert (await card.send("transcribe", audio=""))[
        "translation_key"
    ] == "no_speech_to_text"


async def test_the_new_game_screen(card):
    setup = await card.send("get_setup")
    assert [robot["kind"] for robot in setup["robots"]] == ["pocket", "room_speaker"]
    assert [p["id"] for p in setup["presets"] if p["suggested"]] == ["classic"]
    assert {speaker["name"] for speaker in setup["speakers"]} == {
        "Den",
        "Kitchen",
        "Player",
    }
    for preset in setup["presets"]:
        game = await card.send(
            "start_game", preset=preset["id"], replace=True, **setup["defaults"]
        )
        assert game["rules"] == preset["rules"]


async def test_a_pasted_pack_is_saved_and_deleted(card):
    def own(listing):
        return [
            (pack["id"], pack["language"]) for pack in listing["packs"] if pack["own"]
        ]

    pack = {"name": "Ours", "text": "\n".join(WORDS), "language": "pl"}
    assert own(await card.send("save_pack", **pack)) == [("Ours", "pl")]
    assert (await card.send("save_pack", **pack))["translation_key"] == "pack_exists"
    with patch("pathlib.Path.unlink", side_effect=PermissionError(13, "Denied")):
        assert (await card.send("delete_pack", pack="Ours"))[
            "translation_key"
        ] == "save_failed"
    assert own(await card.send("delete_pack", pack="Ours")) == []


async def test_a_read_only_user_watches_without_the_link(
    hass, table, hass_ws_client, hass_read_only_access_token
):
    card = Card(await hass_ws_client(hass, hass_read_only_access_token))
    await card.send("subscribe")
    await table.invite()
    await table.deal()
    error = await card.send("end_game")
    assert (error["code"], error["translation_key"]) == (
        "service_validation_error",
        "watch_only",
    )
    assert (await card.seen("snapshot"))[-1]["cards"]
    assert "/play/" not in json.dumps(card.updates)


async def test_subscribing_before_the_entry_loads_is_refused(hass, table, card):
    await hass.config_entries.async_unload(table.entry.entry_id)
    assert (await card.send("subscribe"))["translation_key"] == "not_loaded"


async def test_the_panel_stays_through_a_reload_and_goes_when_disabled(hass, table):
    changes = async_capture_events(hass, "panels_updated")
    await table.reload()
    assert changes == []
    await hass.config_entries.async_set_disabled_by(
        table.entry.entry_id, ConfigEntryDisabler.USER
    )
    assert "hey-robot" not in hass.data["frontend_panels"]
    assert not hass.data["frontend_extra_module_url"].urls


def test_the_screens_need_no_second_login_or_new_tab():
    folder = Path(screens.__file__).parent
    scripts = "".join(path.read_text() for path in folder.glob("www/*.js"))
    assert "subscribe" in scripts
    assert not any(
        text in scripts for text in ("_blank", "window.open", "/auth/", "serviceWorker")
    )
