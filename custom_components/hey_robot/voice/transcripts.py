"""Carries a transcript past the house's sentence triggers.

A pipeline offers every transcript to the triggers before its agent, and no setting
stops that. So the host's speech-to-text keeps the words here, and hands on a row of
dots. Having no words, that matches no trigger, not even a bare wildcard.
"""

from dataclasses import dataclass, field
from itertools import count
from time import monotonic

from ..game import Team

# A pipeline that was cancelled never collects its transcript.
_KEPT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Transcript:
    """What was said, and when on the monotonic clock it began and ended."""

    text: str
    began: float = field(default_factory=monotonic)
    ended: float = field(default_factory=monotonic)
    # Whose turn it was when it began, if that is known.
    team: Team | None = None


class HiddenTranscripts:
    """The transcripts on their way from speech-to-text to the host."""

    def __init__(self) -> None:
        self._kept: dict[str, Transcript] = {}

    def hide(self, transcript: Transcript) -> str:
        """Keep a transcript, and return the dots that stand for it."""
        since = monotonic() - _KEPT_SECONDS
        self._kept = {dots: t for dots, t in self._kept.items() if t.ended > since}
        dots = "." * next(n for n in count(3) if "." * n not in self._kept)
        self._kept[dots] = transcript
        return dots

    def reveal(self, text: str) -> Transcript:
        """Return the transcript that a text stands for, or else the text itself."""
        return self._kept.pop(text, None) or Transcript(text)
