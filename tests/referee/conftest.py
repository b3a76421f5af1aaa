import pytest

from custom_components.hey_robot.referee import load_referee


@pytest.fixture(scope="session")
def referee():
    return load_referee("en")
