import pytest

from custom_components.hey_robot.referee.paradigms import expand

PARADIGMS = {
    "x": [],
    "noun": [["(.+)", r"\1", "s ?e"]],
    "verb": [["(.+)en", r"\1", "0 t"]],
}


def links(*lines):
    return {
        word: entry.split() for word, entry in expand(lines, PARADIGMS).links.items()
    }


def test_a_paradigm_gives_each_form():
    assert links("verb: sagen") == {"sagen": [], "sag": ["=sagen"], "sagt": ["=sagen"]}


def test_an_entry_lists_irregular_forms_and_its_family():
    table = links("x: gehen(ging,gang:noun)>geher,begehen:verb")
    assert table["ging"] == table["gangs"] == ["=gehen"]
    assert table["geher"] == table["begehen"] == ["<gehen"]
    assert table["begeht"] == ["=begehen"]


def test_a_compound_is_spelled_by_its_halves():
    assert links("x: -löwe.n+zahn") == {"löwenzahn": ["-löwe", "+zahn"]}


@pytest.mark.parametrize(
    ("lines", "word", "expected"),
    [
        (["noun: kohl kohle"], "kohle", []),
        (["noun: mai mais"], "mais", ["~mai"]),
        (["noun: mai mais!"], "mais", []),
        (["noun: ruh<ruhe ruhe"], "ruhe", ["~ruh"]),
    ],
)
def test_a_lemma_that_spells_a_form(lines, word, expected):
    assert links(*lines)[word] == expected


def test_a_malformed_entry_is_named():
    with pytest.raises(ValueError, match="so/so"):
        links("x: so/so")
