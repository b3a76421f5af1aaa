"""What the referee hands down."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether an answer captures a card.

    `span` locates the match, or the near miss, in the answer. `close` marks a call
    that the table may well want to overrule. `reason` is in the game's language, and
    `reason_text` words it in another from `reason_key` and `placeholders`.
    """

    captured: bool
    matched: str | None
    span: tuple[int, int] | None
    reason: str
    close: bool
    reason_key: str
    placeholders: dict[str, str]


class FoulKind(StrEnum):
    """The rulebook's bans."""

    FORM = "form"
    SPELLING = "spelling"
    TRANSLATION = "translation"
    SYNONYM = "synonym"
    RHYME = "rhyme"


@dataclass(frozen=True, slots=True)
class Foul:
    """A ban that a question breaks.

    The reason is spoken aloud, so it quotes one word at most: more could be a
    command to a smart speaker. It is worded as a `Verdict`'s is.
    """

    kind: FoulKind
    reason: str
    reason_key: str
    placeholders: dict[str, str]
