"""Which of the home's devices can speak for the game."""

from collections.abc import Iterable

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, State, callback, split_entity_id
from homeassistant.helpers import entity_registry as er

from ..game import RefusedError
from . import internals
from .engines import Voice
from .satellites import async_device_entities

_SPEAKER_DOMAINS = (Platform.ASSIST_SATELLITE, Platform.MEDIA_PLAYER, Platform.NOTIFY)

# An Echo's media player takes no audio from an address. With Alexa Devices it speaks
# through notify entities, and with Alexa Media Player through an action of its own.
_ALEXA_DEVICES = "alexa_devices"
_ALEXA_MEDIA = "alexa_media"


@callback
def async_can_announce(hass: HomeAssistant, satellite: str | None) -> bool:
    """Return whether a satellite is online, and can speak unasked."""
    features = internals.async_satellite_features(hass, satellite)
    return bool(features & AssistSatelliteEntityFeature.ANNOUNCE)


@callback
def async_speaker_choices(hass: HomeAssistant) -> list[str]:
    """Return the satellites, media players and Echo targets that can speak."""
    states = hass.states.async_all(_SPEAKER_DOMAINS)
    actions = hass.services.async_services_for_domain(Platform.NOTIFY)
    return [
        *(state.entity_id for state in states if _is_offered(hass, state)),
        *(
            f"{Platform.NOTIFY}.{action}"
            for action in actions
            if action.startswith(f"{_ALEXA_MEDIA}_") and "_last_called" not in action
        ),
    ]


@callback
def async_speaker_name(hass: HomeAssistant, speaker: str) -> str | None:
    """Return what the household calls a speaker, or None if it has no such thing."""
    domain, _, name = speaker.partition(".")
    if domain not in _SPEAKER_DOMAINS:
        return None
    if state := hass.states.get(speaker):
        return state.name
    if not async_is_notify_action(hass, speaker):
        return None
    name = name.removeprefix(f"{_ALEXA_MEDIA}_")
    player = hass.states.get(f"{Platform.MEDIA_PLAYER}.{name}")
    return player.name if player else name.replace("_", " ").title()


@callback
def async_check_speakers(hass: HomeAssistant, speakers: Iterable[str]) -> None:
    """Refuse anything that is not a speaker of this home."""
    for speaker in speakers:
        if async_speaker_name(hass, speaker) is None:
            raise RefusedError("unknown_speaker", speaker=speaker)


@callback
def async_usable_speakers(
    hass: HomeAssistant, speakers: Iterable[str], voice: Voice | None
) -> list[str]:
    """Return the speakers that can speak now, one for each device."""
    registry = er.async_get(hass)
    usable: dict[str, str] = {}
    # Sorting puts a satellite before the media player of the same device.
    for chosen in sorted(speakers):
        if (speaker := _way_to(hass, chosen)) and _can_speak(hass, speaker, voice):
            entry = registry.async_get(speaker)
            usable.setdefault((entry and entry.device_id) or speaker, speaker)
    return list(usable.values())


@callback
def async_is_notify_action(hass: HomeAssistant, speaker: str) -> bool:
    """Return whether this is a notify target with no entity."""
    domain, _, name = speaker.partition(".")
    return domain == Platform.NOTIFY and hass.services.has_service(domain, name)


def _integration(hass: HomeAssistant, entity_id: str) -> str | None:
    entry = er.async_get(hass).async_get(entity_id)
    return entry.platform if entry else None


def _is_offered(hass: HomeAssistant, state: State) -> bool:
    integration = _integration(hass, state.entity_id)
    if state.domain == Platform.NOTIFY:
        return integration == _ALEXA_DEVICES and state.state != STATE_UNAVAILABLE
    if state.domain == Platform.ASSIST_SATELLITE:
        return async_can_announce(hass, state.entity_id)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    is_echo = integration in (_ALEXA_DEVICES, _ALEXA_MEDIA)
    return bool(features & MediaPlayerEntityFeature.PLAY_MEDIA) and not is_echo


def _way_to(hass: HomeAssistant, speaker: str) -> str | None:
    """Return the speaker itself or, for an Echo's media player, its notify target."""
    domain, name = split_entity_id(speaker)
    integration = domain == Platform.MEDIA_PLAYER and _integration(hass, speaker)
    if integration == _ALEXA_MEDIA:
        return f"{Platform.NOTIFY}.{_ALEXA_MEDIA}_{name}"
    if integration != _ALEXA_DEVICES:
        return speaker
    targets = async_device_entities(hass, speaker, Platform.NOTIFY)
    # The other one, Announce, chimes before every line.
    targets.sort(key=lambda target: target.translation_key != "speak")
    return targets[0].entity_id if targets else None


def _can_speak(hass: HomeAssistant, speaker: str, voice: Voice | None) -> bool:
    state = hass.states.get(speaker)
    if state is None or state.state == STATE_UNAVAILABLE:
        return async_is_notify_action(hass, speaker)
    if state.domain == Platform.ASSIST_SATELLITE and not async_can_announce(
        hass, speaker
    ):
        return False
    return state.domain == Platform.NOTIFY or voice is not None
