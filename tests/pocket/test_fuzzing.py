"""No text makes the robot fail, ramble or work hard."""

from cProfile import Profile
from pstats import Stats
from random import Random
import re
import tracemalloc

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.hey_robot.pocket import POCKET_LANGUAGES
from custom_components.hey_robot.pocket.files import FOLDER
from custom_components.hey_robot.pocket.question import MAX_CHARACTERS
from custom_components.hey_robot.pocket.wording import MAX_WORDS

SIGNS = "0 1 7 64 1.5 0,123456789 999999999999999 99th + - / ^ * % {} 's ___ zxqvbn"
# Work is counted, not timed. A usual question takes 3,000 calls and 3 MB.
MOST_CALLS = 60_000
MOST_BYTES = 12_000_000


def odd_questions(language):
    """Mix and repeat the words that the language's patterns look for."""
    text = (FOLDER / "language" / language / "wording.toml").read_text("utf-8")
    words, signs = sorted(set(re.findall(r"[^\W\d_]+", text))), SIGNS.split()
    random = Random(0)
    for _ in range(150):
        some = random.sample(words, random.choice((0, 1, 2, 60))) + random.sample(
            signs, 3
        )
        count = random.choice((3, 5, 7, 150))
        yield random.choice(("", " ", " ")).join(random.choices(some, k=count))


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_odd_questions_get_a_short_answer_for_little_work(robots, language):
    answer = robots(language).answer
    for question in odd_questions(language):
        tracemalloc.start()
        with Profile() as profile:
            text = answer(question)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert 0 < len(text.split()) <= MAX_WORDS, question
        assert Stats(profile).total_calls < MOST_CALLS, question
        assert peak < MOST_BYTES, question


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from(POCKET_LANGUAGES), st.text())
def test_any_text_gets_a_short_answer(robots, language, question):
    assert 0 < len(robots(language).answer(question).split()) <= MAX_WORDS


@pytest.mark.parametrize(
    "piece", ["9", "trillion ", "what is ", "a", "hey robot ", "2^"]
)
def test_only_the_start_of_a_long_text_is_read(answer, piece):
    assert answer(piece * 100_000) == answer(piece * MAX_CHARACTERS)
