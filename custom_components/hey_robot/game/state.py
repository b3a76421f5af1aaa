"""A position in a game, and what can be read from it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from .errors import RefusedError
from .moves import Card, Hint, Swap, Team, Turn
from .rules import COOP_TURNS, HINTED_POINTS, Mode, Rules, count_words


class Phase(Enum):
    """What the game is waiting for."""

    ASKING = auto()
    PLACING = auto()
    FINISHED = auto()


@dataclass(frozen=True, slots=True)
class Slot:
    """A place in the grid."""

    card: Card
    bonus: int = 0
    captured_by: Team | None = None
    hinted: bool = False

    @property
    def points(self) -> int:
        """The card's value without its tokens."""
        return HINTED_POINTS if self.hinted else self.card.points

    @property
    def worth(self) -> int:
        """What a capture scores."""
        return self.points + self.bonus


@dataclass(frozen=True, slots=True)
class Played:
    """A turn as it stands, with what an overrule needs to play it the other way."""

    turn: Turn
    points: int
    overruled: bool
    rephrase: bool
    before: State = field(repr=False, compare=False)
    since: tuple[Swap | Hint, ...] = ()

    @property
    def team(self) -> Team:
        """The team that asked."""
        return self.before.team


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    """Everything that follows from a deal and its moves."""

    rules: Rules
    slots: tuple[Slot, ...]
    scores: dict[Team, int]
    hints_left: dict[Team, int]
    team: Team
    phase: Phase = Phase.ASKING
    turns_taken: int = 0
    bonus_choices: tuple[int, ...] = ()
    bonus_placed: int | None = None
    rephrasing: int | None = None
    last: Played | None = None

    @property
    def leader(self) -> Team | None:
        """The team that is ahead, where two play."""
        if self.rules.mode is Mode.COOP or self.scores[1] == self.scores[2]:
            return None
        return 1 if self.scores[1] > self.scores[2] else 2

    @property
    def winner(self) -> Team | None:
        """The winner; None before the end, in a draw and in co-op."""
        return self.leader if self.phase is Phase.FINISHED else None

    @property
    def to_play(self) -> Team | None:
        """The team whose move it is, until the game is over."""
        return None if self.phase is Phase.FINISHED else self.team

    @property
    def turns_left(self) -> int | None:
        """The turns that remain in co-op."""
        return COOP_TURNS - self.turns_taken if self.rules.mode is Mode.COOP else None

    @property
    def goal_reached(self) -> bool:
        """Whether a team has the winning score."""
        return (
            self.rules.mode is Mode.VERSUS
            and max(self.scores.values()) >= self.rules.winning_score
        )

    @property
    def endgame(self) -> Literal["last_turn", "sudden_death"] | None:
        """Why play goes on although a team has the winning score."""
        if self.phase is Phase.FINISHED or not self.goal_reached:
            return None
        return "last_turn" if self.leader else "sudden_death"

    @property
    def open_words(self) -> list[str]:
        """The words that are still in play."""
        return [slot.card.word for slot in self.slots if slot.captured_by is None]

    def word_limit(self, slot: Slot) -> int:
        """Return the most words for a question, or 0. A bought hint always fits."""
        limit = self.rules.question_words
        if limit and slot.hinted and slot.card.hint:
            return max(limit, count_words(slot.card.hint))
        return limit

    def find_open(self, word: str) -> int:
        """Return the place of an open card, named in any letter case."""
        key = word.casefold()
        for place, slot in enumerate(self.slots):
            if slot.card.key == key:
                if slot.captured_by is not None:
                    raise RefusedError("card_captured", word=slot.card.word)
                return place
        raise RefusedError("unknown_word", word=word)

    def slot(self, word: str) -> Slot:
        """Return an open card's slot."""
        return self.slots[self.find_open(word)]

    def find_target(self, word: str | None) -> int:
        """Return the place of a card that the team may ask for now."""
        self.require(Phase.ASKING)
        if word is None:
            raise RefusedError("no_target")
        place = self.find_open(word)
        if self.rephrasing not in (None, place):
            raise RefusedError(
                "rephrase_same_card", word=self.slots[self.rephrasing].card.word
            )
        return place

    def target(self, word: str | None) -> str:
        """Return that card's word, as the card writes it."""
        return self.slots[self.find_target(word)].card.word

    def require(self, *phases: Phase) -> None:
        """Refuse a move that is out of phase."""
        if self.phase not in phases:
            raise RefusedError(_OUT_OF_PHASE[self.phase])


_OUT_OF_PHASE = {
    Phase.ASKING: "no_token_to_place",
    Phase.PLACING: "place_token_first",
    Phase.FINISHED: "game_over",
}
