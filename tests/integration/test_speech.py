"""What is said, where and when."""

import asyncio
from pathlib import Path

from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_mock_service,
)

from custom_components.hey_robot.voice.device_locks import STUCK_SECONDS

from .table import MODEL, refused, until

DEN, KITCHEN = "assist_satellite.den", "assist_satellite.kitchen"
PLAYER = "media_player.player"
SHIP = "A galleon is a ship."


@pytest.fixture
def options():
    return {"robot": MODEL, "commentary": "brief"}


@pytest.fixture
def deal(hass, house, provider, table):
    """Deal, and forget what was said about it."""

    async def deal(*speakers, **fields):
        await table.deal(speakers=list(speakers), **fields)
        await hass.async_block_till_done(wait_background_tasks=True)
        for speaker in (house.den, house.kitchen, house.player, house.echo):
            speaker.said.clear()
        table.events.clear()
        provider.agent.replies.append(SHIP)

    return deal


async def test_the_host_calls_the_toss(hass, house, provider, table):
    await table.deal(speakers=[DEN])
    await until(lambda: house.den.said)
    assert house.den.said == ["Red wins the toss. Red, your turn."]


async def test_each_speaker_says_the_answer_and_the_verdict_once(
    hass, house, table, deal
):
    await deal(DEN, PLAYER)
    calls = async_capture_events(hass, "call_service")
    await table.ask(word="ship", question="What is a galleon?")
    await hass.async_block_till_done(wait_background_tasks=True)

    verdict = "Red gets ship, for 2 points. Put your token on moon or fish."
    assert house.den.said == [SHIP, verdict]
    assert house.player.said == [SHIP, verdict]
    assert not [c for c in calls[1:] if "galleon" in str(c.data)]
    assert not list(Path(hass.config.path("tts")).iterdir())  # noqa: ASYNC240


async def test_the_verdict_waits_for_the_answer_but_play_does_not(
    hass, house, table, deal
):
    await deal(DEN)
    house.den.free.clear()
    game = await table.ask(word="ship", question="What is a galleon?")
    assert (game["revealed"], game["teams"][0]["score"]) == (False, 2)
    game = await table.place_bonus(word="moon")
    await until(lambda: house.den.said)
    assert (table.state("team_1_score"), table.events) == ("0", [])

    house.den.free.set()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert await table.get_game() == game | {"revealed": True}
    assert table.state("team_1_score") == "2"
    assert table.events == ["captured", "bonus_placed", "turn_started"]
    # The choice of token had gone stale.
    assert house.den.said == [SHIP, "A token goes on moon. Blue, your turn."]


async def test_a_hung_speaker_holds_the_verdict_only_until_a_deadline(
    house, table, deal, monkeypatch, caplog
):
    await deal(DEN)
    monkeypatch.setattr("custom_components.hey_robot.voice.queue.GRACE_SECONDS", 0.01)
    monkeypatch.setattr(
        "custom_components.hey_robot.voice.outputs._LETTERS_A_SECOND", 1000
    )
    house.den.free.clear()
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: table.events == ["captured"])
    await until(lambda: "did not speak" in caplog.text)
    assert house.den.state == "idle"


async def test_a_working_speaker_reveals_without_a_dead_one(house, table, deal):
    await deal(DEN, KITCHEN)
    house.den.free.clear()
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: table.events == ["captured"])
    house.den.free.set()


async def test_undo_lets_held_events_out_in_order(house, table, deal):
    await deal(DEN)
    house.den.free.clear()
    await table.ask(word="ship", question="What is a galleon?")
    assert (await table.undo())["revealed"]
    assert table.events == ["captured", "undone", "turn_started"]
    house.den.free.set()


async def test_a_satellite_in_the_middle_of_a_command_is_left_alone(
    hass, house, table, deal
):
    await deal(DEN)
    speech = asyncio.Future()
    command = asyncio.create_task(house.den.hear(speech))
    await until(lambda: house.den.state == "listening")
    await table.announce(message="Dinner!")
    await asyncio.sleep(0.05)
    assert house.den.said == []

    speech.set_result("")
    await command
    await until(lambda: house.den.said == ["Dinner!"])


async def test_a_satellite_stuck_responding_is_used_anyway(
    hass, house, table, deal, monkeypatch
):
    await deal(DEN)
    monkeypatch.setitem(STUCK_SECONDS, "responding", 0.01)
    await house.den.hear("what time is it")
    assert house.den.state == "responding"
    await table.announce()
    await until(lambda: house.den.said == ["Red has 0 points, Blue has 0 points."])


async def test_announcements_queue_behind_the_answer_and_spoil_nothing(
    hass, house, table, deal
):
    await deal(DEN)
    house.den.free.clear()
    await table.ask(word="ship", question="What is a galleon?")
    await table.announce()
    await table.announce(message="{{ 1 + 1 }} is text")
    house.den.free.set()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert house.den.said[0] == SHIP
    assert house.den.said[2] == "Red has 2 points, Blue has 0 points."
    assert "1 + 1" in house.den.said[3]


async def test_notify_targets_get_the_text(hass, house, provider, table):
    legacy = async_mock_service(hass, "notify", "alexa_media_hall")
    await table.announce(speakers=["notify.echo", "notify.alexa_media_hall"])
    await until(lambda: legacy and house.echo.said)
    assert house.echo.said == [legacy[0].data["message"]] == ["No game is under way."]


async def test_say_again(hass, house, table, deal):
    await deal(DEN)
    await table.ask(word="ship", question="What is a galleon?")
    await hass.async_block_till_done(wait_background_tasks=True)
    await table.say_again()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert house.den.said[2:] == house.den.said[:2]

    await table.reload()
    await table.say_again()
    await until(lambda: house.den.said[4:] == [SHIP])


@pytest.mark.parametrize("options", [{"robot": MODEL, "commentary": "answers"}])
async def test_a_quiet_host_says_only_answers_and_fouls(hass, house, table, deal):
    await deal(DEN)
    with refused("nothing_to_repeat"):
        await table.say_again()
    await table.ask(word="ship", question="What is a ship?")
    await until(lambda: house.den.said)
    await table.ask(word="ship", question="What is a galleon?")
    await hass.async_block_till_done(wait_background_tasks=True)
    foul, answer = house.den.said
    assert foul.startswith("Foul.")
    assert answer == SHIP


async def test_with_no_voice_the_screens_speak(hass, provider, table):
    hass.states.async_set(PLAYER, "idle")
    game = await table.deal(speakers=[PLAYER])
    assert game["screens_speak"]
    assert (await table.ask(word="ship", question="What is a galleon?"))["revealed"]


async def test_the_voice_follows_the_games_language(house, provider, table):
    await table.deal(speakers=[DEN], language="de")
    await table.announce(message="Hallo")
    await until(lambda: house.den.said)
    assert house.voice.language == "de-DE"
    with refused("voice_lacks_language"):
        await table.deal(speakers=[DEN], language="fr", replace=True)


@pytest.mark.parametrize("speaker", ["light.lamp", "media_player.gone"])
async def test_only_speakers_are_accepted(hass, provider, table, speaker):
    hass.states.async_set("light.lamp", "on")
    with refused("unknown_speaker"):
        await table.deal(speakers=[speaker])


async def test_a_satellite_stuck_listening_is_used_in_the_end(
    hass, house, table, deal, monkeypatch
):
    await deal(DEN)
    monkeypatch.setitem(STUCK_SECONDS, "listening", 0.05)
    hass.states.async_set(DEN, "listening")
    await table.announce(message="Dinner!")
    await until(lambda: house.den.said == ["Dinner!"])


async def test_a_devices_player_waits_while_its_satellite_listens(
    hass, house, table, deal
):
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=house.den.platform.config_entry.entry_id,
        identifiers={("gadgets", "den")},
    )
    for entity_id in (DEN, PLAYER):
        er.async_get(hass).async_update_entity(entity_id, device_id=device.id)
    await deal()
    hass.states.async_set(DEN, "listening")
    await table.announce(message="Dinner!", speakers=[PLAYER])
    await asyncio.sleep(0.05)
    assert house.player.said == []
    hass.states.async_set(DEN, "idle")
    await until(lambda: house.player.said == ["Dinner!"])


async def test_a_player_drops_a_verdict_that_was_overruled_meanwhile(
    hass, house, table, deal
):
    await deal(PLAYER)
    calls = async_capture_events(hass, "call_service")
    house.player.free.clear()
    await table.announce(message="Wait")
    await table.ask(word="ship", question="What is a galleon?")
    await table.overrule()
    house.player.free.set()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert house.player.said == ["Wait", SHIP, "Overruled. Blue, your turn."]
    # Never the volume or the queue, which some players restore badly.
    assert {c.data["service"] for c in calls if c.data["domain"] == "media_player"} == {
        "play_media"
    }


async def test_say_again_after_the_token_repeats_the_answer(hass, house, table, deal):
    await deal(DEN)
    await table.ask(word="ship", question="What is a galleon?")
    await table.place_bonus(word="moon")
    await hass.async_block_till_done(wait_background_tasks=True)
    house.den.said.clear()
    await table.say_again()
    await until(
        lambda: house.den.said == [SHIP, "A token goes on moon. Blue, your turn."]
    )


async def test_a_speaker_chosen_mid_game_joins_in(hass, house, provider, table):
    await table.deal(speakers=[])
    hass.config_entries.async_update_entry(table.entry, options={"speakers": [DEN]})
    await table.reload()
    await table.announce()
    await until(lambda: house.den.said == ["Red has 0 points, Blue has 0 points."])


async def test_no_state_or_event_holds_a_question_or_an_answer(
    hass, house, table, deal
):
    await deal(DEN, PLAYER)
    events = async_capture_events(hass, "*")
    house.den.replies.put_nowait("What is a galleon?")
    assert "galleon" in (await table.listen(word="ship"))["last_turn"]["answer"]
    await hass.async_block_till_done(wait_background_tasks=True)
    assert "galleon" not in str([event.data for event in events])
    assert len(events) > 10
