"""Stand-ins for a household's robots, voice and speakers."""

import asyncio
from collections import deque
import io
import re
import wave

from homeassistant.components import (
    ai_task,
    assist_satellite,
    conversation,
    media_player,
    media_source,
    notify,
    stt,
    tts,
)
from homeassistant.components.assist_pipeline import AssistPipelineSelect
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.helpers.device_registry import DeviceInfo

LANGUAGES = ["en-US", "de-DE"]


class Named:
    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name


class Scripted(Named):
    """Gives the scripted replies: text, an exception, or a future of either."""

    def __init__(self, name):
        super().__init__(name)
        self.replies = deque()
        self.requests = []

    async def reply(self, request):
        self.requests.append(request)
        reply = self.replies.popleft() if self.replies else "I have no idea."
        if isinstance(reply, asyncio.Future):
            reply = await reply
        if isinstance(reply, Exception):
            raise reply
        return reply


class Agent(Scripted, conversation.ConversationEntity):
    """Streams its reply word by word, counting the words."""

    supported_languages = "*"
    words_streamed = 0

    async def _async_handle_message(self, user_input, chat_log):
        async def deltas():
            yield {"role": "assistant"}
            for word in (await self.reply(user_input)).split(" "):
                self.words_streamed += 1
                yield {"content": f"{word} "}
                await asyncio.sleep(0)

        async for _ in chat_log.async_add_delta_content_stream(
            self.entity_id, deltas()
        ):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)


class Task(Scripted, ai_task.AITaskEntity):
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

    async def _async_generate_data(self, task, chat_log):
        return ai_task.GenDataTaskResult(
            chat_log.conversation_id, await self.reply(task)
        )


class Voice(Named, tts.TextToSpeechEntity):
    """Its "audio" is a very short WAV file whose samples are the text."""

    _attr_default_language = LANGUAGES[0]
    _attr_supported_languages = LANGUAGES
    _attr_supported_options = (tts.ATTR_VOICE, tts.ATTR_PREFERRED_FORMAT)

    async def async_get_tts_audio(self, message, language, options):
        self.language = language
        with wave.open(audio := io.BytesIO(), "wb") as file:
            file.setparams((1, 1, 48000, 0, "NONE", ""))
            file.writeframes(message.encode())
        # Claiming the wanted format spares the tests a conversion.
        return options.get(tts.ATTR_PREFERRED_FORMAT, "mp3"), audio.getvalue()


class Ears(Named, stt.SpeechToTextEntity):
    """Takes the audio's bytes for the text."""

    supported_languages = LANGUAGES
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)

    @property
    def audio_processing(self):
        return stt.SpeechAudioProcessing(False, False, False)

    async def async_process_audio_stream(self, metadata, stream):
        text = b"".join([chunk async for chunk in stream]).decode().strip()
        state = stt.SpeechResultState
        return stt.SpeechResult(text, state.ERROR if text == "error" else state.SUCCESS)


class Speaker(Named):
    """Keeps what it said. While `free` is cleared, a line does not end."""

    def __init__(self, name):
        super().__init__(name)
        self.said = []
        # Each sound's name, with the number of lines that came before it.
        self.sounds = []
        self.free = asyncio.Event()
        self.free.set()

    async def play(self, media_id):
        if sound := re.search(r"/hey_robot/sounds/(\w+)\.mp3", media_id):
            self.sounds.append((sound[1], len(self.said)))
            return
        if not media_source.is_media_source_id(media_id):
            self.said.append("(chime)")
            return
        media = await media_source.async_resolve_media(self.hass, media_id, None)
        stream = tts.async_get_stream(self.hass, media.url.rpartition("/")[2])
        audio = b"".join([chunk async for chunk in stream.async_stream_result()])
        with wave.open(io.BytesIO(audio)) as file:
            self.said.append(file.readframes(file.getnframes()).decode())
        await self.free.wait()


class Player(Speaker, media_player.MediaPlayerEntity):
    _attr_supported_features = (
        MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.MEDIA_ANNOUNCE
    )

    async def async_play_media(self, media_type, media_id, **kwargs):
        assert kwargs["announce"]
        await self.play(media_id)


class Echo(Speaker, notify.NotifyEntity):
    async def async_send_message(self, message, title=None):
        self.said.append(message)


class Selector(AssistPipelineSelect):
    def set_online(self, online):
        self._attr_available = online
        self.async_write_ha_state()


class Satellite(Speaker, assist_satellite.AssistSatelliteEntity):
    """Whatever is in `replies` is said to it when it is asked to listen."""

    _attr_supported_features = (
        AssistSatelliteEntityFeature.ANNOUNCE
        | AssistSatelliteEntityFeature.START_CONVERSATION
    )

    def __init__(self, name):
        super().__init__(name)
        self.replies = asyncio.Queue()
        self.events = []
        self.selectors = []
        self.times_opened = 0
        self.entity_id = f"assist_satellite.{name.lower()}"
        self._attr_device_info = DeviceInfo(identifiers={("fake", name)}, name=name)

    def add_wake_word(self, hass):
        """Return a new pipeline select on the satellite's device."""
        selector = Selector(hass, "fake", self.unique_id, len(self.selectors))
        selector._attr_device_info = self.device_info  # noqa: SLF001
        self.selectors.append(selector)
        return selector

    @property
    def pipeline_entity_id(self):
        return self.selectors[0].entity_id if self.selectors else None

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def on_pipeline_event(self, event):
        self.events.append(event)

    async def async_announce(self, announcement):
        await self.play(announcement.original_media_id)

    async def async_start_conversation(self, start_announcement):
        await self.async_announce(start_announcement)
        self.times_opened += 1
        if self._ask_question_future or not self.replies.empty():
            self.platform.config_entry.async_create_background_task(
                self.hass, self.hear(self.replies.get()), "reply", eager_start=False
            )

    async def hear(self, speech):
        """Run the satellite's pipeline on text, or an awaitable that gives it."""

        async def audio():
            text = speech if isinstance(speech, str) else await speech
            # The pipeline passes on whole chunks only.
            yield text.encode().ljust(1280)

        await self.async_accept_pipeline_from_satellite(audio())
