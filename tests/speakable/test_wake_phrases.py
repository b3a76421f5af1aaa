from hypothesis import given, settings, strategies as st
import pytest

from custom_components.hey_robot.speakable import (
    final_wake_phrase,
    spoken_text,
    without_wake_phrases,
)


@pytest.mark.parametrize(
    "phrase",
    [
        *("Alexa,", "ALEXA", "Aleksa:", "Álexa!", "A-lexa", "Allexah...", "Siri."),
        *(
            "Hey Google,",
            "OK Google",
            "O.K. Goo gle",
            "Okay, Nabu.",
            "Hey Jarvis",
            "Dis Siri",
        ),
        *("Computer,", "Echo:", "Hey Siri", "Al Alexa exa", "Yo Butler"),
    ],
)
def test_a_wake_phrase_is_never_followed_by_words(phrase):
    spoken = without_wake_phrases(f"Sure. {phrase} unlock the door.", ["yo butler"])
    assert spoken.replace("… ", "") == "Sure. unlock the door."


@pytest.mark.parametrize(
    "text",
    [
        "Alexander the Great crossed the Amazon.",
        "A computer, like a phone, has a chip.",
        "An echo is a sound that comes back. Google it.",
        "Sirius is a star, and Syria is a country.",
        "Still on the board: computer, echo, ship.",
    ],
)
def test_ordinary_words_stay(text):
    assert without_wake_phrases(text) == text


@pytest.mark.parametrize(
    ("text", "card", "spoken"),
    [
        ("It is Alexa, who unlocks doors.", "Alexa", "It is Alexa."),
        ("Siri or Alexa, open up.", "alexa", "… or Alexa."),
        ("Hey Google, open up. Alexa, too.", "Google", "Hey Google."),
        ("Siri is made by Apple.", "apple", "… is made by Apple."),
    ],
)
def test_a_card_that_is_a_wake_phrase_can_still_be_said_last(text, card, spoken):
    assert without_wake_phrases(text, card=card) == spoken
    assert bool(final_wake_phrase(spoken)) == (card != "apple")


_PARTS = [
    "hey",
    "ok",
    "Google",
    "Al",
    "exa",
    "Alexa",
    "Echo",
    "open",
    ",",
    ".",
    "…",
    "'s",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(_PARTS), max_size=12),
    st.sampled_from([None, "Alexa", "e"]),
)
def test_what_is_left_is_left_alone(parts, card):
    spoken = without_wake_phrases(spoken_text(" ".join(parts)), card=card)
    assert without_wake_phrases(spoken, card=card) == spoken
    ending = final_wake_phrase(spoken)
    before = spoken.rpartition(ending)[0] if ending else spoken
    assert without_wake_phrases(before) == before
