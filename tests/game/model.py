"""A second statement of the rules, to hold the engine against.

It shares no logic with the engine: a mutable board is replayed from a list of moves,
and an overrule edits that list.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from custom_components.hey_robot.game import Bonus, Card, Hint, Overrule, Swap, Turn


class IllegalError(Exception):
    """The rules forbid the move."""


def require(condition):
    if not condition:
        raise IllegalError


def touch(one, another):
    return abs(one // 4 - another // 4) + abs(one % 4 - another % 4) == 1


@dataclass
class Place:
    card: Card
    tokens: int = 0
    owner: int | None = None
    hinted: bool = False

    @property
    def value(self):
        return 1 if self.hinted else self.card.points


class Board:
    """The table as the players see it. An illegal move raises and changes nothing."""

    def __init__(self, deal, moves=()):
        self.rules = rules = deal.settings.rules
        self.coop = rules.mode == "coop"
        teams = [1] if self.coop else [1, 2]
        self.places = [Place(card) for card in deal.cards]
        self.scores = dict.fromkeys(teams, 0)
        self.turns = dict.fromkeys(teams, 0)
        self.hints = dict.fromkeys(teams, rules.hints)
        if not self.coop:
            self.scores[rules.head_start_team] = rules.head_start
        self.team = deal.first_team
        self.over = False
        self.choices = []
        self.again = None
        self.placed_itself = False
        self.log = []
        for move in moves:
            self.play(move)

    @property
    def open(self):
        return [at for at, place in enumerate(self.places) if place.owner is None]

    @property
    def level(self):
        return len(set(self.scores.values())) == 1

    @property
    def goal(self):
        return not self.coop and max(self.scores.values()) >= self.rules.winning_score

    @property
    def winner(self):
        if self.over and not self.level:
            return max(self.scores, key=self.scores.get)
        return None

    @property
    def endgame(self):
        if self.over or not self.goal:
            return None
        return "sudden_death" if self.level else "last_turn"

    def play(self, move):
        require(not self.over)
        {Turn: self.ask, Bonus: self.bonus, Swap: self.swap, Hint: self.hint}[
            type(move)
        ](move)

    def find(self, word):
        for at in self.open:
            if word and self.places[at].card.word.lower() == word.lower():
                return at
        raise IllegalError

    def ask(self, turn):
        require(not self.choices)
        if not turn.forfeit:
            at = self.find(turn.word)
            require(self.again in (None, at))
        self.placed_itself = False
        if turn.forfeit:
            self.log.append((self.team, turn.forfeit, 0))
            self.end_turn()
        elif turn.captured:
            self.capture(at)
        else:
            self.miss(at)

    def miss(self, at):
        self.log.append((self.team, "missed", 0))
        if self.rules.free_rephrase and self.again is None:
            self.again = at
        else:
            self.places[at].tokens = min(4, self.places[at].tokens + 1)
            self.end_turn()

    def capture(self, at):
        place = self.places[at]
        points = place.value + place.tokens
        self.log.append((self.team, "captured", points))
        self.scores[self.team] += points
        place.owner, place.tokens, self.again = self.team, 0, None
        room = [n for n in self.open if touch(at, n) and self.places[n].tokens < 4]
        if not room or self.is_last_turn():
            self.end_turn()
        elif len(room) == 1:
            self.placed_itself = True
            self.put_token(room[0])
        else:
            self.choices = room

    def bonus(self, move):
        at = self.find(move.word)
        require(at in self.choices)
        self.put_token(at)

    def put_token(self, at):
        self.places[at].tokens += 1
        self.end_turn()

    def is_last_turn(self):
        if not self.open:
            return True
        if self.coop:
            return self.turns[1] + 1 == 16
        if self.rules.equal_turns:
            evens_up = self.turns[self.team] + 1 == self.turns[3 - self.team]
            return evens_up and self.goal and not self.level
        return self.goal

    def end_turn(self):
        self.over = self.is_last_turn()
        self.turns[self.team] += 1
        self.choices, self.again = [], None
        if not self.coop:
            self.team = 3 - self.team

    def swap(self, move):
        place = self.places[self.find(move.word)]
        words = [other.card.word.lower() for other in self.places]
        require(move.card.word.lower() not in words)
        place.card, place.hinted = move.card, False

    def hint(self, move):
        place = self.places[self.find(move.word)]
        require(self.hints.get(move.team) and place.card.hint and not place.hinted)
        self.hints[move.team] -= 1
        place.hinted = True


class Model:
    """A game, as the list of moves that stand and every earlier version of it."""

    def __init__(self, deal):
        self.deal = deal
        self.versions = [[]]
        self.board = Board(deal)

    def play(self, move):
        if isinstance(move, Overrule):
            self.overrule()
        else:
            self.board.play(move)
            self.versions.append([*self.versions[-1], move])

    def overrule(self):
        moves = self.versions[-1]
        turns = [at for at, move in enumerate(moves) if isinstance(move, Turn)]
        require(turns)
        kept, (turn, *since) = moves[: turns[-1]], moves[turns[-1] :]
        if not turn.forfeit:
            kept.append(replace(turn, captured=not turn.captured))
        self.board = Board(self.deal, kept)
        for move in since:
            with suppress(IllegalError):
                require(not isinstance(move, Bonus))
                self.board.play(move)
                kept.append(move)
        self.versions.append(kept)

    def undo(self):
        require(len(self.versions) > 1)
        self.versions.pop()
        self.board = Board(self.deal, self.versions[-1])


def next_in_series(best_of, first_team, wins, winner):
    """Return who starts the rematch, and the wins that it begins with."""
    starter = 3 - (winner or first_team)
    wins = tuple(won + (team == winner) for team, won in enumerate(wins, 1))
    return starter, (0, 0) if 2 * max(wins) > best_of else wins
