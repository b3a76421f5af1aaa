"""The game's commands, as actions."""

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)

from .caller import Caller
from .const import DOMAIN
from .play import Reply
from .runtime import ALL_COMMANDS, async_get_runtime

_RESPONSES = {
    Reply.SNAPSHOT: SupportsResponse.OPTIONAL,
    Reply.OPTIONAL: SupportsResponse.OPTIONAL,
    Reply.DATA: SupportsResponse.ONLY,
    Reply.NOTHING: SupportsResponse.NONE,
}


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions. Each command applies its own schema and permissions."""
    for name, command in ALL_COMMANDS.items():
        if command.is_action:
            hass.services.async_register(
                DOMAIN, name, _async_handle, supports_response=_RESPONSES[command.reply]
            )


async def _async_handle(call: ServiceCall) -> ServiceResponse:
    caller = await Caller.async_for_context(call.hass, call.context)
    result = await async_get_runtime(call.hass).async_run(
        call.service, caller, call.data
    )
    return result if call.return_response else None
