"""People say more than a command's bare words, and not all of it to the robot."""

import pytest

from custom_components.hey_robot.utterances import Classifier

from ..table import WORDS
from .talking import NORMAL


@pytest.fixture
async def dealt(house, provider, table):
    return await table.deal()


@pytest.fixture
async def picked(table, dealt):
    return await table.select_word(word="ship")


@pytest.mark.parametrize(
    "text",
    [
        "Mum, what's that stuff you put on French toast?",
        "What do you call a baby cow, Harold?",
        "How does a chameleon, like",
        "What do birds have on their",
        "Out of the ears, no, wait",
    ],
)
async def test_a_question_of_a_doubtful_shape_is_repeated_back(
    provider, say, picked, text, monkeypatch
):
    odds = {"question": 1, "talk": 0}
    monkeypatch.setattr(Classifier, "classify", lambda *_: dict(odds))
    assert (await say(text, listens=True)).endswith("Is that your question?")
    assert not provider.agent.requests
    await say("Yes")
    assert provider.agent.requests[0].text == text


@pytest.mark.parametrize(
    ("answer", "asked"),
    [
        ("Yes, that's what I said.", 1),
        ("No, wait, yes.", 1),
        ("No, I was talking to Harold.", 0),
        ("Right, who wants tea?", 0),
        ("Yes, hang on.", 0),
    ],
)
async def test_only_a_yes_plays_a_doubtful_question(
    provider, converse, picked, answer, asked
):
    question = "Mum, what do bees make?"
    await converse(question)
    await converse(answer)
    assert [request.text for request in provider.agent.requests] == [question] * asked


@pytest.mark.parametrize(
    "text",
    [
        "What if we say something about where dogs sleep?",
        "Wasn't that the one in Alice in Wonderland?",
        "You can't say the word, Harold.",
    ],
)
async def test_conferring_costs_no_turn(provider, converse, picked, text):
    await converse(text)
    assert not provider.agent.requests


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("Swap the fish, nobody knows what that is.", "The new card is"),
        ("I give up, this is too hard.", "Shall I swap ship"),
        ("Let's stop, I'm tired.", "Shall I end this game?"),
        ("Can we just play to ten? The kids have to go to bed.", "with 10 points wins"),
        ("How many points do we need to win?", "with 16 points wins"),
        ("Fish is easy, let's take that.", "The card is fish"),
        ("Is fish still there?", "fish is worth"),
        ("Call the blue team the Dinosaurs.", "Welcome, Dinosaurs!"),
    ],
)
async def test_a_command_is_found_among_other_words(
    provider, converse, picked, text, reply
):
    assert reply in (await converse(text)).response.speech["plain"]["speech"]
    assert not provider.agent.requests


async def test_an_offer_is_answered_in_a_whole_sentence(table, say, dealt):
    await say("Stop the game", listens=True)
    await say("No no no, Daddy, I want to keep playing!")
    assert await table.get_game() == dealt
    await table.finish()
    assert "Thanks for playing" in await say("No thank you, it's bedtime.")


async def test_after_the_end_a_house_command_gets_the_house_back(table, say, dealt):
    await table.finish()
    assert "your home's assistant again" in await say("Turn off the lamp.")
    assert table.entry.runtime_data.host.lending.is_paused


async def test_a_tokens_choices_are_repeated_and_counted_off(provider, say, dealt):
    provider.agent.replies.append("Moon.")
    offer = await say("Moon, what shines at night?", listens=True)
    choices = await say("What are the cards?", listens=True)
    assert offer.endswith(choices)
    middle = choices.replace(" or ", ", ").split(", ")[1]
    assert (await say("The middle one.")).startswith(f"A token goes on {middle}.")


async def test_a_guessed_undo_is_confirmed(table, say, dealt, monkeypatch):
    await table.take_turn("ship", captured=False)
    odds = {"question": 0, "undo": 0.6, "talk": 0.4, "pick": 0}
    monkeypatch.setattr(Classifier, "classify", lambda *_: dict(odds))
    assert "take back the last move?" in await say("We were robbed", listens=True)
    assert (await table.get_game())["turns_played"] == 1
    await say("Yes")
    assert (await table.get_game())["turns_played"] == 0


async def test_a_new_pack_is_named(say, dealt):
    assert "pack Animal kingdom." in await say("Use the animal pack", listens=True)


async def test_play_resumes_after_other_words(table, say, dealt):
    await say("Pause the game")
    reply = await say("Okay we're back, let's carry on with the game", NORMAL)
    assert reply.startswith("Back to the game!")


@pytest.mark.parametrize(
    ("text", "card"), [("Turn on the lamp.", "lamp"), ("Play some jazz.", "jazz")]
)
async def test_a_house_command_picks_no_card(table, converse, text, card):
    await table.deal(words=[*WORDS[:-1], card])
    await table.select_word(word="ship")
    await converse(text)
    assert (await table.get_game())["selected_word"] == "ship"
