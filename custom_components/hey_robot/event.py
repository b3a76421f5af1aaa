"""The game's moments, for automations."""

from typing import override

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import describe_event
from .entity import HeyRobotEntity
from .game import Event, EventKind, Game
from .runtime import HeyRobotConfigEntry
from .signals import SIGNAL_EVENT

PARALLEL_UPDATES = 0

GAME = EventEntityDescription(
    key="game", event_types=[kind.value for kind in EventKind]
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HeyRobotConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the event entity."""
    async_add_entities([GameEvent(entry, GAME)])


class GameEvent(HeyRobotEntity, EventEntity):
    """Fires each moment in order. It never carries a question or an answer."""

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the game."""
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SIGNAL_EVENT, self._fire)
        )

    @callback
    def _fire(self, game: Game, event: Event) -> None:
        self._trigger_event(event.kind.value, describe_event(game, event))
        self.async_write_ha_state()
