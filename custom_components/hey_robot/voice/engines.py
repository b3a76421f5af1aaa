"""Finds the pipeline's voice and speech-to-text for a game's language."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.tts.helper import get_engine_instance
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.util import language as language_util

from ..const import HOST
from ..game import RefusedError
from ..options import Options, base_language


@dataclass(frozen=True, slots=True)
class Voice:
    """A text-to-speech engine, set to one language."""

    engine: str
    language: str
    name: str | None

    @callback
    def async_synthesize(
        self,
        hass: HomeAssistant,
        text: str,
        audio_format: Mapping[str, Any] | None = None,
    ) -> tts.ResultStream:
        """Start making the audio. Its address holds a token, never the text."""
        options = {tts.ATTR_VOICE: self.name} if self.name else {}
        stream = tts.async_create_stream(
            hass, self.engine, self.language, options | dict(audio_format or {})
        )
        stream.use_file_cache = False
        stream.async_set_message(text)
        return stream


@dataclass(frozen=True, slots=True)
class SpeechEngine:
    """A speech-to-text engine, set to one language."""

    engine: str
    language: str


@callback
def async_voice(hass: HomeAssistant, options: Options, language: str) -> Voice | None:
    """Return a voice that speaks the language, the game's pipeline's if it can."""
    for pipeline in _pipelines(hass, options, language):
        name = pipeline.tts_engine
        if not name or not (engine := get_engine_instance(hass, name)):
            continue
        if pipeline.tts_language and base_language(pipeline.tts_language) == language:
            return Voice(name, pipeline.tts_language, pipeline.tts_voice)
        if dialect := _dialect(hass, language, engine.supported_languages or ()):
            voices = engine.async_get_supported_voices(dialect)
            return Voice(name, dialect, voices[0].voice_id if voices else None)
    return None


@callback
def async_speech_engine(
    hass: HomeAssistant, options: Options, language: str
) -> SpeechEngine | None:
    """Return speech-to-text for the language, the game's pipeline's if it can."""
    for pipeline in _pipelines(hass, options, language):
        name = pipeline.stt_engine
        if not name or not (engine := stt.async_get_speech_to_text_engine(hass, name)):
            continue
        if pipeline.stt_language and base_language(pipeline.stt_language) == language:
            return SpeechEngine(name, pipeline.stt_language)
        if dialect := _dialect(hass, language, engine.supported_languages):
            return SpeechEngine(name, dialect)
    return None


@callback
def async_check_voice(
    hass: HomeAssistant, options: Options, language: str, speakers: Iterable[str]
) -> None:
    """Refuse speakers whose voice cannot speak the language.

    With no voice at all the screens speak instead, so there is nothing to refuse.
    """
    if (
        any(split_entity_id(speaker)[0] != Platform.NOTIFY for speaker in speakers)
        and options.async_pipeline(hass).tts_engine
        and not async_voice(hass, options, language)
    ):
        raise RefusedError("voice_lacks_language", language=language)


def _pipelines(
    hass: HomeAssistant, options: Options, language: str
) -> Iterator[assist_pipeline.Pipeline]:
    """Yield the game's pipeline and, for another language, those set up for it."""
    chosen = options.async_pipeline(hass)
    if base_language(chosen.language) != language:
        pipelines = assist_pipeline.async_get_pipelines(hass)
        # The host's own pipeline follows the others, so it comes last.
        for pipeline in sorted(pipelines, key=lambda p: p.conversation_engine == HOST):
            if base_language(pipeline.language) == language:
                yield pipeline
    yield chosen


def _dialect(hass: HomeAssistant, language: str, offered: Iterable[str]) -> str | None:
    return next(
        iter(language_util.matches(language, offered, hass.config.country)), None
    )
