"""The game's moments, as triggers for the automation editor."""

from typing import ClassVar, cast, override

from homeassistant.const import CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType
import voluptuous as vol

from .const import NAME
from .coordinator import describe_event
from .game import Event, EventKind, Game
from .signals import SIGNAL_EVENT

_TEAM = "team"
# The editor's list holds text, so a number written in YAML becomes text too.
_SCHEMA = vol.Schema(
    {
        vol.Required(CONF_OPTIONS, default=dict): {
            vol.Optional(_TEAM): vol.All(vol.Coerce(str), vol.In(("1", "2")))
        }
    }
)


class MomentTrigger(Trigger):
    """Fires when a moment is revealed. Nothing is kept, so nothing is replayed."""

    kind: ClassVar[EventKind]

    @classmethod
    @override
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        """Validate the team filter."""
        return cast(ConfigType, _SCHEMA(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._team: str | None = (config.options or {}).get(_TEAM)

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Follow the game, across reloads of the integration too."""

        @callback
        def on_event(game: Game, event: Event) -> None:
            if event.kind is self.kind and self._team in (None, str(event.team)):
                run_action(describe_event(game, event), f"{NAME} {event.kind}")

        return async_dispatcher_connect(self._hass, SIGNAL_EVENT, on_event)


TRIGGERS: dict[str, type[Trigger]] = {
    kind.value: type(kind.name, (MomentTrigger,), {"kind": kind}) for kind in EventKind
}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return a trigger for each kind of moment."""
    return TRIGGERS
