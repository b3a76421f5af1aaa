"""What the referee hands down."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether an answer captures a card.

    `span` locates the match, or the near miss, in the answer. `close` marks a call
    that the table may well want to overrule.
    """

    captured: bool
    matched: str | None
    span: tuple[int, int] | None
    reason: str
    close: bool


class FoulKind(StrEnum):
    """The rulebook's bans."""

    FORM = "form"
    SPELLING = "spelling"
    TRANSLATION = "translation"
    SYNONYM = "synonym"
    RHYME = "rhyme"


@dataclass(frozen=True, slots=True)
class Foul:
    """A ban that a question breaks, and the words that break it."""

    kind: FoulKind
    quote: str
    reason: str
