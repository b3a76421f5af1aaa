"""Fixtures for the tests that run a real Home Assistant."""

from contextlib import ExitStack
import socket
from time import monotonic

from playwright.sync_api import Locator, expect, sync_playwright
import pytest

from .browser import launch, log_in
from .home import DASHBOARD, Home
from .ollama import FakeOllama
from .speech import FakeSpeech

PATIENCE_MS = 30_000
DOUBLE_TAP_SECONDS = 0.45


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="crashes in the kill -9 test")


def pytest_sessionstart():
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.exit("Run these through scripts/test, which keeps them off the network.")


@pytest.fixture
def new_home(tmp_path_factory):
    """Make a Home that is not yet started, with Home's keyword arguments."""
    homes = []

    def make(**options):
        homes.append(Home(tmp_path_factory.mktemp("home"), **options))
        return homes[-1]

    yield make
    for each in homes:
        each.kill()
        print(each.log)  # noqa: T201 (pytest shows it when the test fails)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Give a module the newest release, with the game set up and the card on show."""
    with Home(tmp_path_factory.mktemp("home")) as home:
        home.start_with_game()
        yield home


@pytest.fixture(scope="module")
def ollama():
    with FakeOllama() as server:
        yield server


@pytest.fixture(scope="module")
def speech(tmp_path_factory):
    with FakeSpeech(tmp_path_factory.mktemp("speech")) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch(playwright)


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
def open_page(browser):
    """Open a path as a user, or a whole URL as nobody, with `new_context` options."""
    with ExitStack() as contexts:

        def open_as(user, path=DASHBOARD, **options):
            context = contexts.enter_context(browser.new_context(**options))
            if user:
                log_in(context, user)
            page = context.new_page()
            page.goto(user.url + path if user else path)
            return page

        yield open_as


@pytest.fixture
def page(home, open_page):
    """Open the dashboard as the owner."""
    return open_page(home)
