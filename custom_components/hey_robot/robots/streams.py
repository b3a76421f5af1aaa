"""When a streaming reply may be cut short.

Some models begin to reason with no marker, and only end with one. Until that arrives
the reasoning looks like an answer, so a robot is heard out until its habit is known.
"""

from collections.abc import Mapping
from enum import Enum, auto
import re
from typing import Any

from ..speakable import is_complete, without_reasoning

# Looking again only when the text has grown by a share keeps the work linear.
_GROWTH_BETWEEN_LOOKS = 1.05
_FULL_STOP = re.compile(r"[.!?…。！？]\W{0,9}\Z")


class Habit(Enum):
    """How a robot's replies begin."""

    UNKNOWN = auto()
    WITH_ANSWER_OR_MARKER = auto()
    WITH_UNMARKED_REASONING = auto()

    def after(self, reply: str) -> Habit:
        """Return what is known once a reply has been read."""
        answer, began_unmarked = without_reasoning(reply)
        if began_unmarked:
            return Habit.WITH_UNMARKED_REASONING
        # A reply that ran out of tokens may have been reasoning all along.
        if self is Habit.UNKNOWN and _FULL_STOP.search(answer):
            return Habit.WITH_ANSWER_OR_MARKER
        return self

    def is_only_reasoning(self, reply: str) -> bool:
        """Return whether a reply broke off before the marker that was due."""
        if self is not Habit.WITH_UNMARKED_REASONING:
            return False
        answer, began_unmarked = without_reasoning(reply)
        return not (began_unmarked or _FULL_STOP.search(answer))


class Stream:
    """One reply, as it arrives."""

    def __init__(self, habit: Habit, max_words: int) -> None:
        self.text = ""
        self._max_words = max_words
        self._may_cut = habit is Habit.WITH_ANSWER_OR_MARKER
        self._next_look = 0.0

    def add(self, delta: Mapping[str, Any]) -> bool:
        """Take a chat log's delta, and return whether the rest cannot matter."""
        if delta.get("role") == "tool_result":
            return False
        if "role" in delta:
            self.text, self._next_look = "", 0
        # A provider that passes reasoning on by itself keeps it out of the content.
        self._may_cut |= bool(delta.get("thinking_content"))
        self.text += delta.get("content") or ""
        if len(self.text) < self._next_look:
            return False
        self._next_look = len(self.text) * _GROWTH_BETWEEN_LOOKS
        if not self._may_cut:
            self._may_cut = without_reasoning(self.text, finished=False).began_unmarked
        return self._may_cut and is_complete(self.text, self._max_words)
