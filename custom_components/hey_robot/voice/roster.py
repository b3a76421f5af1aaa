"""Which speakers and satellites take part in the game."""

from collections.abc import Callable, Iterable

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..game import Game, Settings, Team
from ..options import Options
from .listening import async_can_listen


class Roster:
    """The chosen speakers, and the satellites that joined by making a move."""

    def __init__(self, hass: HomeAssistant, options: Options) -> None:
        self._hass = hass
        self._options = options
        # Registry ids, which no renaming changes. The latest to speak comes last.
        self.joined_ids: list[str] = []
        self.on_join: Callable[[str], None] | None = None

    @property
    def joined(self) -> list[str]:
        """The entity ids of the satellites that joined."""
        registry = er.async_get(self._hass)
        found = (er.async_resolve_entity_id(registry, key) for key in self.joined_ids)
        return list(filter(None, found))

    @callback
    def async_join(self, satellite: str) -> None:
        """Let a satellite take part in the rest of the game."""
        key = self._key(satellite)
        self.joined_ids = [*(each for each in self.joined_ids if each != key), key]
        if self.on_join:
            self.on_join(satellite)

    @callback
    def async_keep(self, satellites: Iterable[str]) -> None:
        """Keep satellites of the options in this game, even if they are renamed."""
        keys = (key for key in map(self._key, satellites) if key not in self.joined_ids)
        self.joined_ids = [*keys, *self.joined_ids]

    def speakers(self, settings: Settings) -> set[str]:
        """Return the game's own speakers, the teams', and those that joined."""
        options = self._options
        chosen = options.speakers if settings.speakers is None else settings.speakers
        return {*chosen, *options.satellites, *self.joined}

    def satellite_of(self, team: Team) -> str | None:
        """Return the satellite in a team's own room."""
        options = self._options
        return options.team_1_satellite if team == 1 else options.team_2_satellite

    @callback
    def async_listener(self, game: Game) -> str | None:
        """Return the satellite that should hear the present team, if any can."""
        own = self.satellite_of(game.state.team)
        candidates = (
            own,
            *reversed(self.joined),
            *sorted(self.speakers(game.settings)),
        )
        able = (s for s in candidates if s and async_can_listen(self._hass, s))
        return next(able, None)

    def _key(self, satellite: str) -> str:
        entry = er.async_get(self._hass).async_get(satellite)
        return entry.id if entry else satellite
