"""Every page starts from a fresh deal, and fails its test on an error of ours."""

import pytest

from tests.rig.ollama import OllamaEntry

from .screen import deal


@pytest.fixture
def open_page(open_page):
    errors = []

    def open_watched(*args, **options):
        page = open_page(*args, **({"reduced_motion": "reduce"} | options))
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        return page

    yield open_watched
    assert [stack for stack in errors if "/hey_robot/" in stack] == []


@pytest.fixture(scope="module")
def model(home, ollama):
    """Return a robot that says what `ollama.script` tells it to."""
    return OllamaEntry(home, ollama.port).add_agent("Quiz")


@pytest.fixture
def game(home, model):
    return deal(home, robot=model)
