"""The present game, and the words dealt so far."""

from dataclasses import dataclass
from typing import Self

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes, json_fragment
import voluptuous as vol

from ..game import Game, Move, Pick, Redoable, RefusedError
from ..referee import Foul, FoulKind
from .file import SavedFile
from .format import (
    TEXT_OR_NONE,
    Defaulted,
    dump_game,
    parse_game,
    parse_step,
    record,
    sequence,
)


@dataclass(frozen=True, slots=True)
class CalledFoul:
    """A question that was stopped, until it is rephrased or allowed."""

    word: str
    question: str
    foul: Foul


@dataclass(frozen=True, slots=True, kw_only=True)
class Checkpoint:
    """All that a restart must bring back. It is rewritten with every move."""

    revision: int = 0
    game: Game | None = None
    selected_word: str | None = None
    seconds_left: float = 0
    timer_paused: bool = False
    moved_at: float = 0
    foul: CalledFoul | None = None
    # The game that was ended or replaced, until a move is made in the next one.
    earlier_game: Game | None = None
    # What redo brings back, from the end.
    undone: tuple[Redoable, ...] = ()

    @classmethod
    def for_new_turn(cls, game: Game) -> Self:
        """Return the checkpoint of a game in which a turn is about to begin."""
        last = game.state.last
        recent = (last, last and last.before.last)
        return cls(
            game=game,
            seconds_left=game.settings.rules.turn_seconds,
            # Two time-outs in a row mean that nobody is playing.
            timer_paused=all(p and p.turn.forfeit == "timeout" for p in recent),
        )

    @property
    def pick(self) -> Pick | None:
        """The choice of a card, unless the rules made it."""
        if self.game and self.selected_word and self.game.state.rephrasing is None:
            return Pick(self.selected_word)
        return None

    def require_game(self) -> Game:
        """Return the game, or refuse for want of one."""
        if self.game is None:
            raise RefusedError("no_game")
        return self.game


_FOUL = record(
    Foul, kind=vol.Coerce(FoulKind), reason=str, reason_key=str, placeholders={str: str}
)
_CHECKPOINT = record(
    Checkpoint,
    revision=int,
    game=vol.Maybe(parse_game),
    selected_word=TEXT_OR_NONE,
    seconds_left=vol.Coerce(float),
    timer_paused=bool,
    moved_at=vol.Coerce(float),
    foul=Defaulted(vol.Maybe(record(CalledFoul, word=str, question=str, foul=_FOUL))),
    earlier_game=Defaulted(vol.Maybe(parse_game)),
    undone=Defaulted(sequence(parse_step)),
)


class _CheckpointDumper:
    """Encodes each move once, so that a save costs little more late in a long game."""

    def __init__(self) -> None:
        self._moves: tuple[Move, ...] = ()
        self._encoded: list[object] = []

    def __call__(self, checkpoint: Checkpoint) -> dict[str, object]:
        saved = {name: getattr(checkpoint, name) for name in Checkpoint.__slots__}
        if checkpoint.earlier_game:
            saved["earlier_game"] = dump_game(checkpoint.earlier_game)
        if (game := checkpoint.game) is None:
            return saved
        shared = min(len(self._moves), len(game.moves))
        if self._moves[:shared] != game.moves[:shared]:
            shared = 0
        self._moves = game.moves
        self._encoded[shared:] = (
            json_fragment(json_bytes(m)) for m in game.moves[shared:]
        )
        return saved | {"game": dump_game(game) | {"moves": self._encoded}}


def checkpoint_file(hass: HomeAssistant) -> SavedFile[Checkpoint]:
    """Return the file that holds the checkpoint."""
    return SavedFile(hass, "game", _CHECKPOINT, _CheckpointDumper())


def dealt_file(hass: HomeAssistant) -> SavedFile[dict[str, list[str]]]:
    """Return the file that lists, for each pack, the words already dealt."""
    return SavedFile(hass, "dealt", vol.Schema({str: [str]}))
