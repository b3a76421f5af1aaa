"""Decides when satellites and sentences belong to the game, and when to the house."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from time import time

from homeassistant.const import EVENT_STATE_CHANGED, STATE_UNAVAILABLE, Platform
from homeassistant.core import EventStateChangedData, HassJob, callback, split_entity_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started

from ..errors import async_message
from ..game import Game, Phase
from ..play import PlayContext, async_default_language
from ..voice import Rank, Screens, Speech, internals
from .loan_repairs import async_report_lent, async_report_not_lent
from .loans import Loans
from .sentences import Sentences

IDLE_SECONDS = 3600
# Time to say "rematch" or "undo" to the normal assistant after the end.
ENCORE_SECONDS = 300
# Time to hear the end of a game, and to answer the offer of a rematch.
FAREWELL_SECONDS = 90

# When one of these comes or goes, a loan may become possible or impossible.
_VOICE_DOMAINS = {
    Platform.ASSIST_SATELLITE,
    Platform.CONVERSATION,
    Platform.SELECT,
    Platform.STT,
    Platform.TTS,
}

type _Stage = tuple[str, bool, list[str]]


class Lending:
    """Keeps the loans and the sentences in step with the game."""

    def __init__(self, context: PlayContext, sentences: Sentences) -> None:
        self._context = context
        self._hass = context.hass
        self._sentences = sentences
        self.loans = Loans(context.hass, context.options)
        # Why each satellite that should be on loan is not.
        self.problems: dict[str, HomeAssistantError] = {}
        self._lock = asyncio.Lock()
        self._listeners = ExitStack()
        self._timers = ExitStack()
        self._woken_at = 0.0
        # The timers that have fired, which the wall clock need not agree with.
        self._lapsed = deque[float](maxlen=2)
        self._paused_game: str | None = None
        self._speaking: list[str | None] = []
        self._lent: set[str] = set()
        self._started = False
        self._revision = 0
        # Set while a game is played with no satellite.
        self._settled_at: _Stage | None = None

    async def async_load(self) -> None:
        """Remember who was playing before a restart."""
        await self.loans.async_load()
        self._context.roster.joined_ids = list(self.loans.ledger.joined)
        self._paused_game = self.loans.ledger.paused_game

    async def async_start(self) -> None:
        """Follow the game and the house, and settle any loan left from before."""
        hass, context = self._hass, self._context
        self._started = True
        await self._async_update()
        context.roster.on_join = self._on_join
        for remove in (
            context.coordinator.async_add_listener(self._on_news),
            await internals.async_watch_pipelines(hass, self._update_soon),
            hass.bus.async_listen(
                EVENT_STATE_CHANGED, self._update_soon, _came_or_went
            ),
            # Speech engines and satellites may load after the game.
            async_at_started(hass, self._update_soon),
        ):
            self._listeners.callback(remove)

    async def async_close(self) -> None:
        """Give everything back."""
        self._started = False
        self._listeners.close()
        async with self._lock:
            self._timers.close()
            self._sentences.async_forget()
            await self.loans.async_give_back()
            if self.loans.ledger.loans and self._context.entry.disabled_by:
                # Nothing will be here to switch the rest when they load.
                with suppress(HomeAssistantError):
                    await self.loans.async_delete_pipeline()

    @property
    def is_paused(self) -> bool:
        """Whether the players have given the satellites back for a while."""
        game = self._context.coordinator.game
        return game is not None and game.deal.id == self._paused_game

    @callback
    def async_pause(self) -> None:
        """Give the satellites back, until a move is spoken or a new game is dealt."""
        game = self._context.coordinator.game
        self._paused_game = game.deal.id if game else None
        self._update_soon()

    @callback
    def async_resume(self) -> None:
        """Borrow the satellites again after a pause, or after an idle hour."""
        self._woken_at, self._paused_game = time(), None
        self._update_soon()

    @asynccontextmanager
    async def async_exchange(self, satellite: str | None) -> AsyncIterator[None]:
        """Hear something, and have the loans settled before anyone can speak again."""
        self._speaking.append(satellite)
        try:
            yield
        finally:
            self._speaking.remove(satellite)
            await self._async_update(satellite)

    async def async_join(self, satellite: str | None) -> HomeAssistantError | None:
        """Take up play through a satellite, and return why it cannot be lent."""
        if satellite is None:
            self._woken_at = time()
            return None
        self._context.roster.async_join(satellite)
        await self._async_update()
        return self.problems.get(satellite)

    @callback
    def _on_join(self, satellite: str) -> None:
        if not self.loans.async_is_lent(satellite):
            self.loans.async_insist(satellite)
        self.async_resume()

    @callback
    def _on_news(self) -> None:
        checkpoint = self._context.coordinator.checkpoint
        if checkpoint.revision == self._revision:
            return
        self._revision, game = checkpoint.revision, checkpoint.game
        # The idle timer, when it fires, sees any move that is passed over here.
        if game is None or _stage(game) != self._settled_at:
            self._update_soon()

    @callback
    def _update_soon(self, _cause: object = None) -> None:
        if self._started:
            self._context.entry.async_create_task(
                self._hass, self._async_update(), "update the loans"
            )

    async def _async_update(self, speaker: str | None = None) -> None:
        async with self._lock:
            if not self._started or self._hass.is_stopping:
                return
            context, roster = self._context, self._context.roster
            self._timers.close()
            game = context.coordinator.game
            over = game is None or game.state.phase is Phase.FINISHED
            in_use = self._was_active_within(ENCORE_SECONDS if over else IDLE_SECONDS)
            just_ended, game = in_use and game is None, game if in_use else None
            self._settled_at = None
            if game is None and not self._speaking:
                roster.joined_ids = []
            await self._sentences.async_teach(game, just_ended=just_ended)
            satellites = []
            if (
                game
                and not self.is_paused
                and (not over or self._was_active_within(FAREWELL_SECONDS))
            ):
                satellites = list(
                    dict.fromkeys((*context.options.host_satellites, *roster.joined))
                )
            if not (
                satellites
                or self._lent
                or self.loans.pipeline
                or context.options.host_satellites
            ):
                self._settled_at = _stage(game) if game and not over else None
                return
            language = (
                game.settings.language if game else async_default_language(context)
            )
            problems = await self.loans.async_arrange(language, satellites)
            roster.async_keep(filter(self.loans.async_is_lent, satellites))
            await self._async_report(problems, satellites, language, speaker)
            await self.loans.async_note(
                joined=tuple(roster.joined_ids), paused_game=self._paused_game
            )

    async def _async_report(
        self,
        problems: dict[str, HomeAssistantError],
        satellites: list[str],
        language: str,
        speaker: str | None,
    ) -> None:
        """Raise repairs, and warn players who would expect the host to be listening."""
        hass, context = self._hass, self._context
        known, was_lent = self.problems, self._lent
        # One with no assistant to choose may be meant only as a speaker.
        self.problems = {
            satellite: error
            for satellite, error in problems.items()
            if error.translation_key != "no_pipeline_select"
            or satellite in context.roster.joined
        }
        self._lent = set(filter(self.loans.async_is_lent, satellites))
        for satellite in self._lent - was_lent:
            async_report_lent(hass, satellite)
        for satellite in self.problems.keys() - known:
            await async_report_not_lent(hass, satellite, self.problems[satellite])
            expected = (
                satellite in was_lent or satellite in context.options.host_satellites
            )
            if expected and satellite not in (speaker, *self._speaking):
                warning = await async_message(hass, language, "not_lent")
                context.queue.async_say(
                    Speech(
                        [warning],
                        [satellite],
                        language,
                        Rank.ANNOUNCEMENT,
                        Screens.NONE,
                    )
                )

    def _was_active_within(self, seconds: float) -> bool:
        """Return whether anyone has played so lately, and look again when that ends."""
        ends = (
            max(self._context.coordinator.checkpoint.moved_at, self._woken_at) + seconds
        )
        if (left := ends - time()) <= 0 or ends in self._lapsed:
            return False

        async def lapse(_now: object) -> None:
            self._lapsed.append(ends)
            # Let any other timer that is due fire, before the update cancels it.
            await asyncio.sleep(0)
            await self._async_update()

        job = HassJob(lapse, cancel_on_shutdown=True)
        self._timers.callback(async_call_later(self._hass, left, job))
        return True


def _stage(game: Game) -> _Stage:
    """Return all of a game that the loans and the sentences depend on."""
    state = game.state
    words = [slot.card.word for slot in state.slots]
    return game.deal.id, state.phase is Phase.FINISHED, words


@callback
def _came_or_went(change: EventStateChangedData) -> bool:
    # This sees every change in the house, so the cheap test comes first.
    if split_entity_id(change["entity_id"])[0] not in _VOICE_DOMAINS:
        return False
    old, new = change["old_state"], change["new_state"]
    if old is None or new is None or "restored" in old.attributes:
        return True
    return (old.state == STATE_UNAVAILABLE) != (new.state == STATE_UNAVAILABLE)
