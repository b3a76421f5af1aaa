"""The fields of the set-up form and of each page under Configure."""

from collections.abc import Iterable, Mapping
from typing import Any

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
from .voice import async_speaker_choices, async_speaker_name

MAX_PROMPT_LENGTH = 2000

_DEFAULTS = Options()
_SATELLITES = selector.EntitySelector(
    {"domain": Platform.ASSIST_SATELLITE, "multiple": True}
)
_SATELLITE = selector.EntitySelector({"domain": Platform.ASSIST_SATELLITE})
_NAME = selector.TextSelector()
_NAMES = ("team_1", "team_2", "wake_phrase")


@callback
def async_basics(hass: HomeAssistant, options: Options) -> vol.Schema:
    """Return the set-up form, in which everything is optional."""
    notify_entities = hass.states.async_entity_ids(Platform.NOTIFY)
    speakers = (*options.speakers, *async_speaker_choices(hass), *notify_entities)
    return vol.Schema(
        {
            vol.Optional("pipeline"): selector.AssistPipelineSelector(),
            vol.Optional("robot"): async_robot_selector(hass, options),
            # Not an entity selector, since some speakers are actions.
            vol.Optional("speakers"): selector.SelectSelector(
                {
                    "options": [
                        selector.SelectOptionDict(value=speaker, label=name)
                        for speaker in dict.fromkeys(speakers)
                        if (name := async_speaker_name(hass, speaker))
                    ],
                    "multiple": True,
                    "custom_value": True,
                }
            ),
        }
    )


@callback
def async_robot_selector(
    hass: HomeAssistant, options: Options
) -> selector.SelectSelector:
    """Return a choice of the robots that may be asked."""
    return selector.SelectSelector(
        {
            "options": _labelled(hass, async_safe_robots(hass, options.trusted_agents)),
            "mode": selector.SelectSelectorMode.DROPDOWN,
            "translation_key": "robot",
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
            vol.Optional("own_prompt"): selector.TextSelector({"multiline": True}),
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
def async_show(_hass: HomeAssistant, _options: Options) -> vol.Schema:
    """Return the display, the lights and the sounds."""
    return vol.Schema(
        {
            vol.Optional("display"): selector.EntitySelector(
                {"domain": Platform.MEDIA_PLAYER}
            ),
            vol.Optional("lights"): selector.EntitySelector(
                {"domain": Platform.LIGHT, "multiple": True}
            ),
            vol.Optional(
                "sounds", default=_DEFAULTS.sounds
            ): selector.BooleanSelector(),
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


def still_offered(schema: vol.Schema, saved: Mapping[str, Any]) -> dict[str, Any]:
    """Return the saved values, less any choice that a form would now refuse."""
    values = dict(saved)
    for key, field in schema.schema.items():
        if key in saved and isinstance(field, selector.SelectSelector):
            offered = [
                option if isinstance(option, str) else option["value"]
                for option in field.config["options"]
            ]
            if field.config["multiple"]:
                values[str(key)] = [each for each in saved[key] if each in offered]
            elif saved[key] not in offered:
                del values[key]
    return values


@callback
def async_errors(hass: HomeAssistant, given: Mapping[str, Any]) -> dict[str, str]:
    """Return what is wrong with a submitted form, by field."""
    errors = {
        key: "name_too_long"
        for key in _NAMES
        if len(given.get(key, "")) > MAX_NAME_LENGTH
    }
    if len(given.get("own_prompt", "")) > MAX_PROMPT_LENGTH:
        errors["own_prompt"] = "prompt_too_long"
    first, second = (given.get(key, "").casefold().split() for key in _NAMES[:2])
    if first and first == second:
        errors["team_2"] = "same_team_names"
    if not all(async_speaker_name(hass, each) for each in given.get("speakers", ())):
        errors["speakers"] = "unknown_speaker"
    return errors


def _choice(key: str, values: Iterable[str]) -> selector.SelectSelector:
    return selector.SelectSelector({"options": list(values), "translation_key": key})


def _labelled(
    hass: HomeAssistant, robots: Iterable[str]
) -> list[selector.SelectOptionDict]:
    return [
        {"value": robot, "label": async_robot_name(hass, robot)} for robot in robots
    ]
