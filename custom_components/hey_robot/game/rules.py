"""The settings of the one rules engine, and the presets made of them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from .errors import RefusedError
from .moves import Team

GRID_WIDTH = 4
GRID_SIZE = GRID_WIDTH * GRID_WIDTH
MAX_TOKENS = 4
COOP_TURNS = 16
HINTED_POINTS = 1

LIMITS = {
    "winning_score": (1, 50),
    "head_start": (0, 15),
    "hints": (0, 5),
    "best_of": (1, 7),
    "turn_seconds": (10, 600),
    "question_words": (3, 50),
    "answer_words": (5, 60),
}
_ZERO_IS_OFF = {"turn_seconds", "question_words"}


def count_words(text: str) -> int:
    """Count as the limit on a question does: a lone dash or emoji is no word."""
    return sum(any(map(str.isalnum, word)) for word in text.split())


class Mode(StrEnum):
    """Whether two teams compete, or one plays against its record."""

    VERSUS = "versus"
    COOP = "coop"


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """House rules. The defaults are the rulebook's."""

    mode: Mode = Mode.VERSUS
    winning_score: int = 16
    head_start: int = 0
    head_start_team: Team = 1
    equal_turns: bool = False
    fouls_cost_turn: bool = False
    free_rephrase: bool = False
    rotate_askers: bool = False
    harder_cards: bool = False
    hints: int = 2
    best_of: int = 1
    turn_seconds: int = 0
    question_words: int = 0
    answer_words: int = 35

    def __post_init__(self) -> None:
        for name, (low, high) in LIMITS.items():
            value = getattr(self, name)
            if not (low <= value <= high or (value == 0 and name in _ZERO_IS_OFF)):
                raise RefusedError("out_of_range", field=name, low=low, high=high)
        if self.head_start >= self.winning_score:
            raise RefusedError(
                "out_of_range", field="head_start", low=0, high=self.winning_score - 1
            )
        if self.best_of % 2 == 0:
            raise RefusedError("even_series")

    def changed(self, **house_rules: Any) -> Self:
        """Return these rules with some changed, and the rest made to fit."""
        if house_rules.get("mode", self.mode) is Mode.COOP:
            house_rules |= {"head_start": 0, "best_of": 1, "equal_turns": False}
        highest = max(house_rules.get("winning_score", self.winning_score) - 1, 0)
        house_rules.setdefault("head_start", min(self.head_start, highest))
        return replace(self, **house_rules)

    @property
    def teams(self) -> tuple[Team, ...]:
        """The teams that play."""
        return (1,) if self.mode is Mode.COOP else (1, 2)


@dataclass(frozen=True, slots=True)
class Preset:
    """A way to play: rules, with the pack and the robot's manner that suit them."""

    rules: Rules
    pack: str | None = None
    personality: str | None = None


PRESETS = {
    "classic": Preset(Rules()),
    "children": Preset(
        Rules(free_rephrase=True, head_start=3), pack="children", personality="helpful"
    ),
    "party": Preset(
        Rules(
            equal_turns=True,
            rotate_askers=True,
            harder_cards=True,
            best_of=3,
            question_words=8,
        )
    ),
    "coop": Preset(Rules(mode=Mode.COOP)),
    # A good player misses so rarely that the first turn would otherwise decide.
    "outwit": Preset(Rules(equal_turns=True), personality="sly"),
}
