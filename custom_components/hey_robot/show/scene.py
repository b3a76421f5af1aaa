"""What the board's picture shows."""

from dataclasses import dataclass

from ..const import ENGLISH
from ..coordinator import RevealedGame
from ..game import Game, Mode, Phase, State
from ..voice import Phrasebook, Phrasebooks


@dataclass(frozen=True, slots=True)
class Scene:
    """Equal scenes give the same picture."""

    caption: str
    state: State | None = None
    teams: tuple[str, ...] = ()
    target: str | None = None


def describe_scene(shown: RevealedGame, books: Phrasebooks, language: str) -> Scene:
    """Return the scene, in the game's language or, with no game, in the one given."""
    game = shown.game
    phrases = books[game.settings.language if game else language]
    if not phrases.plain("no_game"):
        phrases = books[ENGLISH]
    if game is None:
        return Scene(phrases.plain("no_game"))
    return Scene(_caption(phrases, game), game.state, game.settings.teams, shown.target)


def _caption(phrases: Phrasebook, game: Game) -> str:
    state, coop = game.state, game.settings.rules.mode is Mode.COOP
    if state.phase is Phase.PLACING:
        return phrases.plain("place_token")
    if state.phase is Phase.ASKING:
        if coop:
            return phrases.plain("turns_left", count=state.turns_left)
        return phrases.plain("turn_started", team=phrases.team(game, state.team))
    if coop:
        return phrases.plain("finished_coop", points=phrases.points(state.scores[1]))
    if state.winner is None:
        return phrases.plain("drawn")
    return phrases.plain("won", team=phrases.team(game, state.winner))
