"""Picking, asking, and putting a call right."""

import asyncio

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.hey_robot.host import follow_ups

from ..table import WORDS, until
from .talking import CAPTURE, DEN, NORMAL, SHIP


async def test_a_turn_in_steps(provider, table, say):
    await table.deal()
    provider.agent.replies.append(SHIP)
    assert (
        await say("What is a galleon?", listens=True)
        == "I heard: What is a galleon? Which card is that for?"
    )
    assert await say("Never mind") == "All right. The game goes on."
    assert await say("We pick ship") == "The card is ship, worth 2 points. Ask away."
    assert await say("Whose turn is it?") == "Red, your question for ship, please."
    assert (
        await say("Hay robot, what is a galleon?", listens=True) == f"{SHIP} {CAPTURE}"
    )
    assert provider.agent.requests[0].text == "what is a galleon?"
    assert await say("Say that again", listens=True) == f"{SHIP} {CAPTURE}"
    assert "Put your token on" in await say("What is a salmon?", listens=True)
    assert "Choose from: moon, fish" in await say("Bonus on dragon", listens=True)
    assert await say("Fish.") == "A token goes on fish. Blue, your turn."
    assert await say("What's the score?") == "Red has 2 points, Blue has 0 points."
    left = await say("Which words are left?")
    assert left == f"Still on the board: {', '.join(WORDS[1:])}."
    assert await say("We pick ship") == "ship has already been captured."
    assert await say("We pick banana") == "banana is not on the board."
    assert await say("Stop the game", listens=True) == "Shall I end this game?"
    assert await say("Yes") == "The game is over. Thanks for playing!"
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
    await say(answer, listens=word is None)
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
    monkeypatch.setattr(follow_ups, "ANSWER_SECONDS", -1)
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
    await say("That's not what I said", listens=True)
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
    assert await say("That counts", listens=True) == f"Overruled. {CAPTURE}"
    await say("Overrule")
    assert table.state("team_1_score") == "0"
    await say("Undo", listens=True)
    assert table.state("team_1_score") == "2"


async def test_the_room_speaker(table, say):
    await table.deal(robot="room_speaker")
    assert "Ask your speaker" in await say("We pick ship")
    assert await say("We missed", NORMAL) == "A miss. Blue, your turn."
    assert "tell me" in await say("Moon, who was Neil Armstrong?")
    await table.report_answer(answer="He walked on the moon.", heard=True)
    assert (await say("Yes", listens=True)).startswith("Blue gets moon")
    await say("ship")
    await say("Fish, what is a salmon?")
    assert (await say("That counts", listens=True)).startswith("Red gets fish")


async def test_a_failure_is_explained_where_there_is_no_speaker(provider, table, say):
    await table.deal()
    provider.agent.replies.append(HomeAssistantError("down"))
    assert "did not answer" in await say("Ship, what is a galleon?")


async def test_never_mind_drops_the_question(hass, provider, table, say):
    await table.deal()
    provider.agent.replies.append(asyncio.Future())
    asking = asyncio.create_task(say("Ship, what is a galleon?"))
    await until(lambda: provider.agent.requests)
    assert await say("Never mind") == "All right. The game goes on."
    assert "dropped" in await asking
