"""Turns any text into what a voice may say. That text is also shown and judged."""

from .text import is_complete, spoken_text

__all__ = ["is_complete", "spoken_text"]
