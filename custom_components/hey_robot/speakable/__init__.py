"""Turns any text into what a voice may say. That text is also shown and judged."""

from .reasoning import without_reasoning
from .text import is_complete, spoken_text
from .wake_phrases import final_wake_phrase, without_wake_phrases

__all__ = [
    "final_wake_phrase",
    "is_complete",
    "spoken_text",
    "without_reasoning",
    "without_wake_phrases",
]
