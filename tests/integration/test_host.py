"""Talking to the host, and to the normal assistant."""

import asyncio
from datetime import timedelta

from homeassistant.components import assist_pipeline, conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.hey_robot.host import dialogue

from .table import MODEL, WORDS, until

HOST, NORMAL = "conversation.hey_robot_host", "conversation.home_assistant"
DEN = "assist_satellite.den"
SHIP = "A galleon is a ship."
CAPTURE = "Red gets ship, for 2 points. Put your token on moon or fish."


@pytest.fixture
def options():
    return {"robot": MODEL, "commentary": "brief"}


@pytest.fixture
def converse(hass, house, provider, table):
    async def converse(text, agent=HOST, user=None, language="en", **fields):
        context = Context(user_id=user and user.id)
        result = await conversation.async_converse(
            hass, text, None, context, language, agent, **fields
        )
        await hass.async_block_till_done()
        return result

    return converse


@pytest.fixture
def say(converse):
    """Say something that leaves the microphone closed, and return the reply."""

    async def say(text, agent=HOST, **fields):
        result = await converse(text, agent, **fields)
        assert not result.continue_conversation
        return result.response.speech["plain"]["speech"]

    return say


@pytest.fixture
def is_ours(converse):
    """Return whether the game takes a sentence away from the normal assistant."""

    async def is_ours(text):
        return (await converse(text, NORMAL)).response.error_code is None

    return is_ours


@pytest.fixture
def at_den(hass, house, provider, table):
    """Speak to a satellite's normal assistant, and return all that it announces."""

    async def at_den(text):
        await hass.async_block_till_done(wait_background_tasks=True)
        house.den.said.clear()
        house.den.events.clear()
        await house.den.hear(text)
        house.den.tts_response_finished()
        await hass.async_block_till_done(wait_background_tasks=True)
        events = house.den.events
        replies = [e.data["tts_input"] for e in events if e.type == "tts-start"]
        return replies, house.den.said

    return at_den


async def pass_time(hass, **delay):
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(**delay))
    await hass.async_block_till_done()


async def test_a_turn_in_steps(provider, table, say):
    await table.deal()
    provider.agent.replies.append(SHIP)
    assert await say("What is a galleon?") == "Pick a card first."
    assert await say("We pick ship") == "The card is ship. Ask away."
    assert await say("Whose turn is it?") == "Red, your question for ship, please."
    assert await say("Hay robot, what is a galleon?") == f"{SHIP} {CAPTURE}"
    assert provider.agent.requests[0].text == "what is a galleon?"
    assert await say("Say that again") == f"{SHIP} {CAPTURE}"
    assert "Put your token on" in await say("What is a salmon?")
    assert "Choose from: moon, fish" in await say("Bonus on dragon")
    assert await say("Fish.") == "A token goes on fish. Blue, your turn."
    assert await say("What's the score?") == "Red has 2 points, Blue has 0 points."
    left = await say("Which words are left?")
    assert left == f"Still on the board: {', '.join(WORDS[1:])}."
    assert await say("We pick ship") == "ship has already been captured."
    assert await say("We pick banana") == "banana is not on the board."
    assert await say("Stop the game") == "The game is over. Thanks for playing!"
    assert table.state("status") == "idle"
    assert "let's play Hey Robot" in await say("What is a galleon?")


async def test_a_follow_up_is_never_taken_up(provider, table, say):
    await table.deal()
    provider.agent.replies.append("A big boat. Want more?")
    assert "Want more? A miss." in await say("Ship, what is a galleon?")
    await say("moon")
    for reply in ("Yes.", "No", "got it"):
        assert await say(reply) == "Blue, your question for moon, please."
    for noise in (" you", "Thank you.", "[music]", "Hey robot, um", ""):
        assert await say(noise) == "I didn't catch that. It's still your turn."
    assert len(provider.agent.requests) == 1


@pytest.mark.parametrize(
    ("answer", "word"), [("Yes", "ship"), ("No, moon", "moon"), ("No", None)]
)
async def test_did_you_mean(provider, table, converse, say, answer, word):
    await table.deal()
    result = await converse("Sheep, what is a galleon?")
    assert result.response.speech["plain"]["speech"] == "Did you mean ship?"
    assert result.continue_conversation
    assert not provider.agent.requests
    await say(answer)
    turn = (await table.get_game())["last_turn"]
    assert (turn and turn["word"]) == word
    assert turn is None or turn["question"] == "what is a galleon?"


async def test_a_question_may_begin_with_another_card(provider, table, converse, say):
    await table.deal()
    await say("We pick ship")
    assert (await converse("Island where pirates dock")).continue_conversation
    await say("No")
    assert provider.agent.requests[0].text == "Island where pirates dock"
    assert (await table.get_game())["last_turn"]["word"] == "ship"


async def test_a_doubt_does_not_outlive_its_moment(table, converse, say, monkeypatch):
    await table.deal()
    await converse("We pick sheep")
    assert await say("yes", satellite_id=DEN) == "Red, your turn."
    assert await say("What's the score?") == "Red has 0 points, Blue has 0 points."
    assert await say("yes") == "Red, your turn."
    await converse("We pick sheep")
    await table.take_turn("moon", captured=False)
    assert await say("yes") == "Blue, your turn."
    monkeypatch.setattr(dialogue, "DOUBT_SECONDS", -1)
    await converse("We pick sheep")
    assert await say("yes") == "Blue, your turn."


async def test_not_what_i_said_takes_back_one_thing(table, say):
    await table.deal()
    assert await say("That's not what I said") == "There is nothing to undo."
    await table.take_turn("dragon", captured=False)
    await say("Ship, what is a gallon?")
    assert (await say("That's not what I said")).endswith("Ask again for ship.")
    await say("That's not what I said")
    game = await table.get_game()
    assert (game["selected_word"], game["current_team"]) == ("ship", 2)
    assert game["last_turn"]["word"] == "dragon"

    assert (await say("What is a ship?")).startswith("Foul.")
    await say("That's not what I said")
    game = await table.get_game()
    assert (game["selected_word"], game["foul"]) == ("ship", None)

    await table.take_turn("ship", captured=True)
    await say("That's not what I said")
    assert table.state("status") == "placing_bonus"


@pytest.mark.parametrize("allow", ["Allow it", "That counts"])
async def test_a_foul_is_allowed(provider, table, say, allow):
    await table.deal()
    assert await say("Allow it") == "There is no foul to allow."
    await say("Ship, what is a tall ship?")
    await say("That doesn't count")
    assert not provider.agent.requests
    await say(allow)
    assert provider.agent.requests[0].text == "what is a tall ship?"


async def test_allowing_a_foul_that_cost_the_turn_sends_its_question(table, say):
    await table.deal(fouls_cost_turn=True)
    await say("Ship, what is a tall ship?")
    await say("Allow it")
    game = await table.get_game()
    turn = game["last_turn"]
    assert (turn["team"], turn["forfeit"], game["turns_played"]) == (1, None, 1)
    assert turn["question"] == "what is a tall ship?"


async def test_the_table_has_the_last_word(table, say):
    await table.deal()
    await say("Ship, what is a galleon?")
    assert (await say("That doesn't count")).startswith("That is how I called it.")
    assert await say("That counts") == f"Overruled. {CAPTURE}"
    await say("Overrule")
    assert table.state("team_1_score") == "0"
    await say("Undo")
    assert table.state("team_1_score") == "2"


@pytest.mark.parametrize(
    ("text", "preset"),
    [
        ("Let's play hay robot", ("classic", 0)),
        ("Let's play Hey Robot with the kids", ("children", 3)),
        ("Let's play Hey Robot in party mode", ("party", 0)),
    ],
)
@pytest.mark.parametrize("agent", [HOST, NORMAL])
async def test_a_game_starts(table, say, agent, text, preset):
    assert "wins the toss" in await say(text, agent)
    rules = table.entry.runtime_data.coordinator.game.settings.rules
    assert (rules.equal_turns, rules.head_start) == (preset[0] == "party", preset[1])


@pytest.mark.parametrize("options", [{"robot": MODEL, "commentary": "answers"}])
async def test_a_quiet_host_still_answers_every_move(table, say):
    assert await say("Let's play Hey Robot together") == "Turns left: 16."
    first = (await table.get_game())["cards"][0]["word"]
    assert await say("Swap this card") == "Pick a card first."
    await say(f"We pick {first}")
    assert (await say("Give us a hint")).startswith(f"For {first}, try this: ")
    assert (await say("Swap this card")).startswith("The new card is ")
    assert await say("Undo") == "Turns left: 16."


async def test_the_timer(table, say):
    await table.deal(turn_seconds=60)
    coordinator = table.entry.runtime_data.coordinator
    assert await say("Pause the timer") == "The clock is stopped."
    assert coordinator.checkpoint.timer_paused
    assert await say("Resume the game", NORMAL) == "The clock is running."
    assert not coordinator.checkpoint.timer_paused


async def test_the_room_speaker(table, say):
    await table.deal(robot="room_speaker")
    assert "Ask your speaker" in await say("We pick ship")
    assert await say("We missed", NORMAL) == "A miss. Blue, your turn."
    assert "tell me" in await say("Moon, who was Neil Armstrong?")
    await table.report_answer(answer="He walked on the moon.", heard=True)
    assert (await say("Yes")).startswith("Blue gets moon")
    await say("ship")
    await say("Fish, what is a salmon?")
    assert (await say("That counts")).startswith("Red gets fish")


async def test_the_host_does_not_talk_over_the_room_speaker(table, at_den):
    await table.deal(robot="room_speaker")
    heard = await at_den("For ship, ask the robot what is a galleon")
    assert heard == ([], ["Alexa, what is a galleon"])


@pytest.mark.parametrize("agent", [HOST, NORMAL])
async def test_a_read_only_user_watches(table, say, hass_read_only_user, agent):
    await table.deal()
    before = await table.get_game()
    for text in (
        "we pick ship",
        "stop the game",
        "we're ready",
        "let's play hey robot",
    ):
        reply = await say(text, agent, user=hass_read_only_user)
        assert reply == "You can watch this game, but not make moves."
    assert "Red has 0" in await say("what's the score", agent, user=hass_read_only_user)
    assert await table.get_game() == before


async def test_a_satellite_hears_each_line_once(provider, table, at_den):
    await table.deal()
    provider.agent.replies.extend([HomeAssistantError("down"), SHIP])
    replies, announced = await at_den("We pick ship")
    assert (len(replies), announced) == (1, [])
    failed = "The robot didn't answer. It's still your turn."
    assert await at_den("Ask the robot what is a galleon") == ([], [failed])
    assert await at_den("Ask the robot what is a galleon") == ([], [SHIP, CAPTURE])
    assert await at_den("Bonus on ship") == (["ship has already been captured."], [])


async def test_a_failure_is_explained_where_there_is_no_speaker(provider, table, say):
    await table.deal()
    provider.agent.replies.append(HomeAssistantError("down"))
    assert "did not answer" in await say("Ship, what is a galleon?")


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


async def test_no_words_are_left(table, say):
    await table.deal(winning_score=50)
    for word in WORDS:
        await table.take_turn(word, captured=True)
    assert await say("Which words are left?") == await say("Whose turn is it?")


async def test_ready_on_a_satellite_that_cannot_listen(house, table, say):
    await table.deal()
    house.den._attr_supported_features = 1  # noqa: SLF001
    assert "wake word" in await say("We're ready for ship", satellite_id=DEN)
    assert (await table.get_game())["selected_word"] == "ship"
    assert "can't open" in await say("We're ready", NORMAL, satellite_id=DEN)


async def test_never_mind_drops_the_question(hass, provider, table, say):
    await table.deal()
    provider.agent.replies.append(asyncio.Future())
    asking = asyncio.create_task(say("Ship, what is a galleon?"))
    await until(lambda: provider.agent.requests)
    assert await say("Never mind") == "All right. The game goes on."
    assert "dropped" in await asking


async def test_the_house_keeps_its_commands(table, is_ours):
    assert not await is_ours("what's the score")
    await table.deal(words=[*WORDS[:14], "a) {b} <c>|[d", "Rubik's cube"])
    for text in ("what's the score", "pick ship", "pick Rubik's cube", "we pick x"):
        assert await is_ours(text)
    for text in (
        *("stop", "pause", "pause the timer", "turn on the lamp", "pick a playlist"),
        *("start the robot", "what is a galleon", "undo that", "yes", "play again"),
    ):
        assert not await is_ours(text), text


async def test_the_normal_assistant_asks_for_the_whole_sentence_again(table, say):
    await table.deal()
    assert await say("We pick sheep", NORMAL) == "If you meant ship, say: we pick ship."
    assert "not a move" in await say("We pick up the kids at five", NORMAL)


async def test_an_idle_game_gives_back_its_sentences(hass, table, say, is_ours):
    await table.deal()
    await pass_time(hass, minutes=59)
    assert await is_ours("what's the score")
    await pass_time(hass, minutes=61)
    assert not await is_ours("what's the score")
    assert (await say("Let's play Hey Robot", NORMAL)).startswith("Back to the game!")
    assert await is_ours("what's the score")
    await hass.config_entries.async_unload(table.entry.entry_id)
    assert not await is_ours("Let's play Hey Robot")


async def test_a_rematch_can_be_called_for_a_while(hass, table, say, is_ours):
    await table.deal()
    await table.finish()
    assert "Blue, your turn" in await say("Rematch!", NORMAL)
    await table.finish()
    await pass_time(hass, minutes=6)
    assert not await is_ours("Rematch!")


async def test_a_language_that_the_host_does_not_speak(provider, table, say):
    await table.deal(language="sv")
    provider.agent.replies.append("Ett ship.")
    assert await say("Ship, vad är en galeon?", language="sv") == "Ett ship."
    assert table.state("team_1_score") == "2"


async def test_a_game_in_german(provider, table, say):
    await table.deal(language="de", teams=["Rot", "Blau"], words=["Schiff", *WORDS[1:]])
    provider.agent.replies.append("Ein Schiff.")
    reply = await say("Schiff was ist eine Galeere?", language="de")
    assert reply.startswith("Ein Schiff. Rot holt Schiff und bekommt 2 Punkte.")
    score = await say("Wie steht es?", NORMAL, language="de-CH")
    assert score == "Rot hat 2 Punkte, Blau hat 0 Punkte."


async def test_the_start_is_known_in_each_pipelines_language(hass, table, say):
    await assist_pipeline.async_update_pipeline(
        hass, assist_pipeline.async_get_pipeline(hass), language="it"
    )
    await table.deal(language="en")
    await hass.async_block_till_done()
    reply = await say("Giochiamo a Ehi Robot", NORMAL, language="it")
    assert reply.startswith("Si riprende!")
