"""Listen: a microphone that the game opens, with no wake word."""

from contextlib import nullcontext

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv

from ..caller import Caller
from ..coordinator import PendingQuestion, Status
from ..errors import async_explain, failure, refusal
from ..game import Game, Phase, RefusedError
from ..play import (
    COMMANDS,
    Command,
    Outcome,
    PlayContext,
    async_listen_for_answer,
    async_listening,
    async_microphone,
)
from ..play.fields import WORD
from ..voice import Screens, Transcript, next_step
from .dialogue import Dialogue
from .request import Utterance

# The question, and the answers to what the host asks about it.
_MOST_ROUNDS = 4


class Listener:
    """Opens a microphone, and hands what it hears to the host."""

    def __init__(self, context: PlayContext, dialogue: Dialogue) -> None:
        self._context = context
        self._dialogue = dialogue

    async def async_listen(
        self, caller: Caller, satellite: str | None = None, word: str | None = None
    ) -> Outcome:
        """Take the question for a card, or else the room speaker's answer."""
        context = self._context
        if context.coordinator.status is Status.WAITING_FOR_ANSWER:
            return await async_listen_for_answer(context, caller, satellite)
        async with async_listening(context, caller, satellite, word) as (
            pending,
            microphone,
        ):
            game = context.coordinator.checkpoint.require_game()
            # The card alone will do in a language that the narrator does not speak.
            prompt = context.narrator.phrases(game).say("listen", word=pending.word)
            return await self._async_converse(
                caller, game, microphone, prompt or pending.word, pending
            )

    async def async_listen_for_move(
        self, caller: Caller, satellite: str | None = None
    ) -> Outcome:
        """Take whatever is due: a card, a question, both or a token."""
        context, game = self._context, self._context.coordinator.game
        if game is None or game.state.phase is Phase.FINISHED:
            dealt = await COMMANDS["rematch" if game else "start_game"].async_call(
                context, caller, {}
            )
            return Outcome(error=dealt.error)
        try:
            if context.coordinator.target:
                return await self.async_listen(caller, satellite)
            microphone = async_microphone(context, game, satellite)
            prompt = next_step(context.narrator.phrases(game), game)
            return await self._async_converse(caller, game, microphone, prompt)
        except RefusedError as err:
            if err.key == "question_dropped":
                raise
            return await self._async_failed(game, refusal(err))

    async def _async_converse(
        self,
        caller: Caller,
        game: Game,
        satellite: str,
        prompt: str,
        pending: PendingQuestion | None = None,
    ) -> Outcome:
        context, language = self._context, game.settings.language
        for _ in range(_MOST_ROUNDS):
            async with pending.until_dropped() if pending else nullcontext():
                heard = await context.microphones.async_listen(
                    satellite, language, prompt
                )
            said = Utterance(
                Transcript(heard),
                language,
                Context(),
                satellite,
                to_host=True,
                prompted=True,
            )
            response = await self._dialogue.async_hear(said, caller)
            if not response.listens:
                error = response.error
                if error and error.translation_key == "question_dropped":
                    raise error
                # An error may name the household's robot, which is nothing to guests.
                speech = context.narrator.remark(
                    game, response.speech, Screens.LOGGED_IN
                )
                return Outcome(speech=speech, error=error)
            prompt = response.speech
            if context.coordinator.pending is not pending:
                pending = None
        return await self._async_failed(game, failure("heard_nothing"))

    async def _async_failed(self, game: Game, error: HomeAssistantError) -> Outcome:
        why = await async_explain(self._context.hass, error, game.settings.language)
        return Outcome(
            speech=self._context.narrator.remark(game, why, Screens.LOGGED_IN),
            error=error,
        )


LISTEN_COMMANDS: dict[str, Command[Listener]] = {
    "listen": Command(Listener.async_listen, {"satellite": cv.entity_id, "word": WORD}),
    "listen_for_move": Command(
        Listener.async_listen_for_move, {"satellite": cv.entity_id}, is_action=False
    ),
}
