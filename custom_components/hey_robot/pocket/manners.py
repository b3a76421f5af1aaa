"""Replies to small talk and turns down what is not a question of knowledge."""

from collections.abc import Iterable
import re

from .files import split_line
from .text import without_articles

_NOT_FOR_ME = re.compile(
    # Commands
    r"(?:turn|switch|open|close|lock|unlock|set|start|stop|play|call|add|remind|dim"
    r"|order|send|say|repeat|spell|translate)\b(?!.*\b(?:what|who|where|blank)\b)"
    # The asker's own life
    r"|(?:where|what color|how old|when) (?:is|are) (?:my|our)\b"
    r"|what (?:did|should|am) (?:i|we)\b|(?:i|you) (?:am|are|love|hate|like)(?: \w+)?$"
    r"|what is my \w+$|.*\b(?:near me|tonight|right now|outside today)$"
    r"|(?:is|will) it\b|what is (?:weather|temperature) (?:in|outside)"
    # Word games
    r"|.*\b(?:rhymes? with|do you spell|synonym|another word for)\b"
    r"|how do you say .* in \w+$"
)


def is_beyond_me(question: str) -> bool:
    """Tell whether no encyclopedia could answer, given a text without articles."""
    return _NOT_FOR_ME.match(question) is not None


def read_small_talk(lines: Iterable[str]) -> dict[str, str]:
    """Map each prompt, without articles, to its reply."""
    return {
        without_articles(prompt.split()): reply
        for prompts, (reply,) in map(split_line, lines)
        for prompt in prompts
    }
