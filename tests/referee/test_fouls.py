import json
from pathlib import Path

import pytest

from custom_components.hey_robot.referee import FoulKind, load_referee

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("questions*.txt")), ids=lambda p: p.stem
)
def test_each_question_breaks_the_expected_ban(path):
    referee = load_referee(path.stem.partition("_")[2] or "en")
    wrong = []
    for line in path.read_text("utf-8").splitlines()[1:]:
        word, question, kind = line.split("|")
        foul = referee.check(word, question)
        if (foul.kind if foul else "") != kind:
            wrong.append((line, foul))
    assert wrong == []


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("cases/fouls_*")), ids=lambda p: p.stem
)
def test_hard_cases_meet_the_goals(path):
    def check(case):
        return load_referee(case.get("language", "en")).check(
            case["word"], case["question"]
        )

    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    fouls = [case for case in cases if case["foul"]]
    legal = [case for case in cases if not case["foul"]]
    missed = [c for c in fouls if not check(c)]
    flagged = [c for c in legal if check(c)]
    assert len(missed) <= 0.1 * len(fouls), missed
    assert len(flagged) <= 0.03 * len(legal), flagged


@pytest.mark.parametrize(
    ("word", "question", "kind", "quote", "rule"),
    [
        ("mouse", "What do Mice eat?", FoulKind.FORM, "Mice", "any form"),
        ("bedroom", "Which room is it?", FoulKind.FORM, "room", "part of the word"),
        ("cat", "What is C-A-T?", FoulKind.SPELLING, "C-A-T", "spell"),
        ("space", "What is NASA?", FoulKind.SPELLING, "NASA", "acronym"),
        ("cheese", "What is Käse?", FoulKind.TRANSLATION, "Käse", "another language"),
        ("cat", "Translate neko.", FoulKind.TRANSLATION, "Translate", "translation"),
        (
            "sofa",
            "What's another word for couch?",
            FoulKind.SYNONYM,
            "another word for",
            "synonym",
        ),
        ("cat", "What rhymes with hat?", FoulKind.RHYME, "rhymes with", "rhyme"),
    ],
)
def test_a_foul_quotes_the_words_and_names_the_rule(
    referee, word, question, kind, quote, rule
):
    foul = referee.check(word, question)
    assert (foul.kind, foul.quote) == (kind, quote)
    assert f"“{quote}”" in foul.reason
    assert rule in foul.reason.partition("”")[2]
