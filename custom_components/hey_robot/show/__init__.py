"""The game on the house's displays and lights."""

from .scene import Scene, describe_scene
from .show import SHOW_COMMANDS, Show

__all__ = ["SHOW_COMMANDS", "Scene", "Show", "describe_scene"]
