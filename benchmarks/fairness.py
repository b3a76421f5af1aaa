"""How often the starting team wins, by preset and by how often the robot obliges.

Both teams play alike: they go for the most valuable open card, and put their token
where it gives the other team least. Every question captures at the given rate.
"""

from pathlib import Path
from random import Random

from custom_components.hey_robot.game import (
    PRESETS,
    Bonus,
    Card,
    Deal,
    Game,
    Phase,
    Rules,
    Settings,
    Team,
    Turn,
)
from custom_components.hey_robot.packs import Library, draw_grid

from .report import CAPTURE_RATES, Row


def play_out(game: Game, rate: float, random: Random) -> Game:
    """Play a game to its end."""
    while (state := game.state).phase is not Phase.FINISHED:
        worth = {
            place: slot.points + slot.bonus + random.random()
            for place, slot in enumerate(state.slots)
            if slot.captured_by is None
        }
        if state.phase is Phase.PLACING:
            place = min(state.bonus_choices, key=worth.__getitem__)
            game = game.play(Bonus(state.slots[place].card.word))
        else:
            best = max(worth, key=worth.__getitem__)
            slot = state.slots[best if state.rephrasing is None else state.rephrasing]
            game = game.play(Turn(word=slot.card.word, captured=random.random() < rate))
    return game


def play_match(
    rules: Rules, pack: tuple[Card, ...], first: Team, rate: float, random: Random
) -> Game:
    """Play a game, or a whole series, and return the last game."""

    def grid() -> tuple[Card, ...]:
        return draw_grid(pack, set(), str.__eq__, random, harder=rules.harder_cards)[0]

    settings = Settings(
        teams=("A", "B"),
        players=((), ()),
        rules=rules,
        language="en",
        pack=None,
        robot="",
        personality="",
        speakers=(),
    )
    deal = Deal(id="", settings=settings, cards=grid(), first_team=first)
    game = play_out(Game.from_moves(deal), rate, random)
    while rules.best_of > 1 and game.series_winner is None:
        game = play_out(Game.from_moves(game.rematch("", grid())), rate, random)
    return game


def simulate(rules: Rules, rate: float, matches: int) -> float:
    """Return the starting team's percentage of the wins, or the mean co-op score."""
    random = Random(f"{rate}")
    pack = Library(Path(__file__).with_name("none")).open("classic")[1]
    firsts = [random.choice(rules.teams) for _ in range(matches)]
    ends = [play_match(rules, pack, first, rate, random).state for first in firsts]
    if len(rules.teams) == 1:
        return sum(end.scores[1] for end in ends) / matches
    wins = [
        end.winner == first
        for end, first in zip(ends, firsts, strict=True)
        if end.winner
    ]
    return 100 * sum(wins) / len(wins)


def measure() -> list[Row]:
    """Return a row for each preset, with a figure for each capture rate."""
    # Party's goal is three points wide on either side, so it needs the finer figure.
    lineup = dict.fromkeys(PRESETS, 1000) | {"party": 5000}
    return [
        (
            f"{name}, {matches} matches",
            *(simulate(PRESETS[name].rules, rate, matches) for rate in CAPTURE_RATES),
        )
        for name, matches in lineup.items()
    ]
