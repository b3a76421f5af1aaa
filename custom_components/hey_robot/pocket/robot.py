"""Answers a question from the encyclopedia."""

from functools import cache
from pathlib import Path
import re

DONT_KNOW = "Sorry, I don't know that one."
_SUBJECT = re.compile(r"(?:what|who|where)(?:'s| is| was| are) (?:an? |the )?([\w ]+)")


class PocketRobot:
    """A robot that knows only its encyclopedia."""

    def __init__(self, definitions: dict[str, str]) -> None:
        self._definitions = definitions

    def answer(self, question: str, *, heads: bool = True) -> str:
        """Answer in at most 35 words; `heads` is how a coin would fall."""
        question = question[:300].lower()
        if "flip a coin" in question:
            return "It's heads." if heads else "It's tails."
        match = _SUBJECT.search(question)
        return self._definitions.get(match[1].strip() if match else "", DONT_KNOW)


@cache
def load_pocket_robot() -> PocketRobot:
    """Read the encyclopedia. This blocks, so call it in an executor."""
    definitions: dict[str, str] = {}
    for path in sorted(Path(__file__).with_name("knowledge").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            names, *sentences = line.split(" | ")
            for name in names.lower().split("; ") if sentences else ():
                definitions.setdefault(name, sentences[0])
    return PocketRobot(definitions)
