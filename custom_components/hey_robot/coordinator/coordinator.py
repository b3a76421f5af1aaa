"""Takes one move at a time: check, save, then snapshot, events and speech."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import time
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator
from homeassistant.util.signal_type import SignalType

from ..caller import Caller, Role
from ..const import DOMAIN, LOGGER
from ..game import (
    Event,
    EventKind,
    Game,
    Hint,
    Move,
    Phase,
    RefusedError,
    Swap,
    Team,
    Turn,
    events_of_last_move,
)
from ..options import Options
from ..packs import Library
from ..referee import Referee, load_referee
from ..robots import RobotClient
from ..storage import History, Table, dealt_file, table_file
from ..voice import Line, Narrator, Screens, SpeechQueue
from .attempt import Attempt, CalledFoul, Status
from .countdown import Countdown
from .curtain import Curtain
from .snapshot import build_snapshot

# An update for screens, encoded once however many are watching.
SIGNAL_SCREENS = SignalType[bytes](f"{DOMAIN}_screens")
SIGNAL_LOGGED_IN_SCREENS = SignalType[bytes](f"{DOMAIN}_logged_in_screens")
SIGNAL_EVENT = SignalType[Game, Event](f"{DOMAIN}_event")

_STATUS_OF_PHASE = {
    Phase.ASKING: Status.WAITING_FOR_QUESTION,
    Phase.PLACING: Status.PLACING_BONUS,
    Phase.FINISHED: Status.FINISHED,
}


@dataclass(frozen=True, slots=True)
class View:
    """The game as far as it has been revealed, which is what entities show."""

    status: Status
    game: Game | None

    def name(self, team: Team | None) -> str | None:
        """Return a team's name, if it is playing."""
        if self.game and team and team in self.game.state.scores:
            return self.game.name(team)
        return None


class GameCoordinator(DataUpdateCoordinator[View]):
    """Owns the table. Every input, from any screen, voice or action, ends up here."""

    config_entry: ConfigEntry

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        super().__init__(hass, LOGGER, config_entry=entry, name=DOMAIN)
        self.options = Options.of(entry.options)
        self.table = Table()
        self.attempt: Attempt | None = None
        self.foul: CalledFoul | None = None
        self.guests_on: Mapping[Team, Sequence[str]] = {}

        self.robots = RobotClient(hass, self.options)
        self.library = Library(Path(hass.config.path(DOMAIN, "packs")))
        self.history = History(hass)
        self.dealt = dealt_file(hass)
        self.countdown = Countdown(0, self._on_time_up)
        queue = SpeechQueue(hass, entry, self.options, self._say_on_screens)
        self.narrator = Narrator(hass, self.options, queue)

        self._file = table_file(hass)
        self._lock = asyncio.Lock()
        self._curtain = Curtain(self.async_redraw)
        self._referees: dict[str, Referee] = {}
        self._closed = False

    async def async_open(self) -> None:
        """Bring back the saved table."""
        self.table = await self._file.async_load() or Table()
        self.countdown.set(self.table.seconds_left)
        self.async_publish()

    async def async_shutdown(self) -> None:
        """Finish the move in hand, keep the time left, and take no more moves."""
        async with self._lock:
            if self._closed:
                return
            self._closed = True
            self._drop_attempt()
            self._curtain.open()
            self.countdown.run(False)
            if (left := self.countdown.remaining) != self.table.seconds_left:
                # If this fails, the team merely gets some time back.
                with suppress(HomeAssistantError):
                    await self._file.async_save(replace(self.table, seconds_left=left))
        self._to_screens({"closed": True})
        await super().async_shutdown()

    async def _async_update_data(self) -> View:
        return self.data

    @property
    def status(self) -> Status:
        """What the table is waiting for."""
        if self.attempt:
            return self.attempt.status
        game = self.table.game
        return _STATUS_OF_PHASE[game.state.phase] if game else Status.IDLE

    @property
    def target(self) -> str | None:
        """The card that the next question is aimed at."""
        if aimed := self.attempt or self.foul:
            return aimed.word
        game = self.table.game
        if game and game.state.rephrasing is not None:
            return game.state.slots[game.state.rephrasing].card.word
        return self.table.selected_word

    @property
    def revealed(self) -> bool:
        """Whether every answer so far has been heard."""
        return self._curtain.is_open

    @callback
    def async_snapshot(self) -> dict[str, Any]:
        """Return the game as plain data."""
        return build_snapshot(self)

    async def async_referee(self, language: str) -> Referee:
        """Return a language's referee, loading it on first use."""
        if language not in self._referees:
            self._referees[language] = await self.hass.async_add_executor_job(
                load_referee, language
            )
        return self._referees[language]

    @asynccontextmanager
    async def async_turn(
        self, caller: Caller, *, during: Collection[Status] = ()
    ) -> AsyncIterator[Table]:
        """Hold the table for one move, if the caller may make one now.

        A question under way refuses the move, unless its status is in `during`.
        """
        async with self._lock:
            table = self.table
            if self._closed:
                raise RefusedError("not_loaded")
            if caller.revision not in (None, table.revision):
                raise RefusedError("stale_revision")
            if self.attempt and self.attempt.status not in during:
                raise RefusedError("question_under_way")
            if table.game:
                state = table.game.state
                versus = len(state.scores) > 1
                if caller.role is Role.GUEST and versus and caller.team != state.team:
                    raise RefusedError(
                        "not_your_turn", team=table.game.name(state.team)
                    )
                await self.narrator.async_phrases(table.game.settings.language)
            yield table

    async def async_play(self, move: Move, *, answer: str | None = None) -> None:
        """Play a move, inside `async_turn`. The answer, if given, is spoken."""
        game = self.table.require_game().play(move)
        table = self.fresh_turn(game)
        if isinstance(move, Swap | Hint):
            still_open = self.target in game.state.open_words
            table = self.same_turn(
                game=game, selected_word=self.target if still_open else None
            )
        await self.async_commit(table, events_of_last_move(game), answer=answer)

    def fresh_turn(self, game: Game | None) -> Table:
        """Return the table for a game in which a turn is about to begin."""
        if game is None:
            return Table()
        last = game.state.last
        recent = (last, last and last.before.last)
        return Table(
            game=game,
            seconds_left=game.settings.rules.turn_seconds,
            # Two time-outs in a row mean that nobody is at the table.
            timer_paused=all(p and p.turn.forfeit == "timeout" for p in recent),
        )

    def same_turn(self, **changes: Any) -> Table:
        """Return the table with changes that leave the turn's clock where it is."""
        return replace(self.table, seconds_left=self.countdown.remaining, **changes)

    async def async_commit(
        self, table: Table, events: Sequence[Event] = (), *, answer: str | None = None
    ) -> None:
        """Save a table, inside `async_turn`; only then does anything else change."""
        table = replace(table, revision=self.table.revision + 1, moved_at=time())
        await self._file.async_save(table)
        self.table, self.foul = table, None
        self._drop_attempt()
        self.countdown.set(table.seconds_left)

        heard = None
        if table.game is None or any(event.resets_board for event in events):
            self._curtain.open()
        if table.game is None:
            self.narrator.async_dismiss()
        elif events:
            heard = self.narrator.async_narrate(table.game, events, answer)
        self.async_publish(events, heard)

    @callback
    def async_begin(self, attempt: Attempt | None) -> None:
        """Put a question under way, or with None give it up, in place of any other."""
        self._drop_attempt()
        self.attempt, self.foul = attempt, None
        self.async_publish()

    @contextmanager
    def pursue(self, attempt: Attempt) -> Iterator[None]:
        """See to it that an attempt ends with the work inside, however that ends."""
        try:
            yield
        finally:
            if self.attempt is attempt:
                self.async_begin(None)

    @callback
    def async_call_foul(self, called: CalledFoul) -> None:
        """Stop a question; the turn stays."""
        game = self.table.require_game()
        self._drop_attempt()
        repeated, self.foul = called == self.foul, called
        self.narrator.async_call_foul(game, called.foul.reason)
        event = Event(EventKind.FOUL, game.state.team, called.word)
        self.async_publish([] if repeated else [event])

    @callback
    def async_seat_guests(self, names: Mapping[Team, Sequence[str]]) -> None:
        """Show these guests as the players of teams that named none."""
        self.guests_on = names
        self.async_redraw()

    @callback
    def async_publish(
        self, events: Sequence[Event] = (), heard: asyncio.Future[bool] | None = None
    ) -> None:
        """Tell screens now, and entities once the answer has been heard."""
        view = View(self.status, self.table.game)
        self._curtain.add(partial(self._reveal, view, events), heard)
        self.async_redraw()

    @callback
    def async_redraw(self) -> None:
        """Send screens the snapshot, with the timer running only if a team can ask."""
        if self._closed:
            return
        game = self.table.game
        self.countdown.run(
            bool(game and game.settings.rules.turn_seconds)
            and self.status is Status.WAITING_FOR_QUESTION
            and self.revealed
            and not self.table.timer_paused
        )
        self._to_screens({"snapshot": self.async_snapshot()})

    def _reveal(self, view: View, events: Sequence[Event]) -> None:
        self.async_set_updated_data(view)
        if view.game:
            for event in events:
                async_dispatcher_send(self.hass, SIGNAL_EVENT, view.game, event)

    def _to_screens(self, update: dict[str, object]) -> None:
        async_dispatcher_send(self.hass, SIGNAL_SCREENS, json_bytes(update))

    def _say_on_screens(self, line: Line, screens: Screens) -> None:
        signal = SIGNAL_SCREENS if screens is Screens.ALL else SIGNAL_LOGGED_IN_SCREENS
        async_dispatcher_send(self.hass, signal, json_bytes({"say": line}))

    def _drop_attempt(self) -> None:
        if self.attempt:
            self.attempt.dropped.set_result(None)
            self.attempt = None

    def _on_time_up(self) -> None:
        caller = Caller(Role.ADMIN, revision=self.table.revision)
        self.hass.async_create_task(self._async_time_out(caller))

    async def _async_time_out(self, caller: Caller) -> None:
        # A refusal means that the team got its move in first.
        with suppress(RefusedError):
            async with self.async_turn(caller):
                try:
                    await self.async_play(Turn(word=self.target, forfeit="timeout"))
                except HomeAssistantError as err:
                    LOGGER.warning("The turn did not time out: %s", err)
