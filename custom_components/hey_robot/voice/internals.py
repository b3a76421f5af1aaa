"""Every reach into the parts of Home Assistant's voice stack that have no public API.

Any monthly release may change one. So nothing here is imported by name, and when a
reach fails, a repair says which feature is lost and the game goes on without it.
"""

from collections.abc import (
    AsyncIterable,
    Awaitable,
    Callable,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import ExitStack, contextmanager, suppress
from copy import copy, deepcopy
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from inspect import signature
from typing import Any

from hassil import recognize_all
from homeassistant.components import (
    assist_pipeline,
    assist_satellite,
    conversation,
    select,
    stt,
    tts,
)
from homeassistant.const import CONF_COMMAND, CONF_PLATFORM
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import (
    chat_session,
    issue_registry as ir,
    restore_state,
    script,
    trigger,
)

from ..const import DOMAIN, LOGGER, NAME


class VoiceFeature(StrEnum):
    """What is lost when a reach fails."""

    SATELLITES = "satellites"
    VOICE = "voice"
    TRANSCRIPTION = "transcription"
    HOST = "host"
    SENTENCES = "sentences"
    SHORT_ANSWERS = "short_answers"


class FeatureLostError(HomeAssistantError):
    """Home Assistant has changed something that a feature depends on."""


@contextmanager
def _reaching(hass: HomeAssistant, feature: VoiceFeature) -> Iterator[None]:
    """Turn the errors of a renamed or reshaped internal into a repair."""
    try:
        yield
    except (AttributeError, LookupError, TypeError) as err:
        issue = f"lost_{feature}"
        if ir.async_get(hass).issues.get((DOMAIN, issue)) is None:
            LOGGER.exception(
                "Home Assistant has changed, and this is lost: %s", feature
            )
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=issue,
        )
        raise FeatureLostError(
            translation_domain=DOMAIN, translation_key="feature_lost"
        ) from err


@contextmanager
def _trying(hass: HomeAssistant, feature: VoiceFeature) -> Iterator[None]:
    """Like `_reaching`, for a look-up whose caller can do without the answer."""
    with suppress(FeatureLostError), _reaching(hass, feature):
        yield


def _satellites(hass: HomeAssistant) -> dict[str, Any]:
    if assist_satellite.DOMAIN not in hass.config.components:
        return {}
    entities = hass.data[assist_satellite.const.DATA_COMPONENT].entities
    return {entity.entity_id: entity for entity in entities if entity.available}


@callback
def async_satellite_features(hass: HomeAssistant, satellite: str | None) -> int:
    """Return what a satellite can do now, which is nothing if it is offline."""
    with _trying(hass, VoiceFeature.SATELLITES):
        entity = _satellites(hass).get(satellite or "")
        # A telephone would ring for every line.
        if entity and entity.platform.platform_name != "voip":
            return int(entity.supported_features or 0)
    return 0


@callback
def async_active_selector(hass: HomeAssistant, satellite: str) -> str | None:
    """Return the select that chooses the pipeline of a satellite's next run."""
    with _trying(hass, VoiceFeature.HOST):
        entity = _satellites(hass).get(satellite)
        return entity.pipeline_entity_id if entity else None
    return None


@callback
def async_wake_words(hass: HomeAssistant) -> list[str]:
    """Return the wake words that the satellites are listening for."""
    words: list[str] = []
    with _trying(hass, VoiceFeature.SATELLITES):
        for entity in _satellites(hass).values():
            with suppress(NotImplementedError):
                config = entity.async_get_configuration()
                active = config.active_wake_words
                words += (
                    w.wake_word for w in config.available_wake_words if w.id in active
                )
    return words


@callback
def async_audio_format(hass: HomeAssistant, satellite: str) -> Mapping[str, Any]:
    """Return the text-to-speech options for audio that a satellite can play."""
    with _reaching(hass, VoiceFeature.SATELLITES):
        entity = _satellites(hass).get(satellite)
        return (entity and entity.tts_options) or {}


async def async_announce(
    hass: HomeAssistant, satellite: str, text: str, media_id: str, *, then_listen: bool
) -> None:
    """Play a line to its end. The recorder would keep the text of the action."""
    with _reaching(hass, VoiceFeature.SATELLITES):
        playing = None
        if entity := _satellites(hass).get(satellite):
            play = (
                entity.async_internal_start_conversation
                if then_listen
                else entity.async_internal_announce
            )
            playing = play(text, media_id, preannounce=False)
    if playing is None:
        raise HomeAssistantError(f"{satellite} is offline")
    await playing


@callback
def async_chime(hass: HomeAssistant) -> str:
    """Return the address of the sound that opens an announcement."""
    with _reaching(hass, VoiceFeature.SATELLITES):
        return assist_satellite.const.PREANNOUNCE_URL


@dataclass(frozen=True, slots=True)
class Audio:
    """A line in the making. Its addresses hold a token, never the text."""

    url: str
    media_id: str
    chunks: Callable[[], AsyncIterable[bytes]]


@callback
def async_tts_languages(hass: HomeAssistant, engine: str) -> Sequence[str] | None:
    """Return a text-to-speech engine's languages, or None if it is not there."""
    with _trying(hass, VoiceFeature.VOICE):
        if found := tts.helper.get_engine_instance(hass, engine):
            return found.supported_languages or ()
    return None


@callback
def async_first_voice(hass: HomeAssistant, engine: str, language: str) -> str | None:
    """Return the id of an engine's first voice for a language."""
    with _trying(hass, VoiceFeature.VOICE):
        found = tts.helper.get_engine_instance(hass, engine)
        if found and (voices := found.async_get_supported_voices(language)):
            return voices[0].voice_id
    return None


@callback
def async_synthesize(
    hass: HomeAssistant, engine: str, language: str, options: dict[str, Any], text: str
) -> Audio:
    """Start making a line's audio, which stays out of the cache on disk."""
    with _reaching(hass, VoiceFeature.VOICE):
        stream = tts.async_create_stream(hass, engine, language, options)
        # Read first: setting a name that has gone would raise nothing.
        if stream.use_file_cache:
            stream.use_file_cache = False
        stream.async_set_message(text)
        return Audio(stream.url, stream.media_source_id, stream.async_stream_result)


@callback
def async_stt_engine(
    hass: HomeAssistant, engine: str
) -> stt.SpeechToTextEntity | stt.Provider | None:
    """Return a speech-to-text engine, if it is there."""
    with _trying(hass, VoiceFeature.TRANSCRIPTION):
        return stt.async_get_speech_to_text_engine(hass, engine)
    return None


async def async_transcribe(
    hass: HomeAssistant,
    engine: str,
    metadata: stt.SpeechMetadata,
    audio: AsyncIterable[bytes],
) -> stt.SpeechResult:
    """Run speech-to-text as a pipeline does, with no stage after it."""
    if (found := async_stt_engine(hass, engine)) is None:
        return stt.SpeechResult(None, stt.SpeechResultState.ERROR)
    with _reaching(hass, VoiceFeature.TRANSCRIPTION):
        if isinstance(found, stt.SpeechToTextEntity):
            result = found.internal_async_process_audio_stream(metadata, audio)
        else:
            result = found.async_process_audio_stream(metadata=metadata, stream=audio)
    return await result


@callback
def async_chosen_pipeline(hass: HomeAssistant, selector: str) -> str | None:
    """Return the option of a satellite's pipeline select, even while it is offline."""
    # It has a state only once it has restored its option.
    state = hass.states.get(selector)
    if state and not state.attributes.get("restored"):
        with _reaching(hass, VoiceFeature.HOST):
            entity = hass.data[select.DATA_COMPONENT].get_entity(selector)
            return entity.current_option if entity else None
    return None


@callback
def async_last_option(hass: HomeAssistant, selector: str) -> str | None:
    """Return a select's option or, if it has yet to load, the one it will restore."""
    with _trying(hass, VoiceFeature.HOST):
        if option := async_chosen_pipeline(hass, selector):
            return option
        stored = restore_state.async_get(hass).async_get_stored_states()
        return next(
            (s.state.state for s in stored if s.state.entity_id == selector), None
        )
    return None


async def async_save_restorable_states(hass: HomeAssistant) -> None:
    """Save the selects' options now, which is otherwise done every quarter hour."""
    with _trying(hass, VoiceFeature.HOST):
        await restore_state.RestoreStateData.async_save_persistent_states(hass)


async def async_choose_pipeline(
    hass: HomeAssistant, selector: str, option: str
) -> None:
    """Set a pipeline select. Its action would skip a device that is offline."""
    with _reaching(hass, VoiceFeature.HOST):
        if entity := hass.data[select.DATA_COMPONENT].get_entity(selector):
            await entity.async_select_option(option)


async def _async_pipeline_store(hass: HomeAssistant) -> Any:
    return (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store


async def async_create_pipeline(
    hass: HomeAssistant, settings: dict[str, Any]
) -> assist_pipeline.Pipeline:
    """Create a pipeline."""
    with _reaching(hass, VoiceFeature.HOST):
        store = await _async_pipeline_store(hass)
        pipeline: assist_pipeline.Pipeline = await store.async_create_item(settings)
        return pipeline


async def async_update_pipeline(
    hass: HomeAssistant, pipeline: assist_pipeline.Pipeline, settings: dict[str, Any]
) -> None:
    """Give a pipeline these settings, unless it has them."""
    with _reaching(hass, VoiceFeature.HOST):
        if any(getattr(pipeline, key) != value for key, value in settings.items()):
            await assist_pipeline.async_update_pipeline(hass, pipeline, **settings)


async def async_load_pipelines(hass: HomeAssistant) -> None:
    """Load the pipelines, which are not there for an entry that never was set up."""
    with _reaching(hass, VoiceFeature.HOST):
        await _async_pipeline_store(hass)


async def async_delete_pipeline(hass: HomeAssistant, pipeline_id: str) -> None:
    """Delete a pipeline, unless it is the only one that the house has."""
    with _reaching(hass, VoiceFeature.HOST):
        store = await _async_pipeline_store(hass)
        if others := [other for other in store.data if other != pipeline_id]:
            if store.async_get_preferred_item() == pipeline_id:
                store.async_set_preferred_item(others[0])
            await store.async_delete_item(pipeline_id)


async def async_watch_pipelines(
    hass: HomeAssistant, on_change: Callable[[], None]
) -> CALLBACK_TYPE:
    """Call back when a pipeline is edited, and return how to stop."""

    async def listener(_changes: object) -> None:
        on_change()

    with _trying(hass, VoiceFeature.HOST):
        store = await _async_pipeline_store(hass)
        stop: CALLBACK_TYPE = store.async_add_change_set_listener(listener)
        return stop
    return lambda: None


@dataclass(frozen=True, slots=True)
class MatchedSentence:
    """What a sentence trigger heard."""

    text: str
    language: str
    context: Context
    satellite: str | None
    agent: str


async def async_attach_sentences(
    hass: HomeAssistant,
    sentences: list[str],
    reply: Callable[[MatchedSentence], Awaitable[str]],
) -> CALLBACK_TYPE | None:
    """Answer these sentences on every assistant, and return how to stop."""

    async def on_match(
        variables: dict[str, Any], _context: Context | None = None
    ) -> Any:
        with _reaching(hass, VoiceFeature.SENTENCES):
            heard = variables["trigger"]["user_input"]
            matched = MatchedSentence(
                heard["text"],
                heard["language"],
                Context(heard["context"]["user_id"]),
                heard["satellite_id"],
                heard["agent_id"],
            )
        speech = await reply(matched)
        with _reaching(hass, VoiceFeature.SENTENCES):
            return script.ScriptRunResult(speech, None, {})

    config = [{CONF_PLATFORM: conversation.DOMAIN, CONF_COMMAND: sentences}]
    with _trying(hass, VoiceFeature.SENTENCES):
        # It gives None, and only logs, when the platform refuses.
        if stop := await trigger.async_initialize_triggers(
            hass, config, on_match, DOMAIN, NAME, LOGGER.log
        ):
            hass.async_create_background_task(
                _async_parse_triggers(hass), "parse sentences"
            )
            return stop
        raise LookupError("The conversation trigger was not attached")
    return None


async def async_is_trigger_sentence(hass: HomeAssistant, text: str) -> bool:
    """Return whether a text is a sentence trigger word for word, and run nothing."""
    with suppress(AttributeError, LookupError, TypeError):
        agent: Any = conversation.async_get_agent(hass)
        if agent._trigger_intents is None:  # noqa: SLF001
            await _async_parse_triggers(hass)
        matches = recognize_all(text, agent._trigger_intents)  # noqa: SLF001
        # With a wildcard, as in "what {anything}", a trigger takes questions too.
        exact = (not match.entities for match in matches)
        return await hass.async_add_executor_job(any, exact)
    return False


async def _async_parse_triggers(hass: HomeAssistant) -> None:
    """Parse the sentence triggers now, in a thread.

    Otherwise the next utterance does it on the event loop. That is slow but right, so
    nothing is lost if this fails.
    """
    with suppress(AttributeError, TypeError):
        agent: Any = conversation.async_get_agent(hass)
        twin = copy(agent)
        # The triggers may change in place meanwhile, and then this work is void.
        twin._trigger_intents_config = deepcopy(agent._trigger_intents_config)  # noqa: SLF001
        await hass.async_add_executor_job(twin._rebuild_trigger_intents)  # noqa: SLF001
        if agent._trigger_intents_config == twin._trigger_intents_config:  # noqa: SLF001
            agent._trigger_intents = twin._trigger_intents  # noqa: SLF001


@contextmanager
def streamed_conversation(
    hass: HomeAssistant, on_delta: Callable[[Any, dict[str, Any]], None]
) -> Iterator[str | None]:
    """Give the id of a new conversation whose reply is passed on as it streams in."""
    with ExitStack() as stack:
        conversation_id = None
        with _trying(hass, VoiceFeature.SHORT_ANSWERS):
            open_session: Any = chat_session.async_get_chat_session
            # Home Assistant 2026.12 wants a context here, and 2026.10 takes none.
            wanted = {"context": None} if _takes_context(open_session) else {}
            session = stack.enter_context(open_session(hass, **wanted))
            stack.enter_context(
                conversation.async_get_chat_log(
                    hass, session, chat_log_delta_listener=on_delta
                )
            )
            conversation_id = session.conversation_id
        yield conversation_id


@cache
def _takes_context(function: Callable[..., object]) -> bool:
    return "context" in signature(function).parameters
