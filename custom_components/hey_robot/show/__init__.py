"""The game on the house's displays and lights."""

from .scene import Scene, describe_scene

__all__ = ["Scene", "describe_scene"]
