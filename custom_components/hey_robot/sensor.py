"""The status, the scores, whose turn it is and who won."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import RevealedGame, Status
from .entity import HeyRobotEntity
from .game import Team
from .runtime import HeyRobotConfigEntry

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class GameSensorDescription(SensorEntityDescription):
    """A sensor, and how to read it from the revealed game."""

    value_fn: Callable[[RevealedGame], str | int | None]
    team: Team | None = None


def _score(team: Team) -> GameSensorDescription:
    return GameSensorDescription(
        key=f"team_{team}_score",
        team=team,
        value_fn=lambda shown: (
            shown.game.state.scores.get(team) if shown.game else None
        ),
    )


SENSORS = (
    GameSensorDescription(
        key="status",
        device_class=SensorDeviceClass.ENUM,
        options=[status.value for status in Status],
        value_fn=lambda shown: shown.status.value,
    ),
    _score(1),
    _score(2),
    GameSensorDescription(
        key="current_team",
        value_fn=lambda shown: shown.name(
            shown.game.state.to_play if shown.game else None
        ),
    ),
    GameSensorDescription(
        key="winner",
        value_fn=lambda shown: shown.name(
            shown.game.state.winner if shown.game else None
        ),
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HeyRobotConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    async_add_entities(GameSensor(entry, description) for description in SENSORS)


class GameSensor(HeyRobotEntity, SensorEntity):
    """One fact about the game, held back until the answer behind it has been heard."""

    entity_description: GameSensorDescription
    _written: object = None

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the game."""
        coordinator = self._runtime.coordinator
        self.async_on_remove(coordinator.async_add_listener(self._write_if_changed))

    @callback
    def _write_if_changed(self) -> None:
        # Most news changes one sensor, and writing all five slows every turn.
        if (facts := (self.native_value, self.extra_state_attributes)) != self._written:
            self._written = facts
            self.async_write_ha_state()

    @property
    @override
    def native_value(self) -> str | int | None:
        """The fact."""
        return self.entity_description.value_fn(self._runtime.coordinator.data)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, str | None] | None:
        """The name of the team whose score this is."""
        team = self.entity_description.team
        return {"team": self._runtime.coordinator.data.name(team)} if team else None
