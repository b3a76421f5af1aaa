"""One request's way to the game, and the way back for what is said about it."""

from dataclasses import dataclass, field
from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ..caller import Caller, Role
from ..coordinator import GameCoordinator
from ..errors import failure
from ..game import Game, RefusedError
from ..play import COMMANDS, Outcome, PlayContext, Reply
from ..voice import Phrasebook, async_can_announce, async_voice, next_step
from .lending import Lending
from .script import Script


@dataclass(slots=True)
class Exchange:
    """Who is speaking, from where, and in which language they are answered."""

    context: PlayContext
    lending: Lending
    caller: Caller
    satellite: str | None
    language: str
    script: Script
    to_host: bool
    # What the commands run so far gave the game's speakers to say.
    narrated: list[str] = field(default_factory=list)
    joined: bool = False

    @property
    def coordinator(self) -> GameCoordinator:
        """The holder of the present game."""
        return self.context.coordinator

    @property
    def game(self) -> Game:
        """The present game."""
        return self.coordinator.checkpoint.require_game()

    @property
    def phrases(self) -> Phrasebook:
        """The narrator's lines."""
        return self.context.phrasebooks[self.language]

    @property
    def hears_narrator(self) -> bool:
        """Whether the game's own speech reaches the speaker, as announcements."""
        context, game = self.context, self.coordinator.game
        return bool(
            game
            and self.satellite in context.roster.speakers(game.settings)
            and async_can_announce(context.hass, self.satellite)
            and async_voice(context.hass, context.options, game.settings.language)
        )

    @property
    def is_lent(self) -> bool:
        """Whether the next thing said to the speaker's satellite goes to the host."""
        return self.lending.loans.async_is_lent(self.satellite or "")

    @property
    def robot_answers_aloud(self) -> bool:
        """Whether the robot is a speaker in the room."""
        return self.context.robots.get(self.game.settings.robot).answers_aloud

    @property
    def next_step(self) -> str:
        """What the players should do now."""
        if target := self.coordinator.target:
            team = self.game.name(self.game.state.team)
            return self.script.reply("ask_for", team=team, word=target)
        return next_step(self.phrases, self.game)

    async def async_join(self) -> HomeAssistantError | None:
        """Have the speaker's satellite lent, and return why it cannot be."""
        if self.caller.role < Role.PLAYER:
            raise RefusedError("watch_only")
        self.joined = True
        return await self.lending.async_join(self.satellite)

    async def async_run(self, name: str, **data: Any) -> Outcome:
        """Run a command as the speaker. A move has their satellite lent first."""
        command = COMMANDS[name]
        if command.reply is Reply.SNAPSHOT:
            not_lent = await self.async_join()
            if not_lent and name == "ask" and not self.to_host:
                raise failure("not_lent")
        outcome = await command.async_call(self.context, self.caller, data)
        if outcome.spoken_text:
            self.narrated.append(outcome.spoken_text)
        outcome.result()
        return outcome
