"""The saved form of a game: its deal and its moves, field for field."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, fields
from typing import Any

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..game import (
    PRESETS,
    Bonus,
    Card,
    Deal,
    Ending,
    Game,
    Hint,
    Mode,
    Overrule,
    Pick,
    Replacement,
    Rules,
    Settings,
    Swap,
    Turn,
)

type Validator = Callable[[Any], Any]

TEAM = vol.In((1, 2))
TEXT_OR_NONE = vol.Maybe(str)


@dataclass(frozen=True, slots=True)
class Defaulted:
    """A field that a file may lack, and that then has its class's default."""

    validator: object


def record(build: Callable[..., object], **schema: object) -> Validator:
    """Return a validator that builds an object from exactly these fields."""
    marked: dict[vol.Marker, object] = {}
    for name, validator in schema.items():
        if isinstance(validator, Defaulted):
            marked[vol.Optional(name)] = validator.validator
        else:
            marked[vol.Required(name)] = validator
    return vol.All(vol.Schema(marked), lambda data: build(**data))


def sequence(item: object, length: int | None = None) -> Validator:
    """Return a validator that reads a list as a tuple."""
    return vol.All([item], vol.Length(min=length, max=length), vol.Coerce(tuple))


def _move(build: Callable[..., object], **schema: object) -> Validator:
    return record(lambda kind, **data: build(**data), kind=str, **schema)


_CARD = record(Card, word=str, points=int, hint=TEXT_OR_NONE)
_RULES = record(
    Rules,
    **{field.name: field.type for field in fields(Rules)}
    | {"mode": vol.Coerce(Mode), "head_start_team": TEAM},
)
_SETTINGS = record(
    Settings,
    teams=sequence(str, 2),
    players=sequence(sequence(str), 2),
    rules=_RULES,
    language=str,
    pack=TEXT_OR_NONE,
    robot=str,
    personality=str,
    speakers=vol.Maybe(sequence(str)),
    preset=Defaulted(vol.In(PRESETS)),
)
_DEAL = record(
    Deal,
    id=str,
    settings=_SETTINGS,
    cards=sequence(_CARD),
    first_team=TEAM,
    wins=sequence(int, 2),
    tossed=Defaulted(bool),
    earlier_rounds=int,
    earlier_askers=Defaulted(sequence(str)),
    record=vol.Maybe(int),
)
_MOVES: dict[Hashable, Any] = {
    "turn": _move(
        Turn,
        word=TEXT_OR_NONE,
        captured=bool,
        question=TEXT_OR_NONE,
        answer=TEXT_OR_NONE,
        matched=TEXT_OR_NONE,
        span=vol.Maybe(sequence(int, 2)),
        reason=TEXT_OR_NONE,
        reason_key=Defaulted(TEXT_OR_NONE),
        placeholders=Defaulted({str: str}),
        robot=Defaulted(TEXT_OR_NONE),
        asker=Defaulted(TEXT_OR_NONE),
        close=bool,
        forfeit=vol.In((None, "foul", "timeout")),
    ),
    "bonus": _move(Bonus, word=str),
    "overrule": _move(Overrule),
    "swap": _move(Swap, word=str, card=_CARD),
    "hint": _move(Hint, word=str, team=TEAM),
}
_STEPS = _MOVES | {
    "pick": _move(Pick, word=str),
    "ending": _move(Ending),
    "replacement": _move(Replacement, deal=_DEAL),
}

parse_step: Validator = cv.key_value_schemas("kind", _STEPS)
parse_game: Callable[[Any], Game] = record(
    Game.from_moves,
    deal=_DEAL,
    moves=[cv.key_value_schemas("kind", _MOVES)],
    asker=Defaulted(TEXT_OR_NONE),
)


def dump_game(game: Game) -> dict[str, object]:
    """Return a game in a form that the JSON encoder takes."""
    return {"deal": game.deal, "moves": game.moves, "asker": game.asker}
