"""Commands, questions and cards' names, in English."""

from unicodedata import normalize

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.hey_robot.host.handlers import HANDLERS
from custom_components.hey_robot.host.request import Request


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        (" Let's play Hey Robot!", "start"),
        ("Let’s play, hay robot.", "start"),
        ("Hey robot, new game", "new_game"),
        ("Let's play Hey Robot with the kids", "start_children"),
        ("let's play hey robot in co-op mode", "start_coop"),
        ("Start a party game", "start_party"),
        ("Okay, we're ready.", "ready"),
        ("What's the score?", "score"),
        ("Hey, Robot. What is the score, please?", "score"),
        ("Which words are left?", "words_left"),
        ("Say that again.", "repeat"),
        ("That's not what I said!", "misheard"),
        ("Allow it.", "allow"),
        ("Ask it anyway", "allow"),
        ("Undo.", "undo"),
        ("Overrule", "overrule"),
        ("That doesn't count", "does_not_count"),
        ("Stop the game.", "stop"),
        ("Stop", "cancel"),
        ("Pause the timer", "pause_timer"),
        ("Pause the game", "pause"),
        ("Resume the timer", "resume"),
        ("Rematch!", "rematch"),
        ("Give us a hint", "hint"),
        ("We got it!", "got_it"),
        ("Missed.", "missed"),
        ("Hey robot", "turn"),
        ("...", "noise"),
        ("[music] (laughs)", "noise"),
        ("Undo. Undo.", "undo"),
        ("No no no, go back.", "undo"),
    ],
)
def test_commands(read, text, intent):
    assert read(text) == read(text, target="moon") == Request(intent)


@pytest.mark.parametrize(
    ("text", "intent", "card"),
    [
        ("We pick ship.", "pick", "ship"),
        ("we'll take the word Moon, please", "pick", "moon"),
        ("Ship.", "pick", "ship"),
        ("We pick ship, I think.", "pick", "ship"),
        ("We're going to pick ship", "pick", "ship"),
        ("The word is ship", "pick", "ship"),
        ("We want the ship", "pick", "ship"),
        ("Score", "pick", "score"),
        ("we pick the Beatles", "pick", "The Beatles"),
        ("We pick banana", "pick", "banana"),
        ("Put the token on the moon.", "bonus", "moon"),
        ("Bonus on night", "bonus", "knight"),
        ("bonus on banana", "bonus", "banana"),
        ("A hint for ice-cream", "hint", "ice cream"),
        ("Swap the card tennis", "swap", "tennis"),
        ("We're ready for fish", "ready", "fish"),
    ],
)
def test_commands_that_name_a_card(read, text, intent, card):
    assert read(text) == read(text, target="moon") == Request(intent, card)


@pytest.mark.parametrize(
    "question",
    [
        "What's the score in tennis called?",
        "What do you pick from a tree?",
        "We pick apples from what?",
        "Pick a number between one and ten.",
        "Fish breathe with what?",
        "Paris, France is on which river?",
        "In tennis, what do you hit the ball with?",
        "Who is winning the space race?",
        "Stop the game is what a referee says with what?",
        "Swap two letters of the word form to get what?",
        "Help is a song by which band?",
        "Pick a fruit which is yellow.",
        "I want to know what a galleon is.",
        "Starfish, what are they?",
        "Picky eaters avoid what?",
        "Asking price means what?",
        '"Moby-Dick" is about what?',
        "-40 degrees is how cold?",
        "Galleon",
    ],
)
def test_commands_do_not_swallow_questions(read, question):
    assert read(question, target="moon") == Request("ask", question=question)


@pytest.mark.parametrize("target", [None, "ship"])
@pytest.mark.parametrize(
    "lead",
    [
        "Ship, ",
        "ship ",
        "For ship ask ",
        "For ship, ask the robot: ",
        "We pick ship. ",
        "We pick ships and our question is ",
        "Hay robot, for the word ship, ",
        "We pick ship. Hey robot, ",
        "Ask the robot, for ship, ",
    ],
)
def test_the_target_is_stripped(read, lead, target):
    request = read(f"{lead}what is a Galleon?", target=target)
    assert request == Request("pick", "ship", "what is a Galleon?")


def test_another_card_takes_over_only_when_it_is_marked_off(read):
    assert read("Tree, which has acorns?", target="moon").card_is_sure
    for text in ("Tree which has acorns", "Pick a tree which has acorns"):
        request = read(text, target="moon")
        assert (request.card, request.card_is_sure, request.otherwise) == (
            "tree",
            False,
            Request("ask", question=text),
        )


def test_a_pause_parts_the_card_from_any_question(read):
    request = read("Ship. A galleon is a kind of what?")
    assert request == Request("pick", "ship", "A galleon is a kind of what?")


def test_an_unknown_card_is_not_sent_as_part_of_the_question(read):
    request = read("We pick banana, what do monkeys eat?", target="moon")
    assert request == Request("pick", "banana", "what do monkeys eat?")


@pytest.mark.parametrize(
    "lead",
    [
        "Hey Robot, ",
        "hay robot ",
        "OK, hey robot: ",
        "Ask the robot ",
        "asked the robot, ",
        "Can you ask the robot to ",
        "ask robot ",
    ],
)
@pytest.mark.parametrize("to_host", [False, True])
def test_the_address_is_stripped(read, lead, to_host):
    request = read(f"{lead}turn on the lamp.", to_host=to_host)
    assert request == Request("ask", question="turn on the lamp.")


def test_a_command_can_be_put_to_the_robot(read):
    assert read("ask the robot who is winning").question == "who is winning"


def test_the_normal_assistant_takes_no_question_by_accident(read):
    assert read("We pick up the kids at five", to_host=False) == Request("unknown")


def test_a_long_text_is_left_for_the_game_to_refuse(read):
    assert read("ask the robot " * 99).question == "ask the robot " * 99


@pytest.mark.parametrize(
    ("heard", "card"),
    [
        *[("flour", "flower"), ("night", "knight"), ("see", "sea"), ("pair", "pear")],
        *[("bare", "bear"), ("wail", "whale"), ("son", "sun"), ("male", "mail")],
        *[("reign", "rain"), ("hoarse", "horse"), ("beech", "beach"), ("I", "eye")],
        *[("plain", "plane"), ("stake", "steak"), ("rows", "rose"), ("knows", "nose")],
        *[("peace", "piece"), ("which", "witch"), ("serial", "cereal"), ("be", "bee")],
        *[("chilly", "chili"), ("rode", "road"), ("tow", "toe"), ("would", "wood")],
        *[("ships", "ship"), ("mice", "mouse"), ("glass", "glasses"), ("cafe", "café")],
        *[("rain bow", "rainbow"), ("icecream", "ice cream"), ("T shirt", "T-shirt")],
        *[("Mercury", "Mercury (planet)"), ("the couch", "sofa / couch")],
        *[("7", "seven"), ("forty two", "42"), ("colour", "color"), ("2", "two")],
    ],
)
def test_a_card_is_known_by_sound_and_form(read, heard, card):
    request = read(f"we pick {heard}", cards=["moon", card, "castle"])
    assert request == Request("pick", card)


@pytest.mark.parametrize(
    ("heard", "card"),
    [("sheep", "ship"), ("chip", "ship"), ("I scream", "ice cream"), ("noon", "moon")],
)
def test_a_near_name_is_not_sure(read, heard, card):
    assert read(f"we pick {heard}") == Request("pick", card, card_is_sure=False)


def test_spelling_beats_sound_and_equal_sounds_are_not_sure(read):
    cards = ["pear", "pair", "rose", "rosé"]
    assert read("we pick pair", cards=cards) == Request("pick", "pair")
    assert read("we pick Rosé", cards=cards) == Request("pick", "rosé")
    assert not read("we pick pare", cards=cards).card_is_sure


_WORDS = "we pick ask the robot hey bonus on ship sheep what please for hint ß İ é 42 _"


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from([*_WORDS.split(), ",", "?", "-"]) | st.text(max_size=3)),
    st.sampled_from(["", " "]),
    st.sampled_from([None, "ship", "moon"]),
)
def test_any_text_is_read_and_a_question_is_never_reworded(read, parts, gap, target):
    request = read(text := gap.join(parts), target=target)
    assert request.intent in HANDLERS
    assert normalize("NFC", request.question or "") in normalize("NFC", text)
