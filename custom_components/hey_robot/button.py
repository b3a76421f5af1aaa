"""Buttons for a new game, listening, undo and the display."""

from dataclasses import dataclass
from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .caller import Caller, Role
from .entity import HeyRobotEntity
from .runtime import HeyRobotConfigEntry

# Undo must work while Listen is still waiting.
PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class GameButtonDescription(ButtonEntityDescription):
    """A button, and the command that it sends."""

    command: str


BUTTONS = (
    GameButtonDescription(key="new_game", command="start_game"),
    GameButtonDescription(key="listen", command="listen_for_move"),
    GameButtonDescription(key="undo", command="undo"),
    GameButtonDescription(key="show_board", command="show_board"),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HeyRobotConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the buttons."""
    async_add_entities(GameButton(entry, description) for description in BUTTONS)


class GameButton(HeyRobotEntity, ButtonEntity):
    """Sends one command."""

    entity_description: GameButtonDescription

    @override
    async def async_press(self) -> None:
        """Send it. Home Assistant has checked that the user may press the button."""
        await self._runtime.async_run(
            self.entity_description.command, Caller(Role.PLAYER), {}
        )
