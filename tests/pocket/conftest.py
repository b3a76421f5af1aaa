from functools import cache

import pytest

from custom_components.hey_robot.pocket import PocketRobot


@pytest.fixture(scope="session")
def robots():
    """Unlike the game, the tests keep every language loaded."""
    return cache(PocketRobot)


@pytest.fixture(scope="session")
def answer(robots):
    return robots("en").answer
