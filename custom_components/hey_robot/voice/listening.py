"""Hearing a question as text, which never reaches the house's intents."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass

from homeassistant.components import assist_pipeline, assist_satellite, stt
from homeassistant.components.assist_satellite import (
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.assist_satellite.const import PREANNOUNCE_URL
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback

from ..const import LOGGER
from ..errors import failure
from ..game import RefusedError
from ..options import base_language
from .engines import SpeechEngine, Voice
from .outputs import async_satellite
from .queue import SpeechQueue

# The prompt, then the 15 seconds after which Home Assistant stops listening.
LISTEN_SECONDS = 35
TRANSCRIBE_SECONDS = 30
_CHUNK_BYTES = 4096


@callback
def async_can_listen(hass: HomeAssistant, satellite: str | None) -> bool:
    """Return whether a satellite can open its microphone when asked."""
    feature = AssistSatelliteEntityFeature.START_CONVERSATION
    return async_satellite(hass, satellite, feature) is not None


@callback
def async_check_listener(hass: HomeAssistant, satellite: str, language: str) -> None:
    """Refuse a satellite that cannot listen, or would listen for another language."""
    entity = async_satellite(hass, satellite)
    if entity is None or not async_can_listen(hass, satellite):
        raise RefusedError("cannot_listen", satellite=satellite)
    if base_language(_pipeline_of(hass, entity).language) != language:
        raise RefusedError("satellite_language", satellite=satellite, language=language)


@dataclass(frozen=True, slots=True)
class Cue:
    """A wish to hear something: after a prompt, or with none after a chime."""

    prompt: str | None
    voice: Voice | None
    abandoned: asyncio.Future[None]


class Microphones:
    """Opens satellites' microphones, and never cancels one.

    The device would not be told, and what it heard next would run as a command to the
    house. So an abandoned microphone stays open, and the next cue takes it over.
    """

    def __init__(self, hass: HomeAssistant, queue: SpeechQueue) -> None:
        self._hass = hass
        self._queue = queue
        self._cues: dict[str, Cue] = {}
        self._open: dict[str, asyncio.Task[str]] = {}

    @callback
    def async_listen(self, satellite: str, cue: Cue) -> asyncio.Future[str]:
        """Return the future of what a satellite hears, which may be nothing."""
        self._cues[satellite] = cue
        if satellite not in self._open or self._open[satellite].done():
            self._open[satellite] = self._hass.async_create_background_task(
                self._async_run(satellite), "hey_robot listen"
            )
        return self._open[satellite]

    async def _async_run(self, satellite: str) -> str:
        await self._queue.async_wait_until_quiet()
        try:
            async with (
                self._queue.floors.async_take(satellite),
                asyncio.timeout(LISTEN_SECONDS),
            ):
                return await self._async_ask(satellite, self._cues[satellite])
        except Exception as err:  # noqa: BLE001 - Silence and a lost device are a retry.
            LOGGER.debug("%s heard nothing: %r", satellite, err)
            return ""

    async def _async_ask(self, satellite: str, cue: Cue) -> str:
        hass = self._hass
        if cue.abandoned.done() or not (entity := async_satellite(hass, satellite)):
            return ""
        data = {ATTR_ENTITY_ID: satellite, "preannounce": False}
        if cue.prompt is None:
            data["question_media_id"] = PREANNOUNCE_URL
        else:
            data["question"] = cue.prompt
            if cue.voice:
                audio = cue.voice.async_synthesize(hass, cue.prompt, entity.tts_options)
                data["question_media_id"] = audio.media_source_id
        answer = await hass.services.async_call(
            assist_satellite.DOMAIN,
            "ask_question",
            data,
            blocking=True,
            return_response=True,
        )
        return str(answer["sentence"]) if answer else ""


async def async_transcribe(
    hass: HomeAssistant, engine: SpeechEngine, pcm: bytes
) -> str:
    """Return the text in some 16 kHz, 16-bit, mono audio."""

    async def chunks() -> AsyncIterator[bytes]:
        for start in range(0, len(pcm), _CHUNK_BYTES):
            yield pcm[start : start + _CHUNK_BYTES]

    provider = stt.async_get_speech_to_text_engine(hass, engine.engine)
    assert provider is not None
    metadata = stt.SpeechMetadata(
        language=engine.language,
        format=stt.AudioFormats.WAV,
        codec=stt.AudioCodecs.PCM,
        bit_rate=stt.AudioBitRates.BITRATE_16,
        sample_rate=stt.AudioSampleRates.SAMPLERATE_16000,
        channel=stt.AudioChannels.CHANNEL_MONO,
    )
    try:
        async with asyncio.timeout(TRANSCRIBE_SECONDS):
            result = await provider.async_process_audio_stream(
                metadata=metadata, stream=chunks()
            )
    except Exception as err:
        LOGGER.warning("%s did not transcribe: %r", engine.engine, err)
        raise failure("transcription_failed") from err
    if result.result is not stt.SpeechResultState.SUCCESS:
        raise failure("transcription_failed")
    return (result.text or "").strip()


def _pipeline_of(
    hass: HomeAssistant, satellite: AssistSatelliteEntity
) -> assist_pipeline.Pipeline:
    selected = hass.states.get(satellite.pipeline_entity_id or "")
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        if selected and pipeline.name == selected.state:
            return pipeline
    return assist_pipeline.async_get_pipeline(hass)
