"""The voice agent that takes moves and questions."""

from ..play import PlayContext
from ..voice import SpeechEngine, internals
from .dialogue import Dialogue, Response, Utterance
from .lending import Lending
from .pipeline import async_host_agent
from .sentences import Sentences


class Host:
    """Hears what is said to the game, and borrows from the house only during play."""

    def __init__(self, context: PlayContext) -> None:
        self._hass = context.hass
        self.lending = Lending(
            context, Sentences(context.hass, self._async_on_sentence)
        )
        self._dialogue = Dialogue(context, self.lending)

    @property
    def speech_engine(self) -> SpeechEngine | None:
        """The speech-to-text engine behind the host's ears."""
        return self.lending.loans.speech_engine

    async def async_hear(self, said: Utterance) -> Response:
        """Do what was said, and return the reply."""
        return await self._dialogue.async_hear(said)

    async def _async_on_sentence(self, heard: internals.MatchedSentence) -> str:
        # Text that is typed to the host's pipeline meets the triggers too.
        to_host = heard.agent == async_host_agent(self._hass)
        said = Utterance(
            heard.text, heard.language, heard.context, heard.satellite, to_host
        )
        return (await self.async_hear(said)).speech
