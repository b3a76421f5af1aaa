"""Listen, and playing against a speaker in the room."""

import asyncio

from homeassistant.components import assist_pipeline
import pytest

from .table import failed, refused, until

DEN, KITCHEN = "assist_satellite.den", "assist_satellite.kitchen"
PLAYER = "media_player.player"
GALLEON = {"word": "ship", "question": "What is a galleon?"}
ROOM = {"robot": "room_speaker", "room_player": PLAYER, "commentary": "brief"}


def reached_intents(satellite):
    return any(event.type == "intent-start" for event in satellite.events)


@pytest.mark.parametrize(
    "options",
    [{"team_1_satellite": KITCHEN, "team_2_satellite": DEN, "commentary": "brief"}],
)
async def test_each_team_asks_in_its_room_and_both_hear(hass, house, table):
    assert (await table.deal())["can_listen"]
    house.kitchen.replies.put_nowait("What is a galleon?")
    game = await table.listen(word="ship")
    await hass.async_block_till_done(wait_background_tasks=True)

    turn = game["last_turn"]
    assert (turn["question"], turn["outcome"]) == ("What is a galleon?", "captured")
    assert house.kitchen.said[1:3] == ["Your question for ship?", turn["answer"]]
    assert house.den.said[1:3] == [
        "Red goes for ship, and asks: What is a galleon?",
        turn["answer"],
    ]
    assert not reached_intents(house.kitchen)

    await table.place_bonus(word="moon")
    house.den.replies.put_nowait("What is a full moon?")
    assert (await table.listen(word="moon"))["foul"]["kind"] == "form"


@pytest.mark.parametrize(
    "heard", ["", " Thank you.", "[BLANK_AUDIO]", "Never mind.", "error"]
)
async def test_silence_and_noise_are_a_free_retry(house, table, heard):
    game = await table.deal(speakers=[DEN])
    house.den.replies.put_nowait(heard)
    with failed("heard_nothing"):
        await table.listen(word="ship")
    assert await table.get_game() == game
    await until(lambda: "still your turn" in house.den.said[-1])


async def test_a_satellite_that_never_answers_is_given_up(house, table, monkeypatch):
    monkeypatch.setattr(
        "custom_components.hey_robot.voice.listening.LISTEN_SECONDS", 0.05
    )
    game = await table.deal(speakers=[DEN])
    with failed("heard_nothing"):
        await table.listen(word="ship")
    assert await table.get_game() == game
    assert house.den.state != "responding"


async def test_typing_instead_never_lets_the_speech_run_as_a_command(
    hass, house, table
):
    await table.deal(speakers=[DEN])
    listening = asyncio.create_task(table.listen(word="ship"))
    await until(lambda: house.den.state == "listening")
    assert table.state("status") == "listening"
    game = await table.ask(question="What is a galleon?")
    with refused("question_dropped"):
        await listening

    house.den.replies.put_nowait("Turn on the lamp")
    await hass.async_block_till_done(wait_background_tasks=True)
    assert not reached_intents(house.den)
    assert await table.get_game() == game | {"revealed": True}


async def test_only_a_fitting_satellite_listens(hass, house, table):
    await table.deal()
    house.kitchen._attr_supported_features = 1  # noqa: SLF001
    with refused("cannot_listen"):
        await table.listen(word="ship", satellite=KITCHEN)
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(hass, pipeline, language="de")
    with refused("satellite_language"):
        await table.listen(word="ship", satellite=DEN)


async def test_the_simplest_room_game_needs_no_device(table):
    await table.deal(robot="room_speaker")
    await table.select_word(word="ship")
    turn = (await table.report_answer(captured=True))["last_turn"]
    assert (turn["outcome"], turn["answer"]) == ("captured", None)


@pytest.mark.parametrize("options", [ROOM])
async def test_the_game_asks_the_room_speaker_and_declines_its_offer(
    hass, house, table
):
    await table.deal(speakers=[DEN])
    assert (await table.ask(**GALLEON))["status"] == "waiting_for_answer"
    with refused("question_under_way"):
        await table.ask(**GALLEON)
    await until(lambda: house.player.said)
    game = await table.report_answer(answer="A sailing ship. Want to hear more?")
    await hass.async_block_till_done(wait_background_tasks=True)
    assert game["last_turn"]["question"] == GALLEON["question"]
    assert house.player.said == ["Alexa, What is a galleon?", "No."]
    assert not any("sailing" in line for line in house.den.said)


@pytest.mark.parametrize("options", [ROOM | {"room_listener": DEN}])
@pytest.mark.parametrize("confirmed", [True, False])
async def test_the_table_confirms_a_capture_that_was_overheard(
    hass, house, table, confirmed
):
    await table.deal()
    house.den.replies.put_nowait("Here is a song about a ship.")
    await table.ask(**GALLEON)
    await hass.async_block_till_done(wait_background_tasks=True)
    game = await table.get_game()
    assert (game["pending"]["heard"], game["last_turn"]) == (
        "Here is a song about a ship.",
        None,
    )

    turn = (await table.report_answer(captured=confirmed))["last_turn"]
    assert turn["answer"] == "Here is a song about a ship."
    assert turn["matched"] == ("ship" if confirmed else None)


@pytest.mark.parametrize("options", [{"robot": "room_speaker"}])
async def test_an_overheard_miss_needs_no_confirming(hass, house, table):
    await table.deal(speakers=[DEN])
    await table.ask(**GALLEON)
    house.den.replies.put_nowait("")
    with failed("heard_nothing"):
        await table.listen()
    house.den.replies.put_nowait("I'm not sure. Shall I search?")
    assert (await table.listen())["last_turn"]["outcome"] == "missed"
    await until(lambda: "One question only: tell it no." in house.den.said)


async def test_a_new_listen_takes_over_the_open_microphone(house, table):
    await table.deal(speakers=[DEN])
    first = asyncio.create_task(table.listen(word="moon"))
    await until(lambda: house.den.state == "listening")
    await table.cancel_question()
    with refused("question_dropped"):
        await first
    second = asyncio.create_task(table.listen(word="ship"))
    await until(lambda: table.state("status") == "listening")
    house.den.replies.put_nowait("What is a galleon?")
    assert (await second)["last_turn"]["outcome"] == "captured"


async def test_a_refused_question_is_explained_aloud(house, table):
    await table.deal(speakers=[DEN], question_words=3)
    house.den.replies.put_nowait("What is a galleon?")
    with refused("question_too_wordy"):
        await table.listen(word="ship")
    await until(lambda: "at most 3 words" in house.den.said[-1])


@pytest.mark.parametrize("options", [{"robot": "room_speaker"}])
async def test_a_working_speaker_asks_and_a_cancelled_question_is_not_put(
    hass, no_waiting, house, table
):
    await table.deal(speakers=[DEN, PLAYER, "notify.echo"])
    # A player writes its own state after each call.
    await hass.async_block_till_done(wait_background_tasks=True)
    hass.states.async_set(PLAYER, "unavailable")
    await table.ask(**GALLEON)
    await until(lambda: "Alexa, What is a galleon?" in house.den.said)
    await table.cancel_question()

    hass.states.async_set(DEN, "listening")
    await table.ask(word="ship", question="What is a frigate?")
    await table.cancel_question()
    hass.states.async_set(DEN, "idle")
    await table.announce(message="Over", speakers=[DEN])
    await until(lambda: house.den.said[-1] == "Over")
    assert "frigate" not in str(house.den.said)
