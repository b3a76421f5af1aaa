"""Decides what is to be said about a game, and where. It says nothing itself."""

from collections.abc import Collection, Sequence

from homeassistant.const import Platform
from homeassistant.core import split_entity_id

from ..game import Event, EventKind, Game, Settings, other
from ..options import Commentary, Options
from .commentary import commentary
from .phrases import Phrasebook, Phrasebooks
from .roster import Roster
from .sounds import Sound, sound_of
from .speech import Rank, Screens, Speech


class Narrator:
    """Words the game's speech. Where there may be nothing to say, it gives a list."""

    def __init__(
        self, options: Options, phrasebooks: Phrasebooks, roster: Roster
    ) -> None:
        self._options = options
        self.phrasebooks = phrasebooks
        self._roster = roster
        self._last_said: Sequence[str] = ()

    def phrases(self, game: Game) -> Phrasebook:
        """Return the lines of a game's language."""
        return self.phrasebooks[game.settings.language]

    def narrate(
        self, game: Game, events: Sequence[Event], answer: str | None = None
    ) -> list[Speech]:
        """Return the robot's answer, if there is one, and the comment on a move."""
        quiet = self._options.commentary == Commentary.ANSWERS
        comment = "" if quiet else commentary(self.phrases(game), game, events)
        if events[0].kind is EventKind.GAME_STARTED:
            self._last_said = ()
        sound = sound_of(events)
        if answer is not None:
            return self._to_everyone(game, [answer, comment], Rank.ANSWER, sound=sound)
        speech = self._to_everyone(game, [comment], sound=sound)
        if events[0].kind is EventKind.BONUS_PLACED:
            self._last_said = [_last_answer(game), comment]
        return speech

    def foul(self, game: Game, reason: str) -> list[Speech]:
        """Return why a question was not sent."""
        phrases = self.phrases(game)
        line = f"{phrases.say('foul', reason=reason)} {phrases.say('foul_retry')}"
        return self._to_everyone(game, [line], sound=Sound.FOUL)

    def last_seconds(self, game: Game) -> list[Speech]:
        """Return the warning that a turn's time is nearly up."""
        return self._to_everyone(game, [], Rank.ANNOUNCEMENT, sound=Sound.LAST_SECONDS)

    def has_just_said(self, line: str) -> bool:
        """Return whether a line was part of the last thing said."""
        return any(line in said for said in self._last_said)

    def prompt(self, game: Game, key: str, **details: object) -> list[Speech]:
        """Return a line that play depends on, however little commentary is wanted."""
        return self.remark(game, self.phrases(game).say(key, **details))

    def remark(
        self, game: Game, line: str, screens: Screens = Screens.ALL
    ) -> list[Speech]:
        """Return any line, for all of the game's speakers."""
        return self._to_everyone(game, [line], screens=screens)

    def repeat(self, game: Game) -> list[Speech]:
        """Return the last thing said or, after a restart, the last answer."""
        return self._to_everyone(game, self._last_said or [_last_answer(game)])

    def relay(self, game: Game, word: str, question: str) -> Speech | None:
        """Return the question, for a team that sits in another room."""
        team = game.state.team
        ours, theirs = map(self._roster.satellite_of, (team, other(team)))
        if not (
            ours and theirs and ours != theirs and other(team) in game.state.scores
        ):
            return None
        phrases = self.phrases(game)
        line = phrases.say("relay", team=phrases.team(game, team), word=word)
        return Speech(
            [f"{line} {question}"],
            [theirs],
            game.settings.language,
            Rank.ANNOUNCEMENT,
            Screens.NONE,
        )

    def room_players(self, settings: Settings) -> list[str]:
        """Return the speakers that could put a question to the speaker in the room."""
        if chosen := self._options.room_player:
            return [chosen]
        # A notify target is likely that very speaker, which does not hear itself.
        speakers = self._roster.speakers(settings)
        return [s for s in speakers if split_entity_id(s)[0] != Platform.NOTIFY]

    def room_question(
        self, settings: Settings, question: str, players: Collection[str]
    ) -> Speech:
        """Return a question for the speaker in the room; with no player, on screens."""
        screens = Screens.NONE if players else Screens.LOGGED_IN
        return Speech(
            [question],
            players,
            settings.language,
            Rank.ANSWER,
            screens,
            self._options.wake_phrase,
        )

    def decline_follow_up(self, game: Game) -> list[Speech]:
        """Return a no for the speaker in the room, or ask the players to say it."""
        player, settings = self._options.room_player, game.settings
        if not (line := self.phrases(game).say("decline" if player else "tell_it_no")):
            return []
        speakers = {player} if player else self._roster.speakers(settings)
        screens = Screens.NONE if player else Screens.ALL
        return [Speech([line], speakers, settings.language, Rank.ANNOUNCEMENT, screens)]

    def _to_everyone(
        self,
        game: Game,
        lines: Sequence[str],
        rank: Rank = Rank.COMMENT,
        screens: Screens = Screens.ALL,
        sound: Sound | None = None,
    ) -> list[Speech]:
        lines = [line for line in lines if line.strip()]
        sound = sound if self._options.sounds else None
        if not (lines or sound):
            return []
        if lines and screens is Screens.ALL:
            self._last_said = lines
        speakers, language = (
            self._roster.speakers(game.settings),
            game.settings.language,
        )
        return [Speech(lines, speakers, language, rank, screens, sound=sound)]


def _last_answer(game: Game) -> str:
    last = game.state.last
    return (last and last.turn.answer) or ""
