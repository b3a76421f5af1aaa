"""The rules that a contributor's entries and test cases must keep."""

import re

import pytest

from benchmarks.pocket import ROOT, read_cards, read_cases
from custom_components.hey_robot.meaning import split_words
from custom_components.hey_robot.packs import read_pack
from custom_components.hey_robot.pocket import POCKET_LANGUAGES
from custom_components.hey_robot.pocket.files import FOLDER, read_lines, split_line
from custom_components.hey_robot.referee import load_referee
from scripts.build_pocket_words import OFFENSIVE

LONGEST_SENTENCE = 26


def fault_in(line):
    names, sentences = split_line(line)
    if not sentences or not all(names) or any("|" in s for s in names + sentences):
        return "needs the form `name; other name | Sentence. | Sentence.`"
    if not all(map(split_words, names + sentences)):
        return "has a name or sentence with no word in it"
    if not all(re.fullmatch(r"\S.*[.!?] ?[\"'»“”]?", text) for text in sentences):
        return "has a sentence without a full stop"
    if any(len(sentence.split()) > LONGEST_SENTENCE for sentence in sentences):
        return f"has a sentence of over {LONGEST_SENTENCE} words"
    if len(set(sentences)) < len(sentences):
        return "repeats a sentence"
    return None


def test_each_folder_is_a_language():
    for folder in ("knowledge", "language"):
        assert sorted(p.name for p in (FOLDER / folder).iterdir()) == [
            *POCKET_LANGUAGES
        ]


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_entries_are_well_formed(language):
    lines = list(read_lines(f"knowledge/{language}/*.txt"))
    assert len(lines) > 2000
    assert [f"{line}: {fault_in(line)}" for line in lines if fault_in(line)] == []


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_a_shrug_or_hedge_wins_no_card(robots, language):
    robot, judge = robots(language), load_referee(language).judge
    text = " ".join([robot.shrug, *robot.trivia.hedges])
    assert [word for word in read_cards(language) if judge(word, text).captured] == []


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_held_out_questions_are_neither_tuning_questions_nor_hints(language):
    used = read_cases(language, "tuning*") + read_cases(language, "points")
    seen = [case.question for case in used] + [
        card.hint
        for path in ROOT.glob(f"grids/{language}/*.csv")
        for card in read_pack(path.name, path.read_bytes()).cards
        if card.hint
    ]
    held_out = {
        tuple(split_words(c.question)) for c in read_cases(language, "held_out*")
    }
    assert len(held_out) > 100
    assert held_out.intersection(tuple(split_words(text)) for text in seen) == set()


def test_the_long_tail_has_nothing_offensive():
    lines = list(read_lines("generated/en/long_tail.txt"))
    assert lines
    assert [line for line in lines if OFFENSIVE.search(line.lower())] == []
