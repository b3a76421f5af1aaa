"""Finds the pipeline's voice and speech-to-text for a game's language."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components import assist_pipeline, tts
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.util import language as language_util

from ..const import HOST_EARS_KEY
from ..game import RefusedError
from ..options import Options, base_language
from ..own_entities import async_own_entity_id
from . import internals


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
    ) -> internals.Audio:
        """Start making the audio."""
        options = {tts.ATTR_VOICE: self.name} if self.name else {}
        options |= audio_format or {}
        return internals.async_synthesize(
            hass, self.engine, self.language, options, text
        )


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
        if not name or (offered := internals.async_tts_languages(hass, name)) is None:
            continue
        if pipeline.tts_language and base_language(pipeline.tts_language) == language:
            return Voice(name, pipeline.tts_language, pipeline.tts_voice)
        if dialect := _dialect(hass, language, offered):
            return Voice(
                name, dialect, internals.async_first_voice(hass, name, dialect)
            )
    return None


@callback
def async_speech_engine(
    hass: HomeAssistant, options: Options, language: str
) -> SpeechEngine | None:
    """Return speech-to-text for the language, the game's pipeline's if it can."""
    for pipeline in _pipelines(hass, options, language):
        name = pipeline.stt_engine
        if not name or not (engine := internals.async_stt_engine(hass, name)):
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
    engine = options.async_pipeline(hass).tts_engine
    if (
        any(split_entity_id(speaker)[0] != Platform.NOTIFY for speaker in speakers)
        and engine
        and internals.async_tts_languages(hass, engine) is not None
        and not async_voice(hass, options, language)
    ):
        raise RefusedError("voice_lacks_language", language=language)


def _pipelines(
    hass: HomeAssistant, options: Options, language: str
) -> Iterator[assist_pipeline.Pipeline]:
    """Yield the game's pipeline and, for another language, those set up for it."""
    chosen = options.async_pipeline(hass)
    ears = async_own_entity_id(hass, Platform.STT, HOST_EARS_KEY)
    # The host's own pipeline only borrows its engines from the others.
    others = [
        p for p in assist_pipeline.async_get_pipelines(hass) if p.stt_engine != ears
    ]
    if chosen.stt_engine == ears or base_language(chosen.language) != language:
        yield from (p for p in others if base_language(p.language) == language)
    if chosen.stt_engine != ears:
        yield chosen


def _dialect(hass: HomeAssistant, language: str, offered: Iterable[str]) -> str | None:
    return next(
        iter(language_util.matches(language, offered, hass.config.country)), None
    )
