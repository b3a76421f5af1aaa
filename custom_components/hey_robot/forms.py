"""The fields of the set-up form and of each page under Configure."""

from collections.abc import Iterable

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector
import voluptuous as vol

from .const import MAX_NAME_LENGTH
from .options import Commentary, Options
from .robots import (
    PERSONALITIES,
    async_robot_name,
    async_safe_robots,
    async_unverified_robots,
)
from .voice import SPEAKER_DOMAINS

MAX_PROMPT_LENGTH = 2000

_DEFAULTS = Options()
_SATELLITES = selector.EntitySelector(
    {"domain": Platform.ASSIST_SATELLITE, "multiple": True}
)
_SATELLITE = selector.EntitySelector({"domain": Platform.ASSIST_SATELLITE})
_NAME = vol.All(selector.TextSelector(), vol.Length(max=MAX_NAME_LENGTH))


@callback
def async_basics(hass: HomeAssistant, options: Options) -> vol.Schema:
    """Return the set-up form, in which everything is optional."""
    robots = _labelled(hass, async_safe_robots(hass, options.trusted_agents))
    return vol.Schema(
        {
            vol.Optional("pipeline"): selector.AssistPipelineSelector(),
            vol.Optional("robot"): selector.SelectSelector(
                {
                    "options": robots,
                    "mode": selector.SelectSelectorMode.DROPDOWN,
                    "translation_key": "robot",
                }
            ),
            vol.Optional("speakers"): selector.EntitySelector(
                {"domain": list(SPEAKER_DOMAINS), "multiple": True}
            ),
        }
    )


@callback
def async_teams(_hass: HomeAssistant, _options: Options) -> vol.Schema:
    """Return the teams' names and satellites."""
    return vol.Schema(
        {
            vol.Optional("team_1"): _NAME,
            vol.Optional("team_1_satellite"): _SATELLITE,
            vol.Optional("team_2"): _NAME,
            vol.Optional("team_2_satellite"): _SATELLITE,
        }
    )


@callback
def async_model(hass: HomeAssistant, _options: Options) -> vol.Schema:
    """Return the settings for language models."""
    return vol.Schema(
        {
            vol.Optional("personality", default=_DEFAULTS.personality): _choice(
                "personality", PERSONALITIES
            ),
            vol.Optional("own_prompt"): vol.All(
                selector.TextSelector({"multiline": True}),
                vol.Length(max=MAX_PROMPT_LENGTH),
            ),
            vol.Optional(
                "robot_timeout", default=_DEFAULTS.robot_timeout
            ): selector.NumberSelector(
                {"min": 5, "max": 120, "unit_of_measurement": "s"}
            ),
            vol.Optional("trusted_agents"): selector.SelectSelector(
                {
                    "options": _labelled(hass, async_unverified_robots(hass)),
                    "multiple": True,
                }
            ),
        }
    )


@callback
def async_voice(_hass: HomeAssistant, _options: Options) -> vol.Schema:
    """Return the settings for the host."""
    return vol.Schema(
        {
            vol.Optional("commentary", default=Commentary.FULL.value): _choice(
                "commentary", (level.value for level in Commentary)
            ),
            vol.Optional("screens_speak", default=False): selector.BooleanSelector(),
            vol.Optional("host_satellites"): _SATELLITES,
        }
    )


@callback
def async_room_speaker(_hass: HomeAssistant, _options: Options) -> vol.Schema:
    """Return the settings for playing against a speaker in the room."""
    return vol.Schema(
        {
            vol.Optional("wake_phrase", default=_DEFAULTS.wake_phrase): _NAME,
            vol.Optional("room_player"): selector.EntitySelector(
                {"domain": [Platform.MEDIA_PLAYER, Platform.ASSIST_SATELLITE]}
            ),
            vol.Optional("room_listener"): _SATELLITE,
        }
    )


def _choice(key: str, values: Iterable[str]) -> selector.SelectSelector:
    return selector.SelectSelector({"options": list(values), "translation_key": key})


def _labelled(
    hass: HomeAssistant, robots: Iterable[str]
) -> list[selector.SelectOptionDict]:
    return [
        {"value": robot, "label": async_robot_name(hass, robot)} for robot in robots
    ]
