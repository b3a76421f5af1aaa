"""The Assist pipeline of the game's own, on which the host hears everything."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from homeassistant.components import assist_pipeline
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import HOST_EARS_KEY, HOST_KEY, NAME
from ..errors import failure
from ..options import Options
from ..own_entities import async_own_entity_id
from ..voice import SpeechEngine, async_voice, internals

PIPELINE_NAME = f"{NAME} host"


@callback
def async_host_agent(hass: HomeAssistant) -> str:
    """Return the entity id of the host's conversation agent."""
    return async_own_entity_id(hass, Platform.CONVERSATION, HOST_KEY)


@callback
def async_recognize_pipeline(hass: HomeAssistant) -> Pipeline | None:
    """Find the host's pipeline by what it is made of, when its id has been lost."""
    ears, agent = (
        async_own_entity_id(hass, Platform.STT, HOST_EARS_KEY),
        async_host_agent(hass),
    )
    pipelines = assist_pipeline.async_get_pipelines(hass)
    return next(
        (
            p
            for p in pipelines
            if (p.stt_engine, p.conversation_engine) == (ears, agent)
        ),
        None,
    )


@callback
def async_pipeline_settings(
    hass: HomeAssistant,
    options: Options,
    language: str,
    speech_engine: SpeechEngine | None,
    usual: Iterable[Pipeline],
) -> dict[str, Any]:
    """Return the pipeline's settings, or raise if it could not both hear and speak.

    `usual` are the pipelines that the satellites normally have.
    """
    ears, agent = (
        async_own_entity_id(hass, Platform.STT, HOST_EARS_KEY),
        async_host_agent(hass),
    )
    for entity_id in (ears, agent):
        if (entry := er.async_get(hass).async_get(entity_id)) is None or entry.disabled:
            raise failure("host_disabled", entity=entity_id)
    if speech_engine is None or (voice := async_voice(hass, options, language)) is None:
        raise failure("host_lacks_speech", language=language)
    # A satellite that leaves the wake word to Home Assistant takes it from here.
    preferred = assist_pipeline.async_get_pipeline(hass)
    waker = next((p for p in usual if p.wake_word_entity), preferred)
    return {
        "conversation_engine": agent,
        "conversation_language": language,
        "language": language,
        "prefer_local_intents": False,
        "stt_engine": ears,
        "stt_language": speech_engine.language,
        "tts_engine": voice.engine,
        "tts_language": voice.language,
        "tts_voice": voice.name,
        "wake_word_entity": waker.wake_word_entity,
        "wake_word_id": waker.wake_word_id,
    }


async def async_provide_pipeline(
    hass: HomeAssistant, pipeline: Pipeline | None, settings: dict[str, Any]
) -> str:
    """Bring the pipeline up to date, or create it, and return its id."""
    # Satellites choose their pipeline by name, so no other may have the same.
    taken = {
        p.name for p in assist_pipeline.async_get_pipelines(hass) if p is not pipeline
    }
    if pipeline is None or pipeline.name in taken:
        names = (f"{PIPELINE_NAME} {n}" if n > 1 else PIPELINE_NAME for n in count(1))
        settings = settings | {
            "name": next(name for name in names if name not in taken)
        }
    if pipeline is None:
        return (await internals.async_create_pipeline(hass, settings)).id
    await internals.async_update_pipeline(hass, pipeline, settings)
    return pipeline.id
