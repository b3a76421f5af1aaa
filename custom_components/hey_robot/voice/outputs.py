"""The three kinds of speaker, and how each is made to say a line."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from io import BytesIO

from homeassistant.components import media_player, notify
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.const import (
    ATTR_ENTITY_ID,
    ATTR_SUPPORTED_FEATURES,
    STATE_UNAVAILABLE,
    Platform,
)
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
import mutagen

from ..game import RefusedError
from . import internals
from .engines import Voice

SPEAKER_DOMAINS = (Platform.ASSIST_SATELLITE, Platform.MEDIA_PLAYER, Platform.NOTIFY)

_LETTERS_A_SECOND = 14
# Media players and notify targets report no end, and take a moment to begin.
_START_SECONDS = 1

type Playback = Callable[[], Awaitable[None]]


def speaking_time(text: str) -> float:
    """Estimate the seconds that a voice takes over a text."""
    return len(text) / _LETTERS_A_SECOND


@callback
def async_can_announce(hass: HomeAssistant, satellite: str | None) -> bool:
    """Return whether a satellite is online, and can speak unasked."""
    features = internals.async_satellite_features(hass, satellite)
    return bool(features & AssistSatelliteEntityFeature.ANNOUNCE)


@callback
def async_speaker_choices(hass: HomeAssistant) -> list[str]:
    """Return the satellites and media players that can speak."""
    return [
        state.entity_id
        for state in hass.states.async_all(SPEAKER_DOMAINS)
        if async_can_announce(hass, state.entity_id)
        or (
            state.domain == Platform.MEDIA_PLAYER
            and state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
            & media_player.MediaPlayerEntityFeature.PLAY_MEDIA
        )
    ]


@callback
def async_check_speakers(hass: HomeAssistant, speakers: Iterable[str]) -> None:
    """Refuse anything that is not a speaker of this home."""
    for speaker in speakers:
        if split_entity_id(speaker)[0] not in SPEAKER_DOMAINS or not (
            hass.states.get(speaker) or _is_notify_action(hass, speaker)
        ):
            raise RefusedError("unknown_speaker", speaker=speaker)


@callback
def async_usable_speakers(
    hass: HomeAssistant, speakers: Iterable[str], voice: Voice | None
) -> list[str]:
    """Return the speakers that can speak now, one for each device."""
    registry = er.async_get(hass)
    usable: dict[str, str] = {}
    # Sorting puts a satellite before the media player of the same device.
    for speaker in sorted(speakers):
        if _can_speak(hass, speaker, voice):
            entry = registry.async_get(speaker)
            usable.setdefault((entry and entry.device_id) or speaker, speaker)
    return list(usable.values())


@callback
def async_prepare(
    hass: HomeAssistant,
    speaker: str,
    voice: Voice | None,
    text: str,
    then_listen: Callable[[], bool],
) -> Playback:
    """Start making a line's audio, and return what plays it to its end.

    A satellite opens its microphone afterwards, if `then_listen` says so by then.
    """
    if voice is None or split_entity_id(speaker)[0] == Platform.NOTIFY:
        return partial(_async_notify, hass, speaker, text)
    if split_entity_id(speaker)[0] == Platform.ASSIST_SATELLITE:
        audio_format = internals.async_audio_format(hass, speaker)
        audio = voice.async_synthesize(hass, text, audio_format)
        return lambda: internals.async_announce(
            hass, speaker, text, audio.media_id, then_listen=then_listen()
        )
    return partial(_async_play, hass, speaker, text, voice.async_synthesize(hass, text))


def _can_speak(hass: HomeAssistant, speaker: str, voice: Voice | None) -> bool:
    state = hass.states.get(speaker)
    if state is None or state.state == STATE_UNAVAILABLE:
        return _is_notify_action(hass, speaker)
    if state.domain == Platform.ASSIST_SATELLITE and not async_can_announce(
        hass, speaker
    ):
        return False
    return state.domain == Platform.NOTIFY or voice is not None


def _is_notify_action(hass: HomeAssistant, speaker: str) -> bool:
    """Whether this is a notify target with no entity, as Echo devices often are."""
    domain, name = split_entity_id(speaker)
    return domain == Platform.NOTIFY and hass.services.has_service(domain, name)


async def _async_notify(hass: HomeAssistant, speaker: str, text: str) -> None:
    action, data = split_entity_id(speaker)[1], {notify.ATTR_MESSAGE: text}
    if not _is_notify_action(hass, speaker):
        action, data = notify.SERVICE_SEND_MESSAGE, data | {ATTR_ENTITY_ID: speaker}
    await hass.services.async_call(Platform.NOTIFY, action, data, blocking=True)
    await asyncio.sleep(_START_SECONDS + speaking_time(text))


async def _async_play(
    hass: HomeAssistant, player: str, text: str, audio: internals.Audio
) -> None:
    await hass.services.async_call(
        Platform.MEDIA_PLAYER,
        media_player.SERVICE_PLAY_MEDIA,
        {
            ATTR_ENTITY_ID: player,
            media_player.ATTR_MEDIA_CONTENT_ID: audio.media_id,
            media_player.ATTR_MEDIA_CONTENT_TYPE: media_player.MediaType.MUSIC,
            media_player.ATTR_MEDIA_ANNOUNCE: True,
        },
        blocking=True,
    )
    content = b"".join([chunk async for chunk in audio.chunks()])
    seconds = await hass.async_add_executor_job(_audio_seconds, content)
    await asyncio.sleep(_START_SECONDS + (seconds or speaking_time(text)))


def _audio_seconds(audio: bytes) -> float | None:
    file = mutagen.File(BytesIO(audio))
    return None if file is None else float(file.info.length)
