"""Past games, in a file of their own so that a move never pays for them."""

from dataclasses import dataclass
from itertools import pairwise
import re
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads, json_loads_array
import voluptuous as vol

from ..game import Game, Mode, Phase, Team
from .file import SavedFile
from .format import TEAM, TEXT_OR_NONE, dump_game, parse_game, record, sequence

GAMES_KEPT = 200

# It cannot be part of a text, where quotation marks are escaped.
_BETWEEN_GAMES = re.compile(rb',\{"id":')


@dataclass(frozen=True, slots=True, kw_only=True)
class PastGame:
    """A game's result. Its moves stay as JSON text until someone asks for them."""

    id: str
    ended: float
    mode: Mode
    pack: str | None
    # None if it changed on the way.
    robot: str | None
    teams: tuple[str, ...]
    scores: tuple[int, ...]
    winner: Team | None
    finished: bool
    saved_game: str

    @classmethod
    def of(cls, game: Game, ended: float) -> Self:
        """Sum up a game."""
        state, settings = game.state, game.settings
        return cls(
            id=game.deal.id,
            ended=ended,
            mode=settings.rules.mode,
            pack=settings.pack,
            robot=game.only_robot,
            teams=tuple(map(game.name, state.scores)),
            scores=tuple(state.scores.values()),
            winner=state.winner,
            finished=state.phase is Phase.FINISHED,
            saved_game=json_bytes(dump_game(game)).decode(),
        )

    def open(self) -> Game:
        """Return the whole game."""
        return parse_game(json_loads(self.saved_game))


_PAST_GAME = record(
    PastGame,
    id=str,
    ended=vol.Coerce(float),
    mode=vol.Coerce(Mode),
    pack=TEXT_OR_NONE,
    robot=TEXT_OR_NONE,
    teams=sequence(str),
    scores=sequence(int),
    winner=vol.Maybe(TEAM),
    finished=bool,
    saved_game=str,
)


# The file can be 10 MB. One call into C over all of it would hold up the event loop
# even from a thread, so both of these come back to Python after every game.
def _encode_in_steps(document: dict[str, Any]) -> bytes:
    start, end = json_bytes(document | {"data": []}).split(b"[]")
    games = [piece for game in document["data"] for piece in (b",", json_bytes(game))]
    # Unlike a serialiser, a long join lets other threads run.
    return b"".join([start, b"[", *games[1:], b"]", end])


def _decode_in_steps(content: bytes) -> object:
    cuts = [match.start() for match in _BETWEEN_GAMES.finditer(content)] or [0]
    document = json_loads(content[: cuts[0]] + content[cuts[-1] :])
    if isinstance(document, dict) and isinstance(games := document.get("data"), list):
        for start, end in pairwise(cuts):
            games[-1:-1] = json_loads_array(b"[%b]" % content[start + 1 : end])
    return document


class History:
    """The household's latest games, newest first, read on first use."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._file = SavedFile[list[PastGame]](
            hass,
            "history",
            vol.Schema([_PAST_GAME]),
            encode=_encode_in_steps,
            decode=_decode_in_steps,
        )
        self._games: list[PastGame] | None = None

    async def async_games(self, latest: PastGame | None = None) -> list[PastGame]:
        """Return the games, with one that is not yet saved in front."""
        if self._games is None:
            self._games = await self._file.async_load() or []
        if latest is None:
            return self._games
        earlier = (game for game in self._games if game.id != latest.id)
        return [latest, *earlier][:GAMES_KEPT]

    async def async_save(self, games: list[PastGame]) -> None:
        """Keep exactly these games."""
        await self._file.async_save(games)
        self._games = games
