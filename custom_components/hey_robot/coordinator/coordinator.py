"""Locks the game for one move, commits the move, and publishes the result."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from time import time
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator

from ..caller import Caller, Role
from ..const import DOMAIN, LOGGER
from ..game import Event, Game, Phase, Player, RefusedError, Team
from ..signals import SIGNAL_EVENT, SIGNAL_SCREENS, SIGNAL_TIME_UP
from ..storage import CalledFoul, Checkpoint, checkpoint_file
from .countdown import Countdown
from .pending import PendingQuestion, Status, Stepped
from .reveal_queue import RevealQueue
from .snapshot import Snapshots

# After a start, screens need this long to find their way back.
_RECONNECT_SECONDS = 5
_STATUS_OF_PHASE = {
    Phase.ASKING: Status.WAITING_FOR_QUESTION,
    Phase.PLACING: Status.PLACING_BONUS,
    Phase.FINISHED: Status.FINISHED,
}


@dataclass(frozen=True, slots=True)
class RevealedGame:
    """The game as far as its answers have been heard, which is what entities show."""

    status: Status
    game: Game | None
    target: str | None

    def name(self, team: Team | None) -> str | None:
        """Return a team's name, if it is playing."""
        if self.game and team and team in self.game.state.scores:
            return self.game.name(team)
        return None


class GameCoordinator(DataUpdateCoordinator[RevealedGame]):
    """Holds the present game. It knows no robot, pack or speaker."""

    config_entry: ConfigEntry

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        describe_voice: Callable[[Game], dict[str, bool]],
    ) -> None:
        """`describe_voice` gives the snapshot's fields on listening and speaking."""
        super().__init__(hass, LOGGER, config_entry=entry, name=DOMAIN)
        self.checkpoint = Checkpoint()
        self.pending: PendingQuestion | None = None
        self.foul: CalledFoul | None = None
        # News, which the next move or question ends.
        self.stepped: Stepped | None = None
        self.guests: Sequence[Player] = ()
        self.countdown = Countdown(0, self._on_time_up)
        # While the clock runs. A change is told to the listeners.
        self.turn_ends: datetime | None = None
        # The snapshot that screens were last sent.
        self.published: dict[str, Any] = {}

        self._snapshots = Snapshots(describe_voice)
        self._file = checkpoint_file(hass)
        self._lock = asyncio.Lock()
        self._reveal_queue = RevealQueue(self._update_screens)
        self._saved = self.checkpoint
        self._closed = False
        self._starting = hass.state is not CoreState.running
        self._robot_failed = False

    async def async_open(self) -> None:
        """Bring back the saved game."""
        self._saved = await self._file.async_load() or Checkpoint()
        # A saved asker may be a guest, and the guests are not back yet.
        game = self._saved.game
        self.checkpoint = (
            self._saved if game and game.asker else self._seat(self._saved)
        )
        if self._starting:
            self.config_entry.async_on_unload(
                async_at_started(self.hass, self._on_started)
            )
        self.foul = self.checkpoint.foul
        self.countdown.set(self.checkpoint.seconds_left)
        self.async_publish()

    async def async_shutdown(self) -> None:
        """Finish the move in hand, keep the time left, and take no more moves."""
        async with self._lock:
            if self._closed:
                return
            self._closed = True
            self._drop_pending()
            self._reveal_queue.flush()
            self.countdown.run(False)
            await self._async_save_turn()
        self._to_screens({"closed": True})
        await super().async_shutdown()

    async def _async_update_data(self) -> RevealedGame:
        return self.data

    @property
    def game(self) -> Game | None:
        """The present game, whether or not its last verdict has been revealed."""
        return self.checkpoint.game

    @property
    def status(self) -> Status:
        """What the game is waiting for."""
        if self.pending:
            return self.pending.status
        return _STATUS_OF_PHASE[self.game.state.phase] if self.game else Status.IDLE

    @property
    def target(self) -> str | None:
        """The card that the next question is aimed at."""
        if aimed := self.pending or self.foul:
            return aimed.word
        if (game := self.game) and game.state.rephrasing is not None:
            return game.state.slots[game.state.rephrasing].card.word
        return self.checkpoint.selected_word

    @property
    def revealed(self) -> bool:
        """Whether every answer so far has been heard."""
        return self._reveal_queue.is_empty

    @callback
    def async_snapshot(self) -> dict[str, Any]:
        """Return the game as plain data."""
        return self._snapshots.take(self)

    @asynccontextmanager
    async def async_lock(
        self, caller: Caller, *, during: Collection[Status] = ()
    ) -> AsyncIterator[Checkpoint]:
        """Lock the game for one move, if the caller may make one now.

        A pending question refuses the move, unless its status is in `during`.
        """
        async with self._lock:
            if self._closed:
                raise RefusedError("not_loaded")
            if caller.revision not in (None, self.checkpoint.revision):
                raise RefusedError("stale_revision")
            if self.pending and self.pending.status not in during:
                raise RefusedError("question_under_way")
            if (game := self.game) and caller.role is Role.GUEST:
                state = game.state
                if len(state.scores) > 1 and caller.team != state.team:
                    raise RefusedError("not_your_turn", team=game.name(state.team))
            yield self.checkpoint

    async def async_commit(self, checkpoint: Checkpoint) -> None:
        """Save a checkpoint, inside `async_lock`; only then does memory change."""
        checkpoint = replace(
            checkpoint,
            revision=self.checkpoint.revision + 1,
            moved_at=time(),
            foul=None,
        )
        await self._async_save(self._seat(checkpoint))
        self.async_set_pending(None)
        self.countdown.set(checkpoint.seconds_left)

    async def async_amend(self, **changes: Any) -> None:
        """Commit changes within a turn, whose clock stays where it is."""
        await self.async_commit(
            replace(self.checkpoint, seconds_left=self.countdown.remaining, **changes)
        )

    @callback
    def async_set_pending(self, pending: PendingQuestion | None) -> None:
        """Replace the pending question, and forget any foul and news."""
        self._drop_pending()
        self.pending = pending
        self.foul = self.stepped = None
        self._robot_failed = False

    @contextmanager
    def waiting_for(self, pending: PendingQuestion) -> Iterator[None]:
        """Publish a pending question, and drop it if the work inside leaves it open."""
        self.async_publish()
        try:
            yield
        except RefusedError:
            # A robot that has become unsafe in mid-game is as good as a failed one.
            if pending.status is Status.THINKING:
                self.async_set_unanswered(pending)
                self.async_publish()
            raise
        finally:
            if self.pending is pending:
                self.async_set_pending(None)
                self.async_publish()

    @callback
    def async_set_unanswered(self, pending: PendingQuestion) -> None:
        """Drop a failed question, tell every screen, and hold the clock."""
        if self.pending is pending:
            self.async_set_pending(None)
            self._robot_failed = True
            self._to_screens({"unanswered": pending.question})

    async def async_set_foul(self, foul: CalledFoul) -> None:
        """Stop a question, inside `async_lock`; the turn and the revision stay."""
        self.async_set_pending(None)
        self.foul = foul
        await self._async_save_turn()

    @callback
    def async_set_guests(self, guests: Sequence[Player]) -> None:
        """Count these guests among the players."""
        if self._closed:
            return
        names = [(guest.name, guest.team) for guest in guests]
        earlier_names = [(guest.name, guest.team) for guest in self.guests]
        self.guests, earlier = guests, self.checkpoint
        self.checkpoint = self._seat(earlier)
        if names != earlier_names or self.checkpoint is not earlier:
            self._update_screens()

    @callback
    def async_publish(
        self, events: Sequence[Event] = (), heard: asyncio.Future[bool] | None = None
    ) -> None:
        """Tell screens now, and entities once the answer has been `heard`."""
        if self.game is None or any(event.resets_board for event in events):
            self._reveal_queue.flush()
        revealed = RevealedGame(self.status, self.game, self.target)
        self._reveal_queue.add(partial(self._reveal, revealed, events), heard)
        self._update_screens()

    async def _async_save_turn(self) -> None:
        """Save the clock, foul and asker. Failing that, a restart forgets them."""
        now = replace(
            self.checkpoint, seconds_left=self.countdown.remaining, foul=self.foul
        )
        if now != self._saved:
            with suppress(HomeAssistantError):
                await self._async_save(now)

    async def _async_save(self, checkpoint: Checkpoint) -> None:
        guests = self.guests
        await self._file.async_save(checkpoint)
        self._saved = checkpoint
        self.checkpoint = (
            checkpoint if guests is self.guests else self._seat(checkpoint)
        )

    def _seat(self, checkpoint: Checkpoint) -> Checkpoint:
        game = checkpoint.game
        if game is None or (seated := game.seated(self.guests)).asker == game.asker:
            return checkpoint
        return replace(checkpoint, game=seated)

    @callback
    def _on_started(self, _hass: HomeAssistant) -> None:
        @callback
        def start_clock(_now: object) -> None:
            self._starting = False
            self._update_screens()

        self.config_entry.async_on_unload(
            async_call_later(self.hass, _RECONNECT_SECONDS, start_clock)
        )

    def _update_screens(self) -> None:
        """Send the snapshot, with the timer running only if a team can ask."""
        if self._closed:
            return
        self.countdown.run(
            bool(self.game and self.game.settings.rules.turn_seconds)
            and self.status is Status.WAITING_FOR_QUESTION
            and self.revealed
            and not self.checkpoint.timer_paused
            and not (self._robot_failed or self._starting)
        )
        if self.turn_ends != self.countdown.ends_at:
            self.turn_ends = self.countdown.ends_at
            self.async_update_listeners()
        self.published = self.async_snapshot()
        self._to_screens({"snapshot": self.published})

    def _reveal(self, revealed: RevealedGame, events: Sequence[Event]) -> None:
        self.async_set_updated_data(revealed)
        if revealed.game:
            for event in events:
                async_dispatcher_send(self.hass, SIGNAL_EVENT, revealed.game, event)

    def _to_screens(self, update: dict[str, object]) -> None:
        async_dispatcher_send(self.hass, SIGNAL_SCREENS, json_bytes(update))

    def _drop_pending(self) -> None:
        if self.pending:
            self.pending.dropped.set_result(None)
            self.pending = None

    def _on_time_up(self) -> None:
        async_dispatcher_send(self.hass, SIGNAL_TIME_UP, self.checkpoint.revision)
