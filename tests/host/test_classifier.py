"""The classifiers are current, and hold their goals on cases they never saw."""

import json
from pathlib import Path

import numpy as np
import pytest

from benchmarks.host import fate, read_all
from custom_components.hey_robot.host.script import host_languages
from custom_components.hey_robot.utterances.classifier import DATA
from custom_components.hey_robot.utterances.features import words_of
from scripts.train_utterances import asked_questions, fingerprint, written_examples

HELD_OUT = Path(__file__).parent / "held_out"

every_language = pytest.mark.parametrize("language", sorted(host_languages()))


def held_out(language):
    lines = (HELD_OUT / f"{language}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


@every_language
def test_the_classifier_is_current(language):
    with np.load(DATA / f"{language}.npz") as data:
        assert data["fingerprint"] == fingerprint(language), (
            "Run scripts/train_utterances.py"
        )


@every_language
def test_no_held_out_case_is_an_example(language):
    examples = [
        *(text for text, _ in written_examples(language)),
        *asked_questions(language),
    ]
    seen = {tuple(words_of(text)) for text in examples}
    assert [c for c in held_out(language) if tuple(words_of(c["text"])) in seen] == []


def test_only_a_question_costs_the_turn():
    questions, others = [], []
    for language in host_languages():
        cases = held_out(language)
        read = read_all(language, (case["text"] for case in cases))
        for case, (request, _) in zip(cases, read, strict=True):
            (questions if case["kind"] == "question" else others).append(fate(request))
    assert others.count("played") <= 0.05 * len(others)
    assert questions.count("played") >= 0.85 * len(questions)
    assert questions.count("none") <= 0.02 * len(questions)
