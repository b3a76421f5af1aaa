"""Every page starts from a fresh deal, and fails its test on an error of ours."""

from time import monotonic

from playwright.sync_api import Locator
import pytest

from tests.rig.ollama import OllamaEntry

from .screen import deal

DOUBLE_TAP_SECONDS = 0.45


@pytest.fixture(autouse=True)
def _human_pace(monkeypatch):
    """Keep clicks apart, since the screens take two quick ones for a double tap."""
    last = {}

    def paced(click):
        def wait_and_click(locator, **options):
            page = locator.page
            if (early := last.get(page, 0) + DOUBLE_TAP_SECONDS - monotonic()) > 0:
                page.wait_for_timeout(1000 * early)
            click(locator, **options)
            last[page] = monotonic()

        return wait_and_click

    for name in ("click", "dblclick"):
        monkeypatch.setattr(Locator, name, paced(getattr(Locator, name)))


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
