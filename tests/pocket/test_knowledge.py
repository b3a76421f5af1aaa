"""The rules that a contributor's entries must keep."""

from collections import Counter
import re

import pytest

from custom_components.hey_robot.pocket.files import FOLDER, read_lines, split_line
from custom_components.hey_robot.pocket.kinds import kind_in
from scripts.build_pocket_words import OFFENSIVE

TOPICS = sorted(path.name for path in FOLDER.glob("knowledge/en/*.txt"))
LONGEST_SENTENCE = 26


def fault_in(line):
    names, sentences = split_line(line)
    if not sentences or not all(names) or any("|" in s for s in names + sentences):
        return "needs the form `name; other name | Sentence. | Sentence.`"
    if not all(re.fullmatch(r"\S.*[.!?][\"']?", sentence) for sentence in sentences):
        return "has a sentence without a full stop"
    if any(len(sentence.split()) > LONGEST_SENTENCE for sentence in sentences):
        return f"has a sentence of over {LONGEST_SENTENCE} words"
    if len(set(sentences)) < len(sentences):
        return "repeats a sentence"
    return None


@pytest.mark.parametrize("topic", TOPICS)
def test_entries_are_well_formed(topic):
    lines = list(read_lines(f"knowledge/en/{topic}"))
    assert lines
    assert [f"{line}: {fault_in(line)}" for line in lines if fault_in(line)] == []


def test_a_name_has_a_second_entry_only_for_another_kind_of_thing():
    entries = map(split_line, read_lines("knowledge/en/*.txt"))
    senses = Counter((names[0], kind_in(sentences[0])) for names, sentences in entries)
    assert [sense for sense, count in senses.items() if count > 1 and sense[1]] == []


@pytest.mark.parametrize(
    ("definition", "kind"),
    [
        ("A salmon is a large fish with pink flesh.", "fish"),
        ("A melon is a large, round, juicy fruit.", "fruit"),
        ("Dingoes are wild dogs found in Australia.", "dogs"),
        ("A mallet is a kind of hammer.", "hammer"),
        ("Big means large in size.", ""),
    ],
)
def test_the_kind_is_read_from_the_definition(definition, kind):
    assert kind_in(definition) == kind


def test_the_long_tail_has_nothing_offensive():
    lines = read_lines("generated/long_tail.txt")
    assert [line for line in lines if OFFENSIVE.search(line.lower())] == []
