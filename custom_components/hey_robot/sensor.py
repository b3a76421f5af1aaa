"""The status, the scores, the turn with its card and its clock, and who won."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import GameCoordinator, RevealedGame, Status
from .entity import HeyRobotEntity
from .game import State, Team
from .runtime import HeyRobotConfigEntry

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class GameSensorDescription(SensorEntityDescription):
    """A sensor, and how to read it from the revealed game."""

    value_fn: Callable[[GameCoordinator], str | int | datetime | None]
    attributes_fn: Callable[[RevealedGame], dict[str, str | None]] | None = None


def _score(team: Team) -> GameSensorDescription:
    def points(coordinator: GameCoordinator) -> int | None:
        game = coordinator.data.game
        return game.state.scores.get(team) if game else None

    return GameSensorDescription(
        key=f"team_{team}_score",
        value_fn=points,
        attributes_fn=lambda shown: {"team": shown.name(team)},
    )


def _team(key: str, which: Callable[[State], Team | None]) -> GameSensorDescription:
    def name(coordinator: GameCoordinator) -> str | None:
        shown = coordinator.data
        return shown.name(which(shown.game.state)) if shown.game else None

    return GameSensorDescription(key=key, value_fn=name)


def _at_stake(coordinator: GameCoordinator) -> int | None:
    game, target = coordinator.data.game, coordinator.data.target
    return game.state.slot(target).worth if game and target else None


SENSORS = (
    GameSensorDescription(
        key="status",
        device_class=SensorDeviceClass.ENUM,
        options=[status.value for status in Status],
        value_fn=lambda coordinator: coordinator.data.status.value,
    ),
    _score(1),
    _score(2),
    _team("current_team", lambda state: state.to_play),
    _team("winner", lambda state: state.winner),
    # An assistant can read a state, so the word is an attribute.
    GameSensorDescription(
        key="card",
        value_fn=_at_stake,
        attributes_fn=lambda shown: {"word": shown.target},
    ),
    GameSensorDescription(
        key="turn_ends",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda coordinator: coordinator.turn_ends,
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
        # Most news changes one sensor, and writing them all slows every turn.
        if (facts := (self.native_value, self.extra_state_attributes)) != self._written:
            self._written = facts
            self.async_write_ha_state()

    @property
    @override
    def native_value(self) -> str | int | datetime | None:
        """The fact."""
        return self.entity_description.value_fn(self._runtime.coordinator)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, str | None] | None:
        """The team or the word that the fact is about."""
        describe = self.entity_description.attributes_fn
        return describe(self._runtime.coordinator.data) if describe else None
