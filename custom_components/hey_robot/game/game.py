"""A game is its deal plus a list of moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Self

from .engine import apply, opening
from .errors import RefusedError
from .moves import Card, Move, Team, Turn, other
from .players import Player, line_up, next_asker
from .rules import Mode, Rules
from .state import Phase, Played, State


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """What the players agreed on; a rematch keeps it."""

    teams: tuple[str, ...]
    players: tuple[tuple[str, ...], ...]
    rules: Rules
    language: str
    pack: str | None
    robot: str
    personality: str
    # None follows the household's own choice, as it changes.
    speakers: tuple[str, ...] | None
    preset: str = "classic"


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    """How a game began."""

    id: str
    settings: Settings
    cards: tuple[Card, ...]
    first_team: Team
    tossed: bool = True
    # From the earlier games of a series, and the co-op score to beat.
    wins: tuple[int, int] = (0, 0)
    earlier_rounds: int = 0
    earlier_askers: tuple[str, ...] = ()
    record: int | None = None


@dataclass(frozen=True, slots=True)
class Game:
    """A deal, its moves, and the position after each."""

    deal: Deal
    moves: tuple[Move, ...]
    states: tuple[State, ...] = field(repr=False, compare=False)
    # Whose go it is. Who is there to ask is no move, so `seated` fills this in.
    asker: str | None = None

    @classmethod
    def from_moves(
        cls, deal: Deal, moves: Iterable[Move] = (), asker: str | None = None
    ) -> Self:
        """Play a deal up to the last of its moves."""
        start = opening(deal.settings.rules, deal.cards, deal.first_team)
        return replace(reduce(cls.play, moves, cls(deal, (), (start,))), asker=asker)

    @property
    def state(self) -> State:
        """The present position."""
        return self.states[-1]

    @property
    def settings(self) -> Settings:
        """The deal's settings."""
        return self.deal.settings

    def play(self, move: Move) -> Self:
        """Return the game after a move, or refuse it."""
        if isinstance(move, Turn) and self.asker and not move.asker:
            move = replace(move, asker=self.asker)
        state = apply(self.state, move)
        return self._moved_to((*self.moves, move), (*self.states, state))

    def undo(self) -> Self:
        """Return the game before its last move."""
        if not self.moves:
            raise RefusedError("nothing_to_undo")
        game, undone = self._moved_to(self.moves[:-1], self.states[:-1]), self.moves[-1]
        return replace(game, asker=undone.asker) if isinstance(undone, Turn) else game

    def _moved_to(self, moves: tuple[Move, ...], states: tuple[State, ...]) -> Self:
        """Return the game at another position. An asker stays for a whole go."""
        before, state, asker = self.state, states[-1], None
        if state.last and (
            state.phase is Phase.PLACING or state.rephrasing is not None
        ):
            asker = state.last.turn.asker
        elif (state.turns_taken, state.phase) == (before.turns_taken, before.phase):
            asker = self.asker
        return replace(self, moves=moves, states=states, asker=asker)

    def with_settings(self, **changes: Any) -> Self:
        """Return the game with other names or another robot; never other rules."""
        settings = replace(self.settings, **changes)
        return replace(self, deal=replace(self.deal, settings=settings))

    @property
    def only_robot(self) -> str | None:
        """The robot that plays the whole game, unless it changed on the way."""
        robots = {m.robot for m in self.moves if isinstance(m, Turn) and m.robot}
        if not robots or self.state.phase is not Phase.FINISHED:
            robots.add(self.settings.robot)
        return robots.pop() if len(robots) == 1 else None

    @property
    def record(self) -> int | None:
        """The co-op score to beat. A game with two robots has none."""
        record = self.deal.record
        return record if record is not None and self.only_robot else None

    def name(self, team: Team) -> str:
        """Return a team's name."""
        return self.settings.teams[team - 1]

    def turns(self) -> list[Played]:
        """Return the turns as they stand after any overrules, oldest first."""
        return list(self.latest_turns())[::-1]

    def latest_turns(self) -> Iterator[Played]:
        """Yield the turns, the latest first."""
        last = self.state.last
        while last is not None:
            yield last
            last = last.before.last

    @property
    def rounds(self) -> int:
        """The rounds completed before the present team's go, rematches included."""
        completed = self.state.turns_taken - (self.state.phase is Phase.PLACING)
        return self.deal.earlier_rounds + completed // len(self.state.scores)

    def players(self, guests: Iterable[Player], team: Team) -> list[Player]:
        """Return a team's players, typed and joined."""
        everyone = line_up(self.settings.players, guests, self.settings.rules.mode)
        return [player for player in everyone if player.team == team]

    def seated(self, guests: Iterable[Player]) -> Self:
        """Return the game with an asker: the same one, unless they left the team."""
        if not self.settings.rules.rotate_askers or not (team := self.state.to_play):
            return self
        players = self.players(guests, team)
        if any(player.name == self.asker for player in players):
            return self
        return replace(self, asker=next_asker(players, self._askers(), self.rounds))

    def _askers(self) -> tuple[str, ...]:
        """Return who has asked, once each, with the latest last."""
        named = [*self.deal.earlier_askers, *(p.turn.asker for p in self.turns())]
        return tuple(dict.fromkeys(filter(None, reversed(named))))[::-1]

    @property
    def wins(self) -> tuple[int, int]:
        """Each team's wins in the series, this game included."""
        first, second = self.deal.wins
        return first + (self.state.winner == 1), second + (self.state.winner == 2)

    @property
    def series_winner(self) -> Team | None:
        """The team that has won most of the series' games."""
        winner, best_of = self.state.winner, self.settings.rules.best_of
        return winner if winner and self.wins[winner - 1] > best_of // 2 else None

    @property
    def is_decisive(self) -> bool:
        """Whether this game is over, and so is any series that it belongs to."""
        last_of_series = self.settings.rules.best_of == 1 or self.series_winner
        return self.state.phase is Phase.FINISHED and bool(last_of_series)

    def rematch(self, game_id: str, cards: tuple[Card, ...]) -> Deal:
        """Return the next deal: the loser starts, and an open series goes on."""
        versus = self.settings.rules.mode is Mode.VERSUS
        return Deal(
            id=game_id,
            settings=self.settings,
            cards=cards,
            first_team=other(self.state.winner or self.deal.first_team)
            if versus
            else 1,
            wins=(0, 0) if self.series_winner else self.wins,
            tossed=False,
            earlier_rounds=self.rounds,
            earlier_askers=self._askers(),
        )
