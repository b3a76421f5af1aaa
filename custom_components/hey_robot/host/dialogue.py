"""Hears one thing said, and answers it."""

from dataclasses import replace

from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError

from ..caller import Caller
from ..const import ENGLISH
from ..errors import async_explain, async_message, refusal
from ..game import Game, Phase, RefusedError
from ..options import base_language
from ..play import PlayContext
from ..utterances import load_classifier
from ..voice import (
    Rank,
    Screens,
    Speech,
    async_can_announce,
    async_can_listen,
    async_safe_speech,
    internals,
)
from .cards import Cards
from .duplicates import Duplicates
from .exchange import Exchange
from .follow_ups import FollowUps
from .handlers import async_handle, farewell
from .lending import Lending
from .request import Request, Response, Utterance
from .script import Script, load_scripts
from .sentences import async_spoken_languages
from .understanding import Board, understand

_LONGEST_COMMAND = 100


class Dialogue:
    """The players' conversation with the host."""

    def __init__(self, context: PlayContext, lending: Lending) -> None:
        self._context = context
        self._lending = lending
        self._follow_ups = FollowUps()
        self._duplicates = Duplicates()
        self._last_reply = (0, "")

    async def async_hear(
        self, said: Utterance, caller: Caller | None = None
    ) -> Response:
        """Do what was said, in the speaker's language or another of the house."""
        context, hass = self._context, self._context.hass
        is_duplicate = self._duplicates.is_duplicate(said)
        scripts = await self._async_scripts(said.language)
        language, script = next(iter(scripts.items()))
        caller = caller or await Caller.async_for_context(hass, said.context)
        said_at, last_reply = self._last_reply
        if said_at != context.coordinator.checkpoint.revision:
            last_reply = ""
        exchange = Exchange(
            context, self._lending, caller, said, language, script, last_reply
        )

        async with self._lending.async_exchange(said.satellite):
            request = await self._async_understand(said, scripts)
            if request.question and exchange.phrases.is_noise(request.question):
                request = Request("noise")
            elif request.intent == "ask" and await self._async_is_for_house(said):
                request = Request("house")
            if is_duplicate:
                request = Request("duplicate", value=request.intent)
            reply = await self._async_answer(exchange, request)
        if (
            exchange.joined
            and not said.to_host
            and said.satellite in self._lending.problems
        ):
            warning = await async_message(hass, language, "not_lent")
            reply = reply if warning in reply else f"{reply} {warning}"
        return self._respond(exchange, reply)

    async def async_say_farewell(self, game: Game) -> None:
        """Tell the best moment of a finished game, and offer a rematch."""
        hass = self._context.hass
        satellites = [
            satellite
            for satellite in self._context.roster.joined
            if self._lending.loans.async_is_lent(satellite)
            and async_can_announce(hass, satellite)
        ]
        if satellites:
            language, script = next(
                iter((await self._async_scripts(game.settings.language)).items())
            )
            line = farewell(script, self._context.phrasebooks[language], game)
            self._ask_aloud(line, satellites, language)

    async def _async_scripts(self, language: str) -> dict[str, Script]:
        hass, game = self._context.hass, self._context.coordinator.game
        own = [base_language(language), *([game.settings.language] if game else ())]
        return await hass.async_add_executor_job(
            load_scripts, [*own, ENGLISH, *async_spoken_languages(hass, game)]
        )

    async def _async_understand(
        self, said: Utterance, scripts: dict[str, Script]
    ) -> Request:
        context, game = self._context, self._context.coordinator.game
        language = game.settings.language if game else next(iter(scripts))
        words = [slot.card.word for slot in game.state.slots] if game else []
        choices = [words[place] for place in game.state.bonus_choices] if game else []
        playable = choices or (game.state.open_words if game else [])
        referee = await context.async_referee(language if game else "")
        target = context.coordinator.target

        def read() -> Request:
            script = scripts.get(language, scripts[ENGLISH])
            others = [other for other in scripts.values() if other is not script]
            board = Board(Cards(words, playable, script, referee), target, choices)
            classifier = load_classifier(language) if game else None
            return understand(
                said.transcript.text,
                [script, *others],
                board,
                classifier,
                to_host=said.to_host,
            )

        return await context.hass.async_add_executor_job(read)

    async def _async_is_for_house(self, said: Utterance) -> bool:
        """Know the household's own commands, which no classifier could guess."""
        text = said.transcript.text
        return (
            said.to_host
            and len(text) <= _LONGEST_COMMAND
            and await internals.async_is_trigger_sentence(self._context.hass, text)
        )

    async def _async_answer(self, exchange: Exchange, request: Request) -> str:
        """Carry out a request, and return what the speakers will not be saying."""
        said, coordinator = exchange.said, exchange.coordinator
        speaker = said.satellite or said.context.user_id
        request = self._follow_ups.settle(
            speaker, coordinator.checkpoint.revision, request
        )
        try:
            reply = await async_handle(exchange, request)
        except (HomeAssistantError, RefusedError) as err:
            exchange.error = refusal(err) if isinstance(err, RefusedError) else err
            exchange.prompted_again = True
            reply = await async_explain(
                coordinator.hass, exchange.error, exchange.language
            )
        else:
            reply = " ".join(exchange.narrated) or reply
        if exchange.narrated or (reply and not exchange.error):
            self._last_reply = (
                coordinator.checkpoint.revision,
                "" if exchange.narrated else reply,
            )
        if exchange.follow_up:
            self._follow_ups.expect(
                speaker, coordinator.checkpoint.revision, exchange.follow_up
            )
        return "" if exchange.narrated and exchange.hears_narrator else reply

    @callback
    def _respond(self, exchange: Exchange, reply: str) -> Response:
        """Put the host's words in the pipeline's reply, or behind the narrator's."""
        context, said, game = self._context, exchange.said, exchange.coordinator.game
        satellite, question = said.satellite, exchange.question
        phase = game.state.phase if game else None
        # Each press of Listen is for one move, so the token waits for the next.
        token_is_due = (
            phase is Phase.PLACING
            and not said.prompted
            and bool(exchange.narrated or exchange.prompted_again)
        )
        listens = bool(question) or token_is_due
        announced = bool(exchange.narrated) and exchange.hears_narrator
        if (
            game
            and phase is Phase.FINISHED
            and exchange.narrated
            and not announced
            and said.to_host
            and not said.prompted
        ):
            question, listens = farewell(exchange.script, exchange.phrases, game), True

        # The reply to a sentence trigger cannot open the microphone.
        via_trigger = (
            not said.to_host and exchange.reaches_host and exchange.can_announce
        )
        if satellite and listens and not said.prompted and (announced or via_trigger):
            self._ask_aloud(f"{reply} {question}", [satellite], exchange.language)
            reply, question, listens = "", "", False
        speech = async_safe_speech(
            context.hass, context.options, f"{exchange.preface} {reply} {question}"
        )
        return Response(
            speech, listens and said.to_host, exchange.starts_listening, exchange.error
        )

    def _ask_aloud(self, line: str, satellites: list[str], language: str) -> None:
        """Queue a line, and have the last of the satellites listen for the answer."""
        context, satellite = self._context, satellites[-1]
        revision = context.coordinator.checkpoint.revision

        def still_wanted() -> bool:
            # Unless it is lent, what it heard would go to the house.
            return (
                context.coordinator.checkpoint.revision == revision
                and async_can_listen(context.hass, satellite)
                and self._lending.loans.async_is_lent(satellite)
            )

        if line.strip():
            speech = Speech(
                [line], satellites, language, Rank.ANNOUNCEMENT, Screens.NONE
            )
            context.queue.async_say(
                replace(speech, then_listen={satellite: still_wanted})
            )
        else:
            # The narrator has asked already.
            context.queue.async_listen_afterwards(satellite, still_wanted)
