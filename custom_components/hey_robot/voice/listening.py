"""Hearing speech as text, which never reaches the house's intents."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass

from homeassistant.components import assist_satellite, stt
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..const import LOGGER
from ..errors import failure
from ..game import RefusedError
from ..options import Options, base_language
from . import internals
from .engines import async_speech_engine, async_voice
from .queue import SpeechQueue
from .safe_speech import async_safe_speech
from .satellites import async_pipeline_of
from .transcripts import HiddenTranscripts

# The prompt, then the 15 seconds after which Home Assistant stops listening.
LISTEN_SECONDS = 35
TRANSCRIBE_SECONDS = 30
_CHUNK_BYTES = 4096


@callback
def async_can_listen(hass: HomeAssistant, satellite: str | None) -> bool:
    """Return whether a satellite can open its microphone when asked."""
    features = internals.async_satellite_features(hass, satellite)
    return bool(features & AssistSatelliteEntityFeature.START_CONVERSATION)


@callback
def async_check_listener(hass: HomeAssistant, satellite: str, language: str) -> None:
    """Refuse a satellite that cannot listen, or would listen for another language."""
    if not async_can_listen(hass, satellite):
        raise RefusedError("cannot_listen", satellite=satellite)
    if base_language(async_pipeline_of(hass, satellite).language) != language:
        raise RefusedError("satellite_language", satellite=satellite, language=language)


@dataclass(frozen=True, slots=True, eq=False)
class _Prompt:
    """What a satellite says before it listens; with no text, a chime."""

    text: str | None
    language: str


class Microphones:
    """Opens satellites' microphones, and transcribes what screens recorded.

    An open microphone is never cancelled: the device would not be told, and what it
    heard next would run as a command. It stays open for the next listener instead.
    """

    def __init__(
        self, hass: HomeAssistant, options: Options, queue: SpeechQueue
    ) -> None:
        self._hass = hass
        self._options = options
        self._queue = queue
        self.transcripts = HiddenTranscripts()
        self._wanted: dict[str, _Prompt] = {}
        self._open: dict[str, asyncio.Task[str]] = {}

    async def async_listen(
        self, satellite: str, language: str, prompt: str | None = None
    ) -> str:
        """Return what a satellite hears, if anything, once the game is quiet."""
        self._wanted[satellite] = wanted = _Prompt(prompt, language)
        if satellite not in self._open or self._open[satellite].done():
            self._open[satellite] = self._hass.async_create_background_task(
                self._async_run(satellite), "hey_robot listen"
            )
        try:
            return await asyncio.shield(self._open[satellite])
        finally:
            if self._wanted.get(satellite) is wanted:
                del self._wanted[satellite]

    @callback
    def async_can_transcribe(self, language: str) -> bool:
        """Return whether any pipeline has speech-to-text for a language."""
        return async_speech_engine(self._hass, self._options, language) is not None

    async def async_transcribe(self, pcm: bytes, language: str) -> str:
        """Return the text in some 16 kHz, 16-bit, mono audio."""
        if (ears := async_speech_engine(self._hass, self._options, language)) is None:
            raise RefusedError("no_speech_to_text", language=language)

        async def chunks() -> AsyncIterator[bytes]:
            for start in range(0, len(pcm), _CHUNK_BYTES):
                yield pcm[start : start + _CHUNK_BYTES]

        metadata = stt.SpeechMetadata(
            language=ears.language,
            format=stt.AudioFormats.WAV,
            codec=stt.AudioCodecs.PCM,
            bit_rate=stt.AudioBitRates.BITRATE_16,
            sample_rate=stt.AudioSampleRates.SAMPLERATE_16000,
            channel=stt.AudioChannels.CHANNEL_MONO,
        )
        try:
            async with asyncio.timeout(TRANSCRIBE_SECONDS):
                result = await internals.async_transcribe(
                    self._hass, ears.engine, metadata, chunks()
                )
        except Exception as err:
            LOGGER.warning("%s did not transcribe: %r", ears.engine, err)
            raise failure("transcription_failed") from err
        if result.result is not stt.SpeechResultState.SUCCESS:
            raise failure("transcription_failed")
        return (result.text or "").strip()

    async def _async_run(self, satellite: str) -> str:
        await self._queue.async_wait_until_quiet()
        try:
            async with (
                self._queue.device_locks.async_hold(satellite),
                asyncio.timeout(LISTEN_SECONDS),
            ):
                return await self._async_ask(satellite)
        except internals.FeatureLostError:
            raise
        except (HomeAssistantError, TimeoutError) as err:
            # Home Assistant reports silence and a lost device alike.
            LOGGER.debug("%s heard nothing: %r", satellite, err)
            return ""
        except Exception as err:
            LOGGER.exception("%s could not listen", satellite)
            raise failure("listening_failed", satellite=satellite) from err

    async def _async_ask(self, satellite: str) -> str:
        hass, prompt = self._hass, self._wanted.get(satellite)
        if prompt is None or not async_can_listen(hass, satellite):
            return ""
        data = {ATTR_ENTITY_ID: satellite, "preannounce": False}
        text = async_safe_speech(hass, self._options, prompt.text or "")
        if not text:
            data["question_media_id"] = internals.async_chime(hass)
        elif voice := async_voice(hass, self._options, prompt.language):
            audio_format = internals.async_audio_format(hass, satellite)
            data["question"] = text
            data["question_media_id"] = voice.async_synthesize(
                hass, text, audio_format
            ).media_id
        else:
            data["question"] = text
        answer = await hass.services.async_call(
            assist_satellite.DOMAIN,
            "ask_question",
            data,
            blocking=True,
            return_response=True,
        )
        return self.transcripts.reveal(str(answer["sentence"])).text if answer else ""
