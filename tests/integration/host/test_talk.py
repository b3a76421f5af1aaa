"""Only a question costs a turn, and a player with no screen can ask about the game."""

import pytest

from custom_components.hey_robot.utterances import Classifier

from ..table import WORDS, failed
from .talking import DEN, SHIP


@pytest.fixture
async def picked(house, provider, table):
    """Deal with castle worth most, a token on moon, and ship picked by Blue."""
    await table.deal(
        words=[
            {"word": w, "points": 3 if w == "castle" else 1, "hint": "Why?"}
            for w in WORDS
        ]
    )
    await table.take_turn("moon", captured=False)
    return await table.select_word(word="ship")


@pytest.fixture
def unsure(monkeypatch):
    odds = {"question": 0.5, "talk": 0.5, "unfinished": 0, "noise": 0}
    monkeypatch.setattr(Classifier, "classify", lambda _self, _text: dict(odds))


async def test_what_is_no_question_changes_nothing(provider, table, converse, picked):
    for text in (
        *("Wait, no.", "Oh come on.", "Hang on, we're thinking.", "What do you, um..."),
        *(
            "Thank you. Thank you.",
            "Um, um, um.",
            "*coughs*",
            "Okay Nabu.",
            "Volume up.",
        ),
        *("Who wants another drink?", "Subtitles by the Amara.org community"),
    ):
        await converse(text)
    assert not provider.agent.requests
    assert await table.get_game() == picked


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("How many points is it worth?", "ship is worth 1 point."),
        ("How much is the moon worth?", "moon is worth 1 point plus 1 token."),
        ("Which card is worth the most?", "Worth the most, at 3 points: castle."),
        ("Which ones have tokens?", "1 token on moon."),
        ("What's our word?", "Your card is ship, worth 1 point."),
        ("Okay Nabu, what's the score?", "Red has 0 points, Blue has 0 points."),
        ("What's the score again?", "Red has 0 points, Blue has 0 points."),
        ("Turn on the lamp.", "To get it back, say: pause the game."),
    ],
)
async def test_the_host_answers(table, say, picked, text, reply):
    assert (said := await say(text)).endswith(reply)
    assert await table.get_game() == picked
    if "lamp" not in text:
        assert await say("What did you just say?") == said


@pytest.mark.parametrize(
    "text",
    ["A big boat with sails", "Mary had a little", "Name something that floats."],
)
async def test_a_description_or_half_a_saying_is_a_question(
    provider, say, picked, text
):
    await say(text)
    assert provider.agent.requests[0].text == text


@pytest.mark.parametrize(("answer", "asked"), [("Yes", 1), ("It floats", 1), ("No", 0)])
async def test_a_doubtful_question_is_repeated_back(
    provider, say, picked, unsure, answer, asked
):
    assert (
        await say("It floats", listens=True)
        == "I heard: It floats. Is that your question?"
    )
    await say(answer)
    assert [request.text for request in provider.agent.requests] == [
        "It floats"
    ] * asked


async def test_listen_confirms_too(house, provider, table, picked, unsure):
    for said in ("It floats", "Yes"):
        house.den.replies.put_nowait(said)
    assert (await table.listen(satellite=DEN))["last_turn"]["question"] == "It floats"
    assert "I heard: It floats. Is that your question?" in house.den.said


async def test_listen_takes_no_talk_for_a_question(house, table, picked):
    house.den.replies.put_nowait("Hang on, we're thinking.")
    with failed("heard_nothing"):
        await table.listen(satellite=DEN)
    house.den.replies.put_nowait("(laughing) Give us a hint.")
    game = await table.listen(satellite=DEN)
    assert (game["cards"][0]["hint"], game["turns_played"]) == ("Why?", 1)


@pytest.mark.parametrize(
    "text", ["Actually fish.", "Switch to fish.", "Can we do fish?", "Fish I guess."]
)
async def test_a_card_is_changed_as_people_say_it(table, say, picked, text):
    assert await say(text) == "The card is fish, worth 1 point. Ask away."


@pytest.mark.parametrize(
    "said",
    [
        ["What is a salmon? That's for fish."],
        ["What is a salmon? Fish."],
        ["Undo", "What is a salmon?", "Fish"],
        ["Wrong card.", "Fish", "What is a salmon?"],
    ],
)
async def test_the_card_comes_before_or_after_the_question(
    table, converse, picked, said
):
    for text in said:
        await converse(text)
    game = await table.get_game()
    assert (
        game["last_turn"]["word"],
        game["last_turn"]["question"],
        game["turns_played"],
    ) == ("fish", "What is a salmon?", 2)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("The first one.", "moon"),
        ("The last one", "fish"),
        ("Put it on the second one", "fish"),
        ("You choose.", "fish"),
        ("Stick it on the moon I think", "moon"),
    ],
)
async def test_a_token_is_placed_as_people_say_it(
    provider, table, say, picked, text, word
):
    provider.agent.replies.append(SHIP)
    await say("What is a galleon?", listens=True)
    assert "adds one point" in await say("What's a token?", listens=True)
    assert (await say(text)).startswith(f"A token goes on {word}.")


async def test_giving_up_offers_a_hint_and_then_a_swap(table, say, picked):
    assert "a hint, or a swap?" in await say("I give up.", listens=True)
    assert await table.get_game() == picked
    assert "try this: Why?" in await say("Yes")
    assert "Shall I swap ship" in await say("We're stuck", listens=True)
    assert "The new card is" in await say("Yes")
    assert "Which card?" in await say("I give up", listens=True)
    assert "fish" in await say("Fish", listens=True)


async def test_an_unfinished_question_is_taken_back(table, say, picked):
    assert (
        await say("Wait, I wasn't finished") == "Blue, your question for ship, please."
    )
    await say("What is a big wooden thing?")
    await say("Wait, I wasn't finished!")
    game = await table.get_game()
    assert (game["cards"], game["current_team"], game["selected_word"]) == (
        picked["cards"],
        2,
        "ship",
    )


async def test_a_guess_never_changes_the_score(table, say, picked, monkeypatch):
    monkeypatch.setattr(Classifier, "classify", lambda *_: {"question": 0, "counts": 1})
    assert (
        await say("Surely it did", listens=True) == "Shall I reverse the last verdict?"
    )
    await say("Yes", listens=True)
    assert table.state("team_1_score") == "1"


async def test_one_button_plays_a_whole_game(hass, house, provider, table):
    async def press(*said):
        for text in said:
            house.den.replies.put_nowait(text)
        await hass.services.async_call(
            "button", "press", {"entity_id": "button.hey_robot_listen"}, blocking=True
        )
        await hass.async_block_till_done(wait_background_tasks=True)
        return await table.get_game()

    assert (await press())["status"] == "waiting_for_question"
    await table.deal(replace=True, speakers=[DEN], winning_score=4)
    provider.agent.replies.extend([SHIP, "A fish."])
    assert (await press("Ship"))["selected_word"] == "ship"
    assert (await press("What is a galleon?"))["status"] == "placing_bonus"
    assert (await press("Moon"))["current_team"] == 2
    assert (await press("Fish, what is a salmon?"))["teams"][1]["score"] == 2


async def test_after_the_end_a_question_gets_the_result_and_the_offer(
    table, say, picked
):
    await table.finish()
    reply = await say("What is a galleon?", listens=True)
    assert reply.startswith("Red wins!")
    assert reply.endswith("Shall we play again?")
