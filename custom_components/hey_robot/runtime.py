"""What a loaded entry holds, and how the edges reach it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .caller import Caller
from .const import DOMAIN
from .coordinator import GameCoordinator
from .errors import refusal
from .game import RefusedError
from .guests import GUEST_LIST_COMMANDS, GuestList
from .host import LISTEN_COMMANDS, Host
from .play import COMMANDS, Command, PlayContext
from .show import SHOW_COMMANDS, Show

type HeyRobotConfigEntry = ConfigEntry[Runtime]

ALL_COMMANDS: dict[str, Command[Any]] = {
    **COMMANDS,
    **GUEST_LIST_COMMANDS,
    **LISTEN_COMMANDS,
    **SHOW_COMMANDS,
}


@dataclass(frozen=True, slots=True)
class Runtime:
    """The running game."""

    context: PlayContext
    guest_list: GuestList
    host: Host
    show: Show

    @property
    def coordinator(self) -> GameCoordinator:
        """The holder of the present game."""
        return self.context.coordinator

    async def async_run(
        self, name: str, caller: Caller, data: Mapping[str, Any]
    ) -> dict[str, Any] | None:
        """Run any command by name."""
        target: object = self.context
        if name in GUEST_LIST_COMMANDS:
            target = self.guest_list
        elif name in LISTEN_COMMANDS:
            target = self.host.listener
        elif name in SHOW_COMMANDS:
            target = self.show
        outcome = await ALL_COMMANDS[name].async_call(
            self.context, caller, data, target
        )
        return outcome.result()


@callback
def async_find_runtime(hass: HomeAssistant) -> Runtime | None:
    """Return the running game, if the integration is loaded."""
    entries: list[HeyRobotConfigEntry] = hass.config_entries.async_loaded_entries(
        DOMAIN
    )
    return entries[0].runtime_data if entries else None


@callback
def async_get_runtime(hass: HomeAssistant) -> Runtime:
    """Return the running game, or refuse."""
    if (runtime := async_find_runtime(hass)) is None:
        raise refusal(RefusedError("not_loaded"))
    return runtime
