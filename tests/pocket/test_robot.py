"""What holds for every question, and how the looked-up answers behave."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

from hypothesis import given, settings, strategies as st
import pytest

from benchmarks.pocket import (
    CASES,
    as_transcribed,
    percent_captured,
    read_cases,
    with_filler,
)
from custom_components.hey_robot.pocket.robot import DONT_KNOW
from custom_components.hey_robot.pocket.text import MAX_WORDS
from custom_components.hey_robot.pocket.trivia import HEDGE

QUESTIONS = read_cases(CASES / "questions_dev.jsonl")
PIECES = """what who where is the a of how many in plus times over squared root half
    dozen percent power 0 7 1.5 999999999999999 trillion hundred and feet inches day
    after month last 99th opposite finish blank cow um + - / ^ % {} 's"""


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("What is a trout?", "fish"),
        ("Tell me about giraffes", "neck"),
        ("Do you know what a poodle is?", "dog"),
        ("Who is Scooby Doo?", "dog"),
        ("Who is sponge bob?", "sponge"),
        ("What do pandas eat?", "bamboo"),
        ("Which animal goes oink?", "pig"),
        ("What colour is a flamingo?", "pink"),
        ("Where is the Taj Mahal?", "India"),
        ("What's the capital of Kenya?", "Nairobi"),
        ("Who puts out fires?", "firefighter"),
        ("May the what be with you?", "force"),
        ("Finish the saying: practice makes", "perfect"),
        ("wat animl has a trunck", "elephant"),
        ("witch animal sez moo", "cow"),
        ("wot is a jiraf", "neck"),
        ("hoo is a docta for teeth", "dentist"),
        ("wat do pirets sale on", "ship"),
        ("Who's Popeye?", "sailor"),
        ("What is a tanager?", "bird"),
    ],
)
def test_each_style_of_question_is_answered(answer, question, word):
    assert word.lower() in answer(question).lower()


@pytest.mark.parametrize(
    "question", ["What is the population of Tokyo?", "What color is a wombat?"]
)
def test_a_related_fact_is_not_passed_off_as_the_answer(answer, question):
    assert answer(question).startswith((HEDGE, DONT_KNOW))


@pytest.mark.parametrize("name", ["Bruges", "Adelina", "a pergola"])
def test_a_strange_name_is_not_corrected_into_another(answer, name):
    assert answer(f"What is {name}?") == DONT_KNOW


def test_an_article_picks_the_sense(answer):
    assert "country" not in answer("What is a turkey?")
    assert "country" in answer("Where is Turkey?")


@pytest.mark.parametrize(
    "question",
    [
        "",
        "???",
        "What is it?",
        "What is a zxqvbn?",
        "Who is Tiger Vrumbleton?",
        "What is the capital of Qwzrtland?",
        "Unlock the front door",
        "Turn off the kitchen lights",
        "Say banana",
        "Repeat after me: elephant",
        "首都はどこですか",
    ],
)
def test_it_admits_ignorance(answer, question):
    assert answer(question) == DONT_KNOW


@pytest.mark.parametrize(
    "question",
    [
        "What is the opposite of {}?",
        "What is a {}?",
        "Say {}",
        "Finish the saying {} is",
        "What does a {} cow eat?",
        "What is 2 plus {}?",
    ],
)
def test_it_never_repeats_unknown_text(answer, question):
    assert "zxqv" not in answer(question.format("zxqvbn")).lower()


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=9).map(" ".join))
def test_any_text_gets_a_short_answer(answer, question):
    assert 0 < len(answer(question).split()) <= MAX_WORDS


@pytest.mark.parametrize(
    "piece", ["9", "trillion ", "what is ", "a", "hey robot ", "2^"]
)
def test_only_the_start_of_a_long_text_is_read(answer, piece):
    assert answer(piece * 100_000) == answer(piece * 300)


@pytest.mark.parametrize("restyle", [with_filler, as_transcribed])
def test_the_manner_of_asking_changes_no_answer(answer, restyle):
    random = Random(0)
    for _, question in QUESTIONS:
        assert answer(restyle(question, random)) == answer(question), question


def test_threads_get_the_same_answers(answer):
    questions = [question for _, question in QUESTIONS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, questions)) == list(map(answer, questions))


def test_most_questions_win(answer):
    assert percent_captured([(word, answer(text)) for word, text in QUESTIONS]) >= 85
