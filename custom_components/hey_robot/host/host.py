"""Keeps the house's sentences and satellites in step with the game."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import time

from homeassistant.components import assist_pipeline
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, EventStateChangedData, HassJob, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started

from ..const import ENGLISH, LOGGER
from ..coordinator import GameCoordinator
from ..game import Phase
from ..options import base_language
from ..play import async_default_language
from .dialogue import Dialogue, Response, Utterance
from .loans import Loans
from .sentences import Sentences

IDLE_SECONDS = 3600
# Time to say "rematch" or "undo" after a win. The satellites have gone back by then.
ENCORE_SECONDS = 300


class Host:
    """Hears what is said to the game, and borrows from the house only during play."""

    def __init__(self, coordinator: GameCoordinator) -> None:
        self._coordinator = coordinator
        self._hass = hass = coordinator.hass
        self._dialogue = Dialogue(coordinator, self._wake)
        self._sentences = Sentences(hass, self.async_hear)
        self._loans = Loans(hass, coordinator.options)
        self._lock = asyncio.Lock()
        self._listeners = ExitStack()
        self._cancel_timer: CALLBACK_TYPE | None = None
        self._woken_at = self._lapsed_at = 0.0
        self._open = False
        self._revision = 0

    async def async_open(self) -> None:
        """Start listening, and settle any loan left from before."""
        hass = self._hass
        await self._loans.async_load()
        self._open = True
        await self._async_update()
        pipelines = await assist_pipeline.async_setup_pipeline_store(hass)
        for remove in (
            self._coordinator.async_add_listener(self._on_news),
            pipelines.pipeline_store.async_add_change_set_listener(self._async_on_edit),
            hass.bus.async_listen(
                EVENT_STATE_CHANGED, self._update_soon, self._is_ours
            ),
            # Speech engines and satellites may load after the game.
            async_at_started(hass, self._update_soon),
        ):
            self._listeners.callback(remove)

    async def async_close(self) -> None:
        """Give everything back."""
        self._open = False
        self._listeners.close()
        async with self._lock:
            self._stop_timer()
            self._sentences.async_forget()
            with _logging_failure():
                await self._loans.async_give_back()

    async def async_hear(self, said: Utterance) -> Response:
        """Do what was said, and return the reply."""
        return await self._dialogue.async_hear(said, self._languages())

    def _languages(self) -> list[str]:
        """Return the languages that the house and the game are spoken to in."""
        tags = [p.language for p in assist_pipeline.async_get_pipelines(self._hass)]
        if game := self._coordinator.table.game:
            tags.append(game.settings.language)
        return sorted({ENGLISH, *map(base_language, tags)})

    @callback
    def _is_ours(self, change: EventStateChangedData) -> bool:
        return self._loans.concerns(change["entity_id"])

    async def _async_on_edit(self, _changes: object) -> None:
        self._update_soon()

    @callback
    def _on_news(self) -> None:
        # A question under way changes nothing that the host borrows.
        if (revision := self._coordinator.table.revision) != self._revision:
            self._revision = revision
            self._update_soon()

    def _wake(self) -> None:
        self._woken_at = time()
        self._update_soon()

    @callback
    def _update_soon(self, _cause: object = None) -> None:
        self._coordinator.config_entry.async_create_task(
            self._hass, self._async_update(), "update the host"
        )

    async def _async_update(self) -> None:
        async with self._lock:
            if not self._open or self._hass.is_stopping:
                return
            game = self._coordinator.table.game if self._watch_the_clock() else None
            cards = [slot.card.word for slot in game.state.slots] if game else []
            await self._sentences.async_teach(self._languages(), cards)
            with _logging_failure():
                await self._loans.async_arrange(
                    game.settings.language
                    if game
                    else async_default_language(self._coordinator),
                    playing=bool(game and game.state.phase is not Phase.FINISHED),
                )

    def _watch_the_clock(self) -> bool:
        """Return whether people are at the table, and look again once they leave."""
        self._stop_timer()
        table = self._coordinator.table
        if table.game is None:
            return False
        over = table.game.state.phase is Phase.FINISHED
        active_at = max(table.moved_at, self._woken_at)
        left = active_at + (ENCORE_SECONDS if over else IDLE_SECONDS) - time()
        if left <= 0 or active_at == self._lapsed_at:
            return False

        @callback
        def lapse(_now: object) -> None:
            self._lapsed_at = active_at
            self._update_soon()

        self._cancel_timer = async_call_later(
            self._hass, left, HassJob(lapse, cancel_on_shutdown=True)
        )
        return True

    def _stop_timer(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None


@contextmanager
def _logging_failure() -> Iterator[None]:
    """Let play go on when a loan cannot be saved; the next change tries again."""
    try:
        yield
    except HomeAssistantError as err:
        LOGGER.warning("The host's satellites were not switched: %s", err)
