"""The host's speech-to-text, which keeps what it hears from the house."""

from collections.abc import AsyncIterable
from time import monotonic
from typing import override

from homeassistant.components import stt
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import HOST_EARS_KEY
from .entity import HeyRobotEntity
from .runtime import HeyRobotConfigEntry
from .voice import Transcript, internals

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HeyRobotConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the host's ears."""
    async_add_entities([HostEars(entry, EntityDescription(key=HOST_EARS_KEY))])


class HostEars(HeyRobotEntity, stt.SpeechToTextEntity):
    """Passes a satellite's audio to the real engine, and hides the transcript."""

    @property
    @override
    def supported_languages(self) -> list[str]:
        """The language of the host's pipeline, once there is one."""
        engine = self._runtime.host.speech_engine
        return [engine.language] if engine else []

    @property
    @override
    def supported_formats(self) -> list[stt.AudioFormats]:
        """What a pipeline sends."""
        return [stt.AudioFormats.WAV]

    @property
    @override
    def supported_codecs(self) -> list[stt.AudioCodecs]:
        """What a pipeline sends."""
        return [stt.AudioCodecs.PCM]

    @property
    @override
    def supported_bit_rates(self) -> list[stt.AudioBitRates]:
        """What a pipeline sends."""
        return [stt.AudioBitRates.BITRATE_16]

    @property
    @override
    def supported_sample_rates(self) -> list[stt.AudioSampleRates]:
        """What a pipeline sends."""
        return [stt.AudioSampleRates.SAMPLERATE_16000]

    @property
    @override
    def supported_channels(self) -> list[stt.AudioChannels]:
        """What a pipeline sends."""
        return [stt.AudioChannels.CHANNEL_MONO]

    @property
    @override
    def audio_processing(self) -> stt.SpeechAudioProcessing:
        """Whatever the real engine asks for."""
        engine = self._runtime.host.speech_engine
        real = engine and internals.async_stt_engine(self.hass, engine.engine)
        return real.audio_processing if real else super().audio_processing

    @override
    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        """Return a stand-in for the transcript, which only the game can trade back."""
        began, game = monotonic(), self._runtime.coordinator.game
        if (engine := self._runtime.host.speech_engine) is None:
            return stt.SpeechResult(None, stt.SpeechResultState.ERROR)
        heard = await internals.async_transcribe(
            self.hass, engine.engine, metadata, stream
        )
        if heard.result is not stt.SpeechResultState.SUCCESS or not (
            text := (heard.text or "").strip()
        ):
            return stt.SpeechResult("", heard.result)
        transcript = Transcript(text, began, team=game.state.to_play if game else None)
        hidden = self._runtime.context.microphones.transcripts.hide(transcript)
        return stt.SpeechResult(hidden, heard.result)
