"""Hears one thing said, and answers it."""

from dataclasses import dataclass, replace
from time import monotonic

from homeassistant.core import Context

from ..caller import Caller
from ..const import ENGLISH
from ..errors import async_message
from ..options import base_language
from ..play import PlayContext
from ..voice import async_safe_speech
from .cards import Cards
from .exchange import Exchange
from .lending import Lending
from .responses import async_respond
from .script import Script, load_scripts
from .sentences import async_spoken_languages
from .understanding import Board, Request, understand

DOUBT_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Utterance:
    """Something said, either `to_host` or to the normal assistant."""

    text: str
    language: str
    context: Context
    satellite: str | None
    to_host: bool


@dataclass(frozen=True, slots=True)
class Response:
    """What the pipeline says, and whether its microphone then opens again."""

    speech: str
    listens: bool = False


@dataclass(frozen=True, slots=True)
class _Doubt:
    """A request that is waiting for its card to be confirmed."""

    request: Request
    revision: int
    expires: float


class Dialogue:
    """The players' conversation with the host."""

    def __init__(self, context: PlayContext, lending: Lending) -> None:
        self._context = context
        self._coordinator = context.coordinator
        self._lending = lending
        self._doubts: dict[tuple[str | None, str | None], _Doubt] = {}

    async def async_hear(self, said: Utterance) -> Response:
        """Do what was said, in the speaker's language or another of the house."""
        context, hass, game = self._context, self._context.hass, self._coordinator.game
        own = [
            base_language(said.language),
            *([game.settings.language] if game else ()),
        ]
        scripts = await hass.async_add_executor_job(
            load_scripts, [*own, ENGLISH, *async_spoken_languages(hass, game)]
        )
        language, script = next(iter(scripts.items()))
        caller = await Caller.async_for_context(hass, said.context)
        exchange = Exchange(
            context,
            self._lending,
            caller,
            said.satellite,
            language,
            script,
            said.to_host,
        )
        async with self._lending.async_exchange(said.satellite):
            response = await self._async_answer(said, exchange, scripts)
        speech = response.speech
        if (
            exchange.joined
            and not said.to_host
            and said.satellite in self._lending.problems
        ):
            warning = await async_message(hass, language, "not_lent")
            speech = speech if warning in speech else f"{speech} {warning}"
        return replace(
            response, speech=async_safe_speech(hass, context.options, speech)
        )

    async def _async_answer(
        self, said: Utterance, exchange: Exchange, scripts: dict[str, Script]
    ) -> Response:
        coordinator, script = self._coordinator, exchange.script
        request = await self._async_understand(said, scripts)
        noise = any(
            map(exchange.phrases.is_noise, (said.text, request.question or said.text))
        )
        if noise and (request.question or not request.sure):
            request = Request("silence")

        speaker = said.satellite, said.context.user_id
        request = self._settle(request, self._doubts.pop(speaker, None))
        if request.sure:
            return Response(await async_respond(exchange, request))
        self._doubts[speaker] = _Doubt(
            request, coordinator.checkpoint.revision, monotonic() + DOUBT_SECONDS
        )
        # The normal assistant would keep a plain "yes" to itself.
        key = "did_you_mean" if said.to_host else "say_it_with"
        return Response(script.reply(key, word=request.card), said.to_host)

    async def _async_understand(
        self, said: Utterance, scripts: dict[str, Script]
    ) -> Request:
        coordinator, game = self._coordinator, self._coordinator.game
        language = game.settings.language if game else ""
        words, playable = [], []
        if game:
            words = [slot.card.word for slot in game.state.slots]
            choices = [words[place] for place in game.state.bonus_choices]
            playable = choices or game.state.open_words
        referee = await self._context.async_referee(language)
        target = coordinator.target

        def read() -> Request:
            script = scripts.get(language, scripts[ENGLISH])
            others = [other for other in scripts.values() if other is not script]
            board = Board(Cards(words, playable, script, referee), target)
            return understand(said.text, [script, *others], board, to_host=said.to_host)

        return await coordinator.hass.async_add_executor_job(read)

    def _settle(self, request: Request, doubt: _Doubt | None) -> Request:
        """Take a request as the answer to "did you mean", if it is one."""
        if (
            doubt is None
            or doubt.revision != self._coordinator.checkpoint.revision
            or doubt.expires < monotonic()
        ):
            return request
        match request:
            case Request("yes"):
                return replace(doubt.request, sure=True)
            case Request("no") if doubt.request.otherwise:
                return Request("ask", question=doubt.request.otherwise)
            case Request("no"):
                return Request("which_card")
            case Request("pick", question=None):
                return replace(doubt.request, card=request.card, sure=request.sure)
        return request
