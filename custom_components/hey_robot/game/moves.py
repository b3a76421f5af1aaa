"""Cards, and the moves that a game is made of."""

from dataclasses import dataclass, field
from typing import Literal

type Team = Literal[1, 2]
type Forfeit = Literal["foul", "timeout"]


def other(team: Team) -> Team:
    """Return a team's opponent."""
    return 2 if team == 1 else 1


@dataclass(frozen=True, slots=True)
class Card:
    """A word, its value, and a question that is known to win it."""

    word: str
    points: int
    hint: str | None = None

    @property
    def key(self) -> str:
        """The word as cards are told apart: in any letter case."""
        return self.word.casefold()


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One question and its verdict, kept so that no later referee rewrites a game."""

    kind: Literal["turn"] = field(default="turn", init=False)
    word: str | None
    captured: bool = False
    question: str | None = None
    answer: str | None = None
    matched: str | None = None
    span: tuple[int, int] | None = None
    reason: str | None = None
    # With these the reason can be worded in another language.
    reason_key: str | None = None
    placeholders: dict[str, str] = field(default_factory=dict, hash=False)
    close: bool = False
    forfeit: Forfeit | None = None
    robot: str | None = None
    asker: str | None = None


@dataclass(frozen=True, slots=True)
class Bonus:
    """The token that a team places after a capture."""

    kind: Literal["bonus"] = field(default="bonus", init=False)
    word: str


@dataclass(frozen=True, slots=True)
class Overrule:
    """The players reverse the last verdict."""

    kind: Literal["overrule"] = field(default="overrule", init=False)


@dataclass(frozen=True, slots=True)
class Swap:
    """An open card makes way for another; its tokens stay."""

    kind: Literal["swap"] = field(default="swap", init=False)
    word: str
    card: Card


@dataclass(frozen=True, slots=True)
class Hint:
    """A team looks at a card's hint."""

    kind: Literal["hint"] = field(default="hint", init=False)
    word: str
    team: Team


type Move = Turn | Bonus | Overrule | Swap | Hint
