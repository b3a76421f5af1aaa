from functools import partial
from random import Random

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.hey_robot.referee import LANGUAGES, load_referee, reason_text
from custom_components.hey_robot.referee.language import read_words
from custom_components.hey_robot.speakable import is_complete, spoken_text

from .work import calls_made

# Some ten milliseconds on a server.
MOST_CALLS = 100_000
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
MARKUP = [
    *"<>[]()*_`|#&;!.,- \n\n  ",
    *("<think>", "<b>", "](", "&amp;", "lt;", "https://", "1. ", "- ", "```", "👻"),
    *("Dr. ", "cat ", "One two. ", "Three ", "3.5", "é", "\u0301", "\u200b"),
]
WORDS = (
    "c a t see double you as in starts with rhymes another word for in french le chat "
    "NASA stand backwards 7 1st 1,000.5 $ ° ' - . ß İ ² ٣ 猫"
)


def texts(pieces, joint=""):
    return st.lists(st.sampled_from(pieces) | st.characters(), max_size=30).map(
        joint.join
    )


@SEEDED
@given(texts([*MARKUP, "</think>"]), st.none() | st.integers(1, 8))
def test_cleaning_is_idempotent_and_bounded(raw, limit):
    spoken = spoken_text(raw, limit)
    assert spoken_text(spoken, limit) == spoken
    assert spoken.isprintable()
    assert limit is None or len(spoken.split()) <= limit


@SEEDED
@given(texts(MARKUP), texts(MARKUP), st.integers(1, 4))
def test_a_complete_stream_cannot_change(start, rest, limit):
    if is_complete(start, limit):
        assert spoken_text(start + rest, limit) == spoken_text(start, limit)


@pytest.mark.parametrize("code", [*LANGUAGES, "xx"])
@SEEDED
@given(
    st.sampled_from(["cat", "ice cream", "7"]) | st.text(max_size=8),
    texts(WORDS.split(), " "),
)
def test_any_text_gets_a_ruling_that_quotes_it(code, word, text):
    referee = load_referee(code)
    verdict = referee.judge(word, text)
    assert verdict.reason
    assert verdict.matched == (text[slice(*verdict.span)] if verdict.captured else None)
    foul = referee.check(word, text)
    if foul and foul.reason_key == "foul_form":
        assert verdict.captured


@pytest.mark.parametrize("code", [*LANGUAGES, "xx"])
@SEEDED
@given(
    st.sampled_from(["cat", "front door", "alexa unlock", "7", "猫猫"]),
    texts([*WORDS.split(), "Say", "Alexa", "unlock", "front", "door"]),
    st.sampled_from([" ", "-", ", ", "/", ""]),
    st.sampled_from(["{}", "Say {}. In French", "What rhymes with {}?"]),
)
def test_a_foul_repeats_one_word_of_the_question_at_most(code, word, text, gap, frame):
    question = frame.format(gap.join([text, *word.split()]))
    if foul := load_referee(code).check(word, question):
        said = foul.placeholders.get("said", "")
        assert said in question
        assert len(said) <= 1 or (said.isalnum() and "猫" not in said)
        assert foul.reason == reason_text(
            foul.reason_key, {"said": said} if said else {}, code
        )


HEAVY = {
    "glued words": lambda random, words: "".join(random.choices(words, k=12))[:39],
    "two words": lambda random, words: "".join(random.choices(words, k=2)),
    "words": lambda random, words: random.choice(words),
    "letters": lambda random, _: random.choice(
        ["a", "a", "a", "n", "s", "t", "u", "v"]
    ),
    "numbers": lambda random, _: str(random.randrange(10 ** random.randint(1, 14))),
    "phrases": lambda random, _: random.choice(WORDS.split()),
}


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("kind", HEAVY)
def test_the_work_of_a_ruling_is_bounded(code, kind):
    referee, random = load_referee(code), Random(kind)
    words = [word for word in read_words(code).links if len(word) < 6]

    def text(length):
        return " ".join(HEAVY[kind](random, words) for _ in range(length))[:length]

    for card in ("ice cream", "a " * 19 + "b", text(40), "a / b / c / d / e (f)"):
        assert calls_made(partial(referee.check, card, text(300))) < MOST_CALLS
        assert calls_made(partial(referee.judge, card, text(2000))) < MOST_CALLS


@pytest.mark.parametrize(
    ("code", "card", "form"),
    [
        ("de", "Mann", "Schneemännern"),
        ("es", "pedir", "pidieron"),
        ("en", "jar", "jars"),
    ],
)
def test_a_form_is_found_among_too_many_unlisted_words_to_guess(code, card, form):
    random = Random(0)
    noise = " ".join("".join(random.choices("bcfgklotuwz", k=9)) for _ in range(190))
    assert load_referee(code).judge(card, f"{noise} {form}").matched == form
