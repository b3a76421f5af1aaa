"""The Pocket Robot: an offline trivia robot with a small encyclopedia."""

from .robot import PocketRobot, load_pocket_robot
from .wording import POCKET_LANGUAGES

__all__ = ["POCKET_LANGUAGES", "PocketRobot", "load_pocket_robot"]
