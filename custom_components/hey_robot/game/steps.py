"""What can be taken back and brought back: moves, and the steps around them."""

from dataclasses import dataclass, field
from typing import Literal

from .game import Deal
from .moves import Move


@dataclass(frozen=True, slots=True)
class Pick:
    """A team names its card."""

    kind: Literal["pick"] = field(default="pick", init=False)
    word: str


@dataclass(frozen=True, slots=True)
class Question:
    """A question that has no verdict. Once taken back, it has to be asked again."""

    kind: Literal["question"] = field(default="question", init=False)
    word: str


@dataclass(frozen=True, slots=True)
class Ending:
    """The players stop a game."""

    kind: Literal["ending"] = field(default="ending", init=False)


@dataclass(frozen=True, slots=True)
class Replacement:
    """A new deal takes an unfinished game's place."""

    kind: Literal["replacement"] = field(default="replacement", init=False)
    deal: Deal


type Redoable = Move | Pick | Ending | Replacement
type Step = Redoable | Question


def card_of(step: Step) -> str | None:
    """Return the card that a step names."""
    return getattr(step, "word", None)
