"""The Pocket Robot: an offline trivia robot with a small encyclopedia."""

from .robot import PocketRobot, load_pocket_robot

__all__ = ["PocketRobot", "load_pocket_robot"]
