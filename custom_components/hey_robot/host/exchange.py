"""One request's way to the table, and the way back for what is said about it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..caller import Caller
from ..coordinator import GameCoordinator
from ..game import Game
from ..play import COMMANDS
from ..voice import Phrasebook, async_satellite, async_voice, next_step
from .script import Script


@dataclass(frozen=True, slots=True)
class Exchange:
    """Who is speaking, from where, and in which language they are answered."""

    coordinator: GameCoordinator
    caller: Caller
    satellite: str | None
    language: str
    script: Script
    phrases: Phrasebook
    to_host: bool
    wake: Callable[[], None]

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.coordinator.table.require_game()

    @property
    def hears_narrator(self) -> bool:
        """Whether the game's own speech reaches the speaker, as announcements."""
        hass, game = self.coordinator.hass, self.coordinator.table.game
        return bool(
            game
            and async_satellite(hass, self.satellite)
            and async_voice(hass, self.coordinator.options, game.settings.language)
        )

    @property
    def next_step(self) -> str:
        """What the table should do now."""
        if target := self.coordinator.target:
            team = self.game.name(self.game.state.team)
            return self.script.reply("ask_for", team=team, word=target)
        return next_step(self.phrases, self.game)

    def join(self) -> None:
        """Let the speaker's satellite hear the rest of the game."""
        if self.satellite and async_satellite(self.coordinator.hass, self.satellite):
            self.coordinator.narrator.async_join(self.satellite)

    async def async_run(self, command: str, **data: Any) -> None:
        """Run a command as the speaker."""
        if self.caller.role >= COMMANDS[command].role:
            self.join()
        await COMMANDS[command].async_call(self.coordinator, self.caller, data)
