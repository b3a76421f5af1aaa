"""The game's commands and its subscription, for the card and the panel."""

from contextlib import ExitStack
from functools import partial
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.json import json_fragment
import voluptuous as vol

from .caller import Caller, Role
from .const import DOMAIN
from .runtime import ALL_COMMANDS, async_find_runtime, async_get_runtime
from .signals import SIGNAL_GUESTS, SIGNAL_LOGGED_IN_SCREENS, SIGNAL_SCREENS


@callback
def async_setup_websocket(hass: HomeAssistant, build: str) -> None:
    """Register the commands. Each applies its own schema and permissions."""
    envelope = websocket_api.BASE_COMMAND_MESSAGE_SCHEMA.extend(
        {"type": str}, extra=vol.ALLOW_EXTRA
    )
    handlers = dict.fromkeys(ALL_COMMANDS, _async_run) | {
        "subscribe": partial(_subscribe, build)
    }
    for name, handler in handlers.items():
        websocket_api.async_register_command(
            hass, f"{DOMAIN}/{name}", handler, envelope
        )


@websocket_api.async_response
async def _async_run(
    hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]
) -> None:
    name = msg["type"].removeprefix(f"{DOMAIN}/")
    data = {key: value for key, value in msg.items() if key not in ("id", "type")}
    try:
        runtime = async_get_runtime(hass)
        result = await runtime.async_run(name, Caller.for_user(connection.user), data)
    except HomeAssistantError as err:
        _send_error(connection, msg["id"], err)
    else:
        connection.send_result(msg["id"], result)


@callback
def _subscribe(
    build: str, hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]
) -> None:
    try:
        runtime = async_get_runtime(hass)
    except HomeAssistantError as err:
        _send_error(connection, msg["id"], err)
        return
    role = Caller.for_user(connection.user).role

    @callback
    def forward(update: bytes) -> None:
        connection.send_event(msg["id"], json_fragment(update))

    @callback
    def send_guest_list() -> None:
        if role >= Role.PLAYER and (current := async_find_runtime(hass)):
            connection.send_event(
                msg["id"], {"guest_list": current.guest_list.async_describe()}
            )

    listeners = ExitStack()
    for stop in (
        async_dispatcher_connect(hass, SIGNAL_SCREENS, forward),
        async_dispatcher_connect(hass, SIGNAL_LOGGED_IN_SCREENS, forward),
        async_dispatcher_connect(hass, SIGNAL_GUESTS, send_guest_list),
    ):
        listeners.callback(stop)
    connection.subscriptions[msg["id"]] = listeners.close
    connection.send_result(msg["id"])
    connection.send_event(
        msg["id"],
        {
            "viewer": {"role": role.name.lower(), "name": None, "team": None},
            "build": build,
            "snapshot": runtime.coordinator.async_snapshot(),
        },
    )
    send_guest_list()


def _send_error(
    connection: ActiveConnection, msg_id: int, err: HomeAssistantError
) -> None:
    """Answer with an error. Left to Home Assistant, each wrong tap would be logged."""
    refused = isinstance(err, ServiceValidationError)
    connection.send_error(
        msg_id,
        websocket_api.const.ERR_SERVICE_VALIDATION_ERROR
        if refused
        else websocket_api.ERR_HOME_ASSISTANT_ERROR,
        str(err),
        translation_key=err.translation_key,
        translation_domain=err.translation_domain,
        translation_placeholders=err.translation_placeholders,
    )
