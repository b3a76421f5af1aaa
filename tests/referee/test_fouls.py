from functools import partial
import json
from pathlib import Path

import pytest

from custom_components.hey_robot.referee import FoulKind, load_referee, reason_text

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
        ("cat", "What is C-A-T?", FoulKind.SPELLING, None, "spell"),
        ("space", "What is NASA?", FoulKind.SPELLING, "NASA", "acronym"),
        ("cheese", "What is Käse?", FoulKind.TRANSLATION, "Käse", "another language"),
        ("cat", "Translate neko.", FoulKind.TRANSLATION, "Translate", "translation"),
        (
            "sofa",
            "What's another word for couch?",
            FoulKind.SYNONYM,
            None,
            "synonym",
        ),
        ("cat", "What rhymes with hat?", FoulKind.RHYME, None, "rhyme"),
    ],
)
def test_a_foul_quotes_a_single_word_and_names_the_rule(
    referee, word, question, kind, quote, rule
):
    foul = referee.check(word, question)
    assert foul.kind == kind
    assert foul.reason.startswith(f"You said “{quote}”. " if quote else "A question")
    assert rule in foul.reason


def test_a_ruling_is_worded_in_the_viewers_language(referee):
    foul = referee.check("mouse", "What do mice eat?")
    verdict = referee.judge("mouse", "Mice.")
    assert reason_text(foul.reason_key, foul.placeholders, "de").startswith(
        "Ihr habt „mice“ gesagt. Das Wort"
    )
    words = partial(reason_text, verdict.reason_key, verdict.placeholders)
    assert words("nl") == "“Mice” is een vorm van “mouse”."
    assert words("fi") == verdict.reason
