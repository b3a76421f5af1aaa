"""The Assist pipeline of the game's own, on which the host hears everything."""

from collections.abc import Collection
from itertools import count
from typing import Any

from homeassistant.components import assist_pipeline
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN, HOST, HOST_KEY, NAME
from ..options import Options
from ..voice import async_speech_engine, async_voice

PIPELINE_NAME = f"{NAME} host"


@callback
def async_host_agent(hass: HomeAssistant) -> str:
    """Return the host's entity id, following it if it was renamed."""
    registry = er.async_get(hass)
    return registry.async_get_entity_id(Platform.CONVERSATION, DOMAIN, HOST_KEY) or HOST


@callback
def async_pipeline_settings(
    hass: HomeAssistant, options: Options, language: str, usual: Collection[str]
) -> dict[str, Any] | None:
    """Return the pipeline's settings, or None if it could not both hear and speak.

    `usual` names the pipelines that the satellites normally have.
    """
    ears = async_speech_engine(hass, options, language)
    if ears is None or (voice := async_voice(hass, options, language)) is None:
        return None
    # A satellite that leaves the wake word to Home Assistant takes it from here.
    models = [p for p in assist_pipeline.async_get_pipelines(hass) if p.name in usual]
    preferred = assist_pipeline.async_get_pipeline(hass)
    waker = next((p for p in models if p.wake_word_entity), preferred)
    return {
        "conversation_engine": async_host_agent(hass),
        "conversation_language": language,
        "language": language,
        "prefer_local_intents": False,
        "stt_engine": ears.engine,
        "stt_language": ears.language,
        "tts_engine": voice.engine,
        "tts_language": voice.language,
        "tts_voice": voice.name,
        "wake_word_entity": waker.wake_word_entity,
        "wake_word_id": waker.wake_word_id,
    }


async def async_provide_pipeline(
    hass: HomeAssistant, pipeline: Pipeline | None, settings: dict[str, Any]
) -> Pipeline:
    """Bring the pipeline up to date, or create it."""
    if pipeline:
        if any(getattr(pipeline, key) != value for key, value in settings.items()):
            await assist_pipeline.async_update_pipeline(hass, pipeline, **settings)
        return pipeline
    # Satellites choose their pipeline by name.
    taken = {each.name for each in assist_pipeline.async_get_pipelines(hass)}
    names = (f"{PIPELINE_NAME} {n}" if n > 1 else PIPELINE_NAME for n in count(1))
    name = next(name for name in names if name not in taken)
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    return await store.async_create_item({"name": name, **settings})


async def async_delete_pipeline(hass: HomeAssistant, pipeline: Pipeline) -> None:
    """Delete the pipeline, unless it is the only one that the house has."""
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    if others := [other for other in store.data if other != pipeline.id]:
        if store.async_get_preferred_item() == pipeline.id:
            store.async_set_preferred_item(others[0])
        await store.async_delete_item(pipeline.id)
