"""Who is playing: one list, whether names were typed or guests joined."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .moves import Team
from .rules import Mode


@dataclass(frozen=True, slots=True)
class Player:
    """Someone on a team. A guest is away while their phone is not connected."""

    name: str
    team: Team
    away: bool = False


def line_up(
    typed: Sequence[Sequence[str]], guests: Iterable[Player], mode: Mode
) -> list[Player]:
    """Return everyone once. A guest who gives a typed name is that player."""
    teams: tuple[Team, ...] = (1, 2)
    players = {
        name.casefold(): Player(name, team)
        for team, names in zip(teams, typed, strict=True)
        for name in names
    }
    for guest in guests:
        key = guest.name.casefold()
        known = players.get(key)
        players[key] = Player(known.name, guest.team) if known else guest
    if mode is Mode.COOP:
        return [Player(each.name, 1, each.away) for each in players.values()]
    return list(players.values())


def next_asker(
    players: Sequence[Player], askers: Sequence[str], rounds: int
) -> str | None:
    """Return whoever is here and has waited longest, given who asked, oldest first."""
    if not (here := [player.name for player in players if not player.away]):
        return None
    last_asked = {name: when for when, name in enumerate(askers)}
    # Equals go by the round, which is all that a game with no askers on record has.
    first = rounds % len(here)
    return min(here[first:] + here[:first], key=lambda name: last_asked.get(name, -1))
