import pytest

from custom_components.hey_robot.letters import without_accents


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Paris", "paris"),
        ("FENÊTRE", "fenetre"),
        ("Straße", "strasse"),
        ("e\u0301", "e"),
    ],
)
def test_case_and_accents_go(text, plain):
    assert without_accents(text) == plain
