"""One request's way to the game, and the way back for what is said about it."""

from dataclasses import dataclass, field
from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ..caller import Caller, Role
from ..coordinator import GameCoordinator, Status
from ..errors import failure
from ..game import Game, RefusedError, events_of_last_move
from ..play import COMMANDS, Outcome, PlayContext, Reply
from ..voice import Phrasebook, async_can_announce, async_voice, commentary, next_step
from .follow_ups import FollowUp
from .lending import Lending
from .request import Utterance
from .script import Script


@dataclass(slots=True)
class Exchange:
    """Who is speaking, how they are answered, and what has come of it so far."""

    context: PlayContext
    lending: Lending
    caller: Caller
    said: Utterance
    language: str
    script: Script
    # The host's previous reply, if nothing has been said since.
    last_reply: str

    joined: bool = False
    # What the commands gave the game's speakers to say.
    narrated: list[str] = field(default_factory=list)
    # What the host says before and after that, to this speaker alone.
    preface: str = ""
    question: str = ""
    follow_up: FollowUp | None = None
    prompted_again: bool = False
    starts_listening: bool = False
    error: HomeAssistantError | None = None

    @property
    def coordinator(self) -> GameCoordinator:
        """The holder of the present game."""
        return self.context.coordinator

    @property
    def game(self) -> Game:
        """The present game."""
        return self.coordinator.checkpoint.require_game()

    @property
    def revealed_game(self) -> Game:
        """The game without any verdict whose answer is still being spoken."""
        return self.coordinator.data.game or self.game

    @property
    def phrases(self) -> Phrasebook:
        """The narrator's lines."""
        return self.context.phrasebooks[self.language]

    @property
    def can_announce(self) -> bool:
        """Whether the speaker's satellite can be spoken to apart from the reply."""
        context = self.context
        return async_can_announce(context.hass, self.said.satellite) and bool(
            async_voice(context.hass, context.options, self.language)
        )

    @property
    def hears_narrator(self) -> bool:
        """Whether the game's own speech reaches the speaker, as announcements."""
        game, roster = self.coordinator.game, self.context.roster
        return bool(
            game
            and self.said.satellite in roster.speakers(game.settings)
            and self.can_announce
        )

    @property
    def reaches_host(self) -> bool:
        """Whether the next thing that the speaker says goes to the host."""
        return self.said.to_host or self.lending.loans.async_is_lent(
            self.said.satellite or ""
        )

    @property
    def robot_answers_aloud(self) -> bool:
        """Whether the robot is a speaker in the room."""
        return self.context.robots.get(self.game.settings.robot).answers_aloud

    @property
    def next_step(self) -> str:
        """What the players should do now."""
        if target := self.coordinator.target:
            team = self.phrases.team(self.game, self.game.state.team)
            return self.script.reply("ask_for", team=team, word=target)
        return next_step(self.phrases, self.game)

    def prompt(self) -> str:
        """Return the next step, as something that the host waits for an answer to."""
        self.prompted_again = True
        return self.next_step

    def ask(self, key: str, follow_up: FollowUp, /, **details: object) -> str:
        """End the reply with a question. There is nothing more to say."""
        self.question, self.follow_up = self.script.reply(key, **details), follow_up
        return ""

    def require_player(self) -> None:
        """Refuse someone who may only watch."""
        if self.caller.role < Role.PLAYER:
            raise RefusedError("watch_only")

    async def async_join(self) -> HomeAssistantError | None:
        """Have the speaker's satellite lent, and return why it cannot be."""
        self.require_player()
        self.joined = True
        return await self.lending.async_join(self.said.satellite)

    async def async_run(self, name: str, /, **data: Any) -> Outcome:
        """Run a command as the speaker. A move has their satellite lent first."""
        command, coordinator = COMMANDS[name], self.coordinator
        if command.reply is Reply.SNAPSHOT:
            not_lent = await self.async_join()
            if not_lent and name == "ask" and not self.said.to_host:
                raise failure("not_lent")
            if (
                self.said.prompted
                and name != "ask"
                and coordinator.status is Status.LISTENING
            ):
                # This is what Listen was waiting for, although it is no question.
                coordinator.async_set_pending(None)
        outcome = await command.async_call(self.context, self.caller, data)
        if outcome.spoken_text:
            self.narrated.append(outcome.spoken_text)
        outcome.result()
        return outcome

    async def async_move(self, name: str, /, **data: Any) -> str:
        """Make a move, and return what a narrator who is set to be quiet leaves out."""
        before = self.coordinator.game
        await self.async_run(name, **data)
        game = self.game
        if (
            before
            and before.deal.id == game.deal.id
            and len(game.moves) > len(before.moves)
        ):
            return commentary(self.phrases, game, events_of_last_move(game))
        return self.next_step
