from dataclasses import astuple
import json
from pathlib import Path

import pytest

from custom_components.hey_robot.referee import LANGUAGES, load_referee
from custom_components.hey_robot.speakable import spoken_text

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(HERE.glob("pairs*.txt")), ids=lambda p: p.stem)
def test_forms_capture_and_lookalikes_do_not(path):
    referee = load_referee(path.stem.partition("_")[2] or "en")
    wrong = []
    for line in path.read_text("utf-8").splitlines()[1:]:
        word, answer = line[1:].split("\t")
        if referee.judge(word, answer).captured != (line[0] == "+"):
            wrong.append(line)
    assert wrong == []


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("cases/capture_*")), ids=lambda p: p.stem
)
def test_hard_cases_meet_the_goal(referee, path):
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    wrong = [
        case
        for case in cases
        if referee.judge(case["word"], spoken_text(case["answer"])).captured
        != case["captured"]
    ]
    assert len(wrong) <= 0.045 * len(cases), wrong


@pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {"en"}))
def test_hard_cases_in_other_languages_meet_the_goal(code):
    cases = [
        case
        for path in HERE.glob("cases/languages_*")
        for case in map(json.loads, path.read_text("utf-8").splitlines())
        if case["language"] == code
    ]
    judge = load_referee(code).judge
    wrong = [
        case
        for case in cases
        if judge(case["word"], spoken_text(case["answer"])).captured != case["captured"]
    ]
    assert cases
    assert len(wrong) <= 0.08 * len(cases), wrong


@pytest.mark.parametrize(
    ("word", "answer", "matched", "reason"),
    [
        ("ship", "A big Ship.", "Ship", "The robot said “Ship”."),
        (
            "ship",
            "Your shipment is here.",
            "shipment",
            "“shipment” is a form of “ship”.",
        ),
        (
            "ship",
            "A spaceship!",
            "spaceship",
            "“spaceship” keeps the meaning of “ship”.",
        ),
        ("ship", "A spaceship is a ship.", "ship", "The robot said “ship”."),
        (
            "ice cream",
            "Two ice-creams.",
            "ice-creams",
            "“ice-creams” is a form of “ice cream”.",
        ),
        ("seven", "Große 7.", "7", "“7” is a form of “seven”."),
    ],
)
def test_a_capture_points_at_the_best_match(referee, word, answer, matched, reason):
    start = answer.rindex(matched)
    span = (start, start + len(matched))
    assert astuple(referee.judge(word, answer))[:5] == (
        True,
        matched,
        span,
        reason,
        False,
    )


@pytest.mark.parametrize(
    ("word", "answer", "span", "reason", "close"),
    [
        ("car", "A carpet.", (2, 8), "“carpet” is not a form of “car”.", False),
        (
            "butter",
            "A butterfly.",
            (2, 11),
            "“butterfly” does not keep the meaning of “butter”.",
            True,
        ),
        ("car", "Carzorp.", (0, 7), "“Carzorp” is not a known form of “car”.", True),
        ("ice cream", "Just ice.", (5, 8), "“ice” is only part of “ice cream”.", False),
        ("car", "A bus.", None, "The robot did not say “car”.", False),
        ("{said}", "A bus.", None, "The robot did not say “{said}”.", False),
    ],
)
def test_a_miss_explains_itself(referee, word, answer, span, reason, close):
    assert astuple(referee.judge(word, answer))[:5] == (
        False,
        None,
        span,
        reason,
        close,
    )


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ("rise", "A rose."),
        ("baker", "A bakery."),
        ("pickle", "A picklejar."),
        ("Zorblat", "So Zorblatish."),
    ],
)
def test_a_doubtful_capture_is_close(referee, word, answer):
    verdict = referee.judge(word, answer)
    assert (verdict.captured, verdict.close) == (True, True)


@pytest.mark.parametrize(
    ("a", "b", "related"),
    [
        ("teach", "teacher", True),
        ("snow", "snowman", True),
        ("ice", "ice cream", True),
        ("colour", "Color", True),
        ("car", "carpet", False),
        ("snowman", "snowball", False),
    ],
)
def test_related_cards(referee, a, b, related):
    assert referee.related(a, b) is referee.related(b, a) is related


@pytest.mark.parametrize(
    ("word", "answer", "matched"),
    [
        ("T-rex", "Tyrannosaurus rex, or T. rex, was huge.", "T. rex"),
        ("T rex", "The T. Rex was huge.", "T. Rex"),
        ("E coli", "It is called e. coli.", "e. coli"),
        ("JK Rowling", "It is by J.K. Rowling.", "J.K. Rowling"),
        ("John F Kennedy", "It was John F. Kennedy.", "John F. Kennedy"),
        ("St Louis", "It stands in St. Louis.", "St. Louis"),
        ("Mrs Doubtfire", "He played Mrs. Doubtfire.", "Mrs. Doubtfire"),
        ("Prof Plum", "It was Prof. Plum.", "Prof. Plum"),
        ("T-rex", "Cats don't. Rex does.", None),
        ("TV show", "It is on TV. Shows vary.", None),
        ("ice cream", "Add ice. Cream is next.", None),
    ],
)
def test_an_abbreviations_full_stop_ends_no_sentence(referee, word, answer, matched):
    assert referee.judge(word, answer).matched == matched
