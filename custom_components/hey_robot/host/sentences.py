"""The game's sentences for the normal assistant."""

from collections.abc import Awaitable, Callable

from homeassistant.components import assist_pipeline
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ..const import ENGLISH
from ..game import Game
from ..options import base_language
from ..referee import card_names
from ..voice import internals
from .script import Script, load_scripts


@callback
def async_spoken_languages(hass: HomeAssistant, game: Game | None) -> list[str]:
    """Return the languages that the house and the game are spoken to in."""
    tags = [p.language for p in assist_pipeline.async_get_pipelines(hass)]
    if game:
        tags.append(game.settings.language)
    return sorted({ENGLISH, *map(base_language, tags)})


class Sentences:
    """One sentence trigger for them all, since two that matched would both fire."""

    def __init__(
        self,
        hass: HomeAssistant,
        reply: Callable[[internals.MatchedSentence], Awaitable[str]],
    ) -> None:
        self._hass = hass
        self._reply = reply
        self._taught: tuple[list[str], list[str], bool] | None = None
        self._scripts: dict[str, Script] = {}
        self._detach: CALLBACK_TYPE | None = None

    async def async_teach(self, game: Game | None, *, just_ended: bool) -> None:
        """Listen for a game's moves; with none, for a start or to undo its end."""
        hass = self._hass
        languages = async_spoken_languages(hass, game)
        words = [slot.card.word for slot in game.state.slots] if game else []
        if self._taught == (languages, words, just_ended):
            return
        # With nothing to load, the sentences are there as soon as the deal is.
        if self._taught is None or self._taught[0] != languages:
            self._scripts = await hass.async_add_executor_job(load_scripts, languages)
        cards = [name for word in words for name in card_names(word)]
        sentences = [
            s
            for script in self._scripts.values()
            for s in script.house_sentences(cards)
        ]
        if just_ended:
            sentences += (
                s for script in self._scripts.values() for s in script.undo_sentences()
            )
        self.async_forget()
        # Validating them would block the event loop, so tests hold that they are valid.
        self._detach = await internals.async_attach_sentences(
            hass, sentences, self._reply
        )
        self._taught = (languages, words, just_ended)

    @callback
    def async_forget(self) -> None:
        """Give the sentences back to the house."""
        if self._detach:
            self._detach()
        self._detach = self._taught = None
