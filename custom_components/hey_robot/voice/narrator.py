"""Decides what is said aloud in a game, and where."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from time import monotonic

from homeassistant.core import HomeAssistant, callback

from ..const import ROOM_SPEAKER
from ..errors import async_explain, refusal
from ..game import Event, EventKind, Game, RefusedError, Team, other
from ..options import Commentary, Options
from ..speakable import spoken_text
from .commentary import commentary
from .listening import Microphones, async_can_listen
from .phrases import Phrasebook, load_phrasebook
from .queue import Rank, Screens, SpeechQueue

# A satellite last spoken to longer ago than this takes no part in a new game.
_SAME_PARTY_SECONDS = 3600

_overheard: ContextVar[list[str] | None] = ContextVar("overheard", default=None)


class Narrator:
    """Speaks for the game on all of its speakers."""

    def __init__(
        self, hass: HomeAssistant, options: Options, queue: SpeechQueue
    ) -> None:
        self._hass = hass
        self._options = options
        self.queue = queue
        self.microphones = Microphones(hass, queue)
        self._phrasebooks: dict[str, Phrasebook] = {}
        self._joined: dict[str, float] = {}
        self._last_said: Sequence[str] = ()

    async def async_phrases(self, language: str) -> Phrasebook:
        """Return a language's lines. Await this before narrating a game in it."""
        if language not in self._phrasebooks:
            lively = self._options.commentary == Commentary.FULL
            self._phrasebooks[language] = await self._hass.async_add_executor_job(
                partial(load_phrasebook, language, lively=lively)
            )
        return self._phrasebooks[language]

    def speakers(self, game: Game) -> set[str]:
        """Return the game's own speakers, the teams', and those spoken to since."""
        named, options = game.settings.speakers, self._options
        chosen = options.speakers if named is None else named
        return {*chosen, *options.satellites, *self._joined}

    @callback
    def async_listener(self, game: Game) -> str | None:
        """Return the satellite that should hear the present team, if any can."""
        own = self._satellite_of(game.state.team)
        candidates = (own, *reversed(self._joined), *sorted(self.speakers(game)))
        return next((s for s in candidates if async_can_listen(self._hass, s)), None)

    @callback
    def async_join(self, satellite: str) -> None:
        """Let a satellite that someone plays through hear the rest of the game."""
        self._joined.pop(satellite, None)
        self._joined[satellite] = monotonic()

    @callback
    def async_dismiss(self) -> None:
        """Let the joined satellites go, and say no more about this game."""
        self._joined.clear()
        self._last_said = ()
        self.queue.async_drop(Rank.ANSWER)

    @contextmanager
    def overhear(self) -> Iterator[list[str]]:
        """Collect what the commands run inside say, for a caller with no speaker."""
        lines: list[str] = []
        with _overheard.set(lines):
            yield lines

    @callback
    def async_narrate(
        self, game: Game, events: Sequence[Event], answer: str | None
    ) -> asyncio.Future[bool] | None:
        """Say what happened. With an answer, the future tells when it is heard."""
        if events[0].resets_board:
            self.queue.async_drop(Rank.ANSWER)
        if events[0].kind is EventKind.GAME_STARTED:
            since = monotonic() - _SAME_PARTY_SECONDS
            self._joined = {s: at for s, at in self._joined.items() if at > since}
        comment = self._comment(commentary(self._phrases(game), game, events))
        if answer is not None:
            return self._say(game, [answer, comment], Rank.ANSWER)
        self._say(game, [comment], Rank.COMMENT)
        if events[0].kind is EventKind.BONUS_PLACED:
            self._last_said = [_last_answer(game), comment]
        return None

    @callback
    def async_relay(self, game: Game, word: str, question: str) -> None:
        """Tell a team in another room what has just been asked."""
        team, language = game.state.team, game.settings.language
        ours, theirs = self._satellite_of(team), self._satellite_of(other(team))
        if ours and theirs and ours != theirs and other(team) in game.state.scores:
            line = self._phrases(game).say("relay", team=game.name(team), word=word)
            text = spoken_text(f"{line} {question}")
            self.queue.async_say(
                [text], [theirs], language, Rank.ANNOUNCEMENT, Screens.NONE
            )

    async def async_explain(self, game: Game, error: RefusedError) -> None:
        """Say why something that was heard was refused."""
        line = await async_explain(self._hass, refusal(error), game.settings.language)
        # It may name the household's robot, which is nothing to guests.
        self._say(game, [spoken_text(line)], Rank.COMMENT, Screens.LOGGED_IN)

    @callback
    def async_call_foul(self, game: Game, reason: str) -> None:
        """Say why a question was not sent."""
        phrases = self._phrases(game)
        # The reason quotes the asker, and a speaker in the room obeys what it hears.
        quoted = "" if game.settings.robot == ROOM_SPEAKER else reason
        foul = f"{phrases.say('foul', reason=quoted)} {phrases.say('foul_retry')}"
        self._say(game, [spoken_text(foul)], Rank.COMMENT)

    @callback
    def async_prompt(self, game: Game, key: str, **details: object) -> None:
        """Say a line that play depends on, however quiet the host is set to be."""
        line = self._phrases(game).say(key, **details)
        self._say(game, [spoken_text(line)], Rank.COMMENT)

    @callback
    def async_say_again(self, game: Game) -> None:
        """Repeat the last thing said or, after a restart, the last answer."""
        if not self._say(game, self._last_said or [_last_answer(game)], Rank.COMMENT):
            raise RefusedError("nothing_to_repeat")

    @callback
    def async_tell_room_speaker(self, game: Game, text: str) -> asyncio.Future[bool]:
        """Say something to the speaker in the room, through one player only."""
        chosen, language = self._options.room_player, game.settings.language
        # A notify target is likely the speaker itself, which does not listen to itself.
        others = (s for s in self.speakers(game) if not s.startswith("notify."))
        players = self.queue.async_working([chosen] if chosen else others, language)
        screens = Screens.NONE if players else Screens.LOGGED_IN
        return self.queue.async_say(
            [text], players[-1:], language, Rank.ANSWER, screens
        )

    @callback
    def async_decline_follow_up(self, game: Game) -> None:
        """Tell the speaker in the room no, or have the table tell it."""
        player, language = self._options.room_player, game.settings.language
        if line := self._phrases(game).say("decline" if player else "tell_it_no"):
            speakers = [player] if player else self.speakers(game)
            screens = Screens.NONE if player else Screens.ALL
            self.queue.async_say([line], speakers, language, Rank.ANNOUNCEMENT, screens)

    def _satellite_of(self, team: Team) -> str | None:
        return (self._options.team_1_satellite, self._options.team_2_satellite)[
            team - 1
        ]

    def _phrases(self, game: Game) -> Phrasebook:
        return self._phrasebooks[game.settings.language]

    def _comment(self, text: str) -> str:
        quiet = self._options.commentary == Commentary.ANSWERS
        # Names and cards are the users' text, and some voices would read it as markup.
        return "" if quiet else spoken_text(text)

    def _say(
        self,
        game: Game,
        lines: Sequence[str],
        rank: Rank,
        screens: Screens = Screens.ALL,
    ) -> asyncio.Future[bool] | None:
        if not (lines := [line for line in lines if line]):
            return None
        if screens is Screens.ALL:
            self._last_said = lines
        if (overheard := _overheard.get()) is not None:
            overheard += lines
        return self.queue.async_say(
            lines, self.speakers(game), game.settings.language, rank, screens
        )


def _last_answer(game: Game) -> str:
    """Return the last answer, unless a speaker in the room gave it."""
    last = game.state.last
    return (last and game.settings.robot != ROOM_SPEAKER and last.turn.answer) or ""
