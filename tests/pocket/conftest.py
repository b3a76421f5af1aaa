import pytest

from custom_components.hey_robot.pocket import load_pocket_robot


@pytest.fixture(scope="session")
def answer():
    return load_pocket_robot().answer
