"""Notices one sentence that two satellites have heard."""

from collections import deque
from difflib import SequenceMatcher

from .request import Utterance
from .words import Words

_CLOSE_SECONDS = 2
_SAME_TEXT = 0.92
# Two microphones that were open together may well disagree about some words.
_SAME_SPEECH = 0.55
_COMPARED_LETTERS = 100


class Duplicates:
    """The latest utterances."""

    def __init__(self) -> None:
        self._recent = deque[Utterance](maxlen=8)

    def is_duplicate(self, said: Utterance) -> bool:
        """Return whether another satellite has just heard this, and else note it."""
        if said.satellite is None:
            return False
        if any(_are_one(said, earlier) for earlier in self._recent):
            return True
        self._recent.append(said)
        return False


def _are_one(one: Utterance, other: Utterance) -> bool:
    a, b = one.transcript, other.transcript
    if one.satellite == other.satellite or abs(a.began - b.began) > _CLOSE_SECONDS:
        return False
    overlap = max(a.began, b.began) < min(a.ended, b.ended)
    first, second = (
        " ".join(Words.of(t.text[:_COMPARED_LETTERS]).folded) for t in (a, b)
    )
    return SequenceMatcher(None, first, second).ratio() >= (
        _SAME_SPEECH if overlap else _SAME_TEXT
    )
