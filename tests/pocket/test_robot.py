"""What holds for every question, and how the looked-up answers behave."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
import shutil

import pytest

from benchmarks.manners_of_asking import as_transcribed, with_filler
from benchmarks.pocket import measure_points, read_cases
from custom_components.hey_robot.pocket import PocketRobot, files

QUESTIONS = [case.question for case in read_cases("en", "tuning_dev")]
DONT_KNOW = "Sorry, I don't know that one."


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
        ("wot dus a catapiler becum", "butterfl"),
        ("Who's Popeye?", "sailor"),
        ("What is a tanager?", "bird"),
        ("Who's Juliet's boyfriend?", "Romeo"),
        ("What does a pilot drive?", "plane"),
        ("Name five fruits", "apple"),
        ("a huge gray beast with tusks", "elephant"),
    ],
)
def test_each_style_of_question_is_answered(answer, question, word):
    assert word.lower() in answer(question).lower()


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("What is the population of Tokyo?", "Tokyo"),
        ("What color is a wombat?", "wombat"),
    ],
)
def test_the_closest_fact_is_given_in_place_of_a_shrug(answer, question, topic):
    assert topic in answer(question)


@pytest.mark.parametrize(
    ("question", "unrelated"),
    [
        ("What do lions hunt?", "Oz"),
        ("What did Zebulon Quist patent on June 3, 1911?", "June"),
    ],
)
def test_a_shared_word_is_not_enough_to_be_said(answer, question, unrelated):
    assert unrelated not in answer(question)


def test_a_new_entry_is_found_with_no_training(tmp_path, monkeypatch):
    shutil.copytree(files.FOLDER / "language", tmp_path / "language")
    shutil.copytree(files.FOLDER / "knowledge/nl", tmp_path / "knowledge/nl")
    fact = "Een zworkel is een paarse trompet waarop kabouters spelen."
    (tmp_path / "knowledge/nl/ours.txt").write_text(f"zworkel | {fact}\n")
    monkeypatch.setattr(files, "FOLDER", tmp_path)
    answer = PocketRobot("nl").answer
    assert answer("Wat is een zworkel?") == fact
    assert fact in answer("Op welk paars instrument speelt een kabouter?")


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


@pytest.mark.parametrize("restyle", [with_filler, as_transcribed])
def test_the_manner_of_asking_changes_no_answer(answer, restyle):
    random = Random(0)
    for question in QUESTIONS:
        assert answer(restyle(question, random)) == answer(question), question


def test_a_card_worth_more_is_harder_to_win():
    rows = measure_points("en", read_cases("en", "held_out_points"))
    one, two, three = (wins for _, wins, _, _ in rows)
    assert one > two > three
    assert one - three >= 30


def test_threads_get_the_same_answers(answer):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, QUESTIONS)) == list(map(answer, QUESTIONS))
