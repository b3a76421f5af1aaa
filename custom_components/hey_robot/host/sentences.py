"""The game's sentences for the normal assistant."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from homeassistant.components import conversation
from homeassistant.const import CONF_COMMAND, CONF_PLATFORM
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers import trigger
from homeassistant.helpers.script import ScriptRunResult

from ..const import DOMAIN, LOGGER, NAME
from .dialogue import Response, Utterance
from .pipeline import async_host_agent
from .script import Script, load_scripts


class Sentences:
    """One sentence trigger for them all, since two that matched would both fire."""

    def __init__(
        self, hass: HomeAssistant, hear: Callable[[Utterance], Awaitable[Response]]
    ) -> None:
        self._hass = hass
        self._hear = hear
        self._taught: tuple[Sequence[str], Sequence[str]] | None = None
        self._scripts: dict[str, Script] = {}
        self._detach: CALLBACK_TYPE | None = None

    async def async_teach(self, languages: Sequence[str], cards: Sequence[str]) -> None:
        """Listen for a game with these cards or, with none, only for its start."""
        if self._taught == (languages, cards):
            return
        hass = self._hass
        # With nothing to load, the sentences are there as soon as the deal is.
        if self._taught is None or self._taught[0] != languages:
            self._scripts = await hass.async_add_executor_job(load_scripts, languages)
        sentences = [
            sentence
            for script in self._scripts.values()
            for sentence in script.house_sentences(cards)
        ]
        # One malformed sentence would break every command in the house.
        config = await trigger.async_validate_trigger_config(
            hass, [{CONF_PLATFORM: conversation.DOMAIN, CONF_COMMAND: sentences}]
        )
        self.async_forget()
        self._detach = await trigger.async_initialize_triggers(
            hass, config, self._async_on_sentence, DOMAIN, NAME, LOGGER.log
        )
        self._taught = (languages, cards)

    @callback
    def async_forget(self) -> None:
        """Give the sentences back to the house."""
        if self._detach:
            self._detach()
        self._detach = self._taught = None

    async def _async_on_sentence(
        self, variables: dict[str, Any], _context: Context | None = None
    ) -> ScriptRunResult:
        heard = variables["trigger"]["user_input"]
        response = await self._hear(
            Utterance(
                heard["text"],
                heard["language"],
                Context(heard["context"]["user_id"]),
                heard["satellite_id"],
                # Triggers come first on the host's own pipeline too.
                to_host=heard["agent_id"] == async_host_agent(self._hass),
            )
        )
        return ScriptRunResult(response.speech, None, {})
