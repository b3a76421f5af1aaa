"""The voice agent that takes moves and questions."""

from contextlib import suppress

from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..caller import Caller
from ..game import Event, EventKind, Game
from ..play import PlayContext
from ..signals import SIGNAL_EVENT
from ..voice import SpeechEngine, Transcript, internals
from .dialogue import Dialogue
from .lending import Lending
from .listen import LISTEN_COMMANDS, Listener
from .pipeline import async_host_agent
from .request import Response, Utterance
from .sentences import Sentences


class Host:
    """Hears what is said to the game, and borrows from the house only during play."""

    def __init__(self, context: PlayContext) -> None:
        self._context = context
        self.lending = Lending(
            context, Sentences(context.hass, self._async_on_sentence)
        )
        self._dialogue = Dialogue(context, self.lending)
        self.listener = Listener(context, self._dialogue)
        context.entry.async_on_unload(
            async_dispatcher_connect(context.hass, SIGNAL_EVENT, self._on_event)
        )

    @property
    def speech_engine(self) -> SpeechEngine | None:
        """The speech-to-text engine behind the host's ears."""
        return self.lending.loans.speech_engine

    async def async_hear(self, said: Utterance) -> Response:
        """Do what was said, and return the reply."""
        response = await self._dialogue.async_hear(said)
        if response.starts_listening:
            context = self._context
            caller = await Caller.async_for_context(context.hass, said.context)
            # The microphone cannot open until the reply is over.
            context.entry.async_create_background_task(
                context.hass, self._async_listen(caller, said.satellite), "listen"
            )
        return response

    async def _async_listen(self, caller: Caller, satellite: str | None) -> None:
        # What goes wrong is said aloud, or was the players' own doing.
        with suppress(HomeAssistantError):
            await LISTEN_COMMANDS["listen_for_move"].async_call(
                self._context, caller, {"satellite": satellite}, self.listener
            )

    async def _async_on_sentence(self, heard: internals.MatchedSentence) -> str:
        # Text that is typed to the host's pipeline meets the triggers too.
        to_host = heard.agent == async_host_agent(self._context.hass)
        said = Utterance(
            Transcript(heard.text),
            heard.language,
            heard.context,
            heard.satellite,
            to_host,
        )
        return (await self.async_hear(said)).speech

    @callback
    def _on_event(self, game: Game, event: Event) -> None:
        context = self._context
        if event.kind is EventKind.GAME_FINISHED and game is context.coordinator.game:
            context.entry.async_create_task(
                context.hass, self._dialogue.async_say_farewell(game)
            )
