"""Reads transcripts by the language files alone, with no classifier."""

import pytest

from custom_components.hey_robot.host.cards import Cards
from custom_components.hey_robot.host.script import load_scripts
from custom_components.hey_robot.host.understanding import Board, understand
from custom_components.hey_robot.referee import load_referee

BOARD = ["ship", "moon", "flower", "knight", "tree", "apple", "ice cream", "seven"]
BOARD += ["rainbow", "mouse", "tennis", "score", "Paris", "fish", "The Beatles", "42"]


@pytest.fixture(scope="session")
def read():
    def read(text, *, cards=BOARD, language="en", target=None, to_host=True):
        script = load_scripts([language])[language]
        board = Board(Cards(cards, cards, script, load_referee(language)), target)
        return understand(text, [script], board, None, to_host=to_host)

    return read
