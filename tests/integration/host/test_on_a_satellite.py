"""What a satellite says, and when it listens."""

import asyncio
from datetime import timedelta

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from ..table import until
from .talking import CAPTURE, DEN, NORMAL, SHIP


async def test_the_host_does_not_talk_over_the_room_speaker(table, at_den):
    await table.deal(robot="room_speaker")
    heard = await at_den("For ship, ask the robot what is a galleon")
    assert heard == ([], ["Alexa, what is a galleon"])


async def test_a_satellite_hears_each_line_once(provider, table, at_den):
    await table.deal()
    provider.agent.replies.extend([HomeAssistantError("down"), SHIP])
    replies, announced = await at_den("We pick ship")
    assert (len(replies), announced) == (1, [])
    failed = "The robot didn't answer. It's still your turn."
    assert await at_den("Ask the robot what is a galleon") == ([], [failed])
    assert await at_den("Ask the robot what is a galleon") == ([], [SHIP, CAPTURE])
    assert await at_den("Bonus on ship") == (["ship has already been captured."], [])


async def test_ready_replies_and_then_listens(house, provider, table, at_den):
    await table.deal()
    assert await at_den("We're ready") == (["Pick a card first."], [])
    provider.agent.replies.append(SHIP)
    house.den.replies.put_nowait("What is a galleon?")
    heard = await at_den("We're ready for ship")
    assert heard == (["Here we go."], ["Your question for ship?", SHIP, CAPTURE])


async def test_a_refusal_after_listening_is_spoken(house, provider, table, at_den):
    await table.deal(question_words=3)
    house.den.replies.put_nowait("What is a big old galleon?")
    _, announced = await at_den("We're ready for ship")
    assert announced[-1].startswith("A question can have at most 3 words")


async def test_listening_is_called_off_quietly(hass, house, provider, table, say):
    await table.deal(speakers=[DEN])
    await say("We're ready for ship", satellite_id=DEN)
    await until(lambda: "Your question for ship?" in house.den.said)
    await table.cancel_question()
    house.den.replies.put_nowait("What is a galleon?")
    await hass.async_block_till_done(wait_background_tasks=True)
    assert house.den.said[-1] == "Your question for ship?"


async def test_ready_on_a_satellite_that_cannot_listen(house, table, say):
    await table.deal()
    house.den._attr_supported_features = 1  # noqa: SLF001
    assert "wake word" in await say("We're ready for ship", satellite_id=DEN)
    assert (await table.get_game())["selected_word"] == "ship"
    house.den.selectors.clear()
    er.async_get(table.hass).async_update_entity(DEN, device_id=None)
    assert "can't open" in await say("We're ready", NORMAL, satellite_id=DEN)


async def test_the_microphone_opens_for_the_token_and_for_no_follow_up(
    house, provider, table, at_den
):
    await table.deal()
    provider.agent.replies.extend(["A boat. Want more?", SHIP])
    await at_den("We pick ship, what is a galleon?")
    assert house.den.times_opened == 0
    house.den.replies.put_nowait("The second one.")
    _, announced = await at_den("Ship, what is a galleon?")
    assert announced[-1] == "A token goes on fish. Red, your turn."
    assert house.den.times_opened == 1


async def test_a_doubt_at_the_normal_assistant_needs_no_second_wake_word(
    house, table, at_den
):
    await table.deal()
    house.den.replies.put_nowait("Yes")
    _, announced = await at_den("We pick sheep")
    assert announced == ["Did you mean ship?"]
    assert (await table.get_game())["selected_word"] == "ship"


async def test_the_lesson_comes_first_and_the_offer_last(house, table, at_den):
    replies, (lesson, toss, offer) = await at_den("Let's play Hey Robot")
    assert (replies, house.den.times_opened) == ([], 1)
    assert ("token" in lesson, "toss" in toss, "board?" in offer) == (True, True, True)


@pytest.mark.parametrize(
    ("answer", "status", "pipeline"),
    [
        ("Yes!", "waiting_for_question", "Hey Robot host"),
        ("No thanks", "finished", "preferred"),
    ],
)
async def test_a_rematch_is_offered_before_the_satellite_goes_back(
    house, provider, table, at_den, answer, status, pipeline
):
    await table.deal(winning_score=2)
    provider.agent.replies.append(SHIP)
    _, announced = await at_den("We pick ship, what is a galleon?")
    assert (
        announced[-1]
        == "The best moment was when Red got ship, for 2 points. Shall we play again?"
    )
    assert house.den.times_opened == 1
    await at_den(answer)
    assert (table.state("status"), house.den.selectors[0].state) == (status, pipeline)


async def test_a_sentence_that_two_satellites_hear_is_played_once(
    hass, house, provider, table
):
    await table.deal()
    for pair in (
        ("We pick ship", "we pick ship."),
        ("What is a galleon?", "What is the gallon?"),
    ):
        speech = [asyncio.Future(), asyncio.Future()]
        runs = [
            asyncio.create_task(s.hear(said))
            for s, said in zip((house.den, house.kitchen), speech, strict=True)
        ]
        await until(lambda: house.den.state == house.kitchen.state == "listening")
        for said, text, run in zip(speech, pair, runs, strict=True):
            said.set_result(text)
            await run
        house.den.tts_response_finished()
        await hass.async_block_till_done(wait_background_tasks=True)
    assert [request.text for request in provider.agent.requests] == [
        "What is a galleon?"
    ]
    assert house.kitchen.selectors[0].state == "Hey Robot host"
    assert not [event for event in house.kitchen.events if event.type == "tts-start"]


async def test_two_rooms_may_say_like_things(table, say):
    await table.deal()
    await say("We pick ship", satellite_id=DEN)
    await say("We pick fish", satellite_id="assist_satellite.kitchen")
    assert (await table.get_game())["selected_word"] == "fish"


async def begin_to_speak(satellite):
    speech = asyncio.Future()
    run = asyncio.create_task(satellite.hear(speech))
    await until(lambda: satellite.state == "listening")
    return speech, run


@pytest.mark.parametrize(
    ("text", "forfeit"), [("What is a galleon?", None), ("", "timeout")]
)
async def test_the_clock_waits_for_whoever_has_begun_to_speak(
    hass, house, table, at_den, text, forfeit
):
    await table.deal(turn_seconds=30)
    await at_den("We pick ship")
    speech, run = await begin_to_speak(house.den)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=31))
    await asyncio.sleep(0)
    speech.set_result(text)
    await run
    await hass.async_block_till_done(wait_background_tasks=True)
    game = await table.get_game()
    assert (
        game["turns_played"],
        game["last_turn"]["team"],
        game["last_turn"]["forfeit"],
    ) == (1, 1, forfeit)


async def test_a_question_is_not_played_for_the_next_team(
    house, provider, table, at_den
):
    await table.deal()
    await at_den("We pick ship")
    speech, run = await begin_to_speak(house.den)
    await table.take_turn("moon", captured=False)
    speech.set_result("Ship, what is a galleon?")
    await run
    house.den.tts_response_finished()
    assert not provider.agent.requests
    assert "That turn was over" in str(house.den.events)
