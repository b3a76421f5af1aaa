"""Says lines on media players and notify targets, which report no end."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
import re

from homeassistant.components import media_player, notify
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, callback, split_entity_id
import mutagen
from mutagen import mp3

from . import internals
from .engines import Voice
from .speakers import async_is_notify_action

_LETTERS_A_SECOND = 14
# A digit takes about as long to say as five letters, and a pause as four.
_SLOW_SIGNS = ((re.compile(r"\d"), 5), (re.compile(r"[,;:.!?] "), 4))
# The most that a player is given to begin. On average it takes less.
_START_SECONDS = 1
_USUAL_SHARE_OF_START = 0.75
# What follows the lead line is not worth guessing its end for, if it is shorter.
_WORTH_GUESSING_SECONDS = 0.5

# Plays to the end. It may call back sooner, once the lead line has been heard.
type Playback = Callable[[Callable[[], None]], Awaitable[None]]


def speaking_time(text: str) -> float:
    """Estimate the seconds that a voice takes over a text."""
    slow = sum((letters - 1) * len(s.findall(text)) for s, letters in _SLOW_SIGNS)
    return (len(text) + slow) / _LETTERS_A_SECOND


@dataclass(slots=True)
class SpeakerOutput:
    """A media player or a notify target, and what its calls have shown of it."""

    hass: HomeAssistant
    speaker: str
    # Some return at once, and others when the line is over.
    returns_early: bool = False
    # How much longer than the line its last call took, if calls wait.
    overhead: float = 0

    @callback
    def async_prepare(self, voice: Voice | None, lines: Sequence[str]) -> Playback:
        """Start making the lines into one announcement, and return what plays it."""
        text = " ".join(lines)
        lead_share = speaking_time(lines[0]) / speaking_time(text)
        if voice is None or split_entity_id(self.speaker)[0] == Platform.NOTIFY:
            return partial(self._async_notify, text, lead_share)
        audio = voice.async_synthesize(self.hass, text)
        return partial(self._async_play, text, audio, lead_share)

    async def async_play_sound(self, audio: internals.Audio) -> None:
        """Play a sound to its end, on a media player."""
        await self._async_play("", audio, 1, lambda: None)

    async def _async_notify(
        self, text: str, lead_share: float, on_lead_heard: Callable[[], None]
    ) -> None:
        hass, speaker = self.hass, self.speaker
        action, data = split_entity_id(speaker)[1], {notify.ATTR_MESSAGE: text}
        if not async_is_notify_action(hass, speaker):
            action, data = notify.SERVICE_SEND_MESSAGE, data | {ATTR_ENTITY_ID: speaker}
        await hass.services.async_call(Platform.NOTIFY, action, data, blocking=True)
        await self._async_wait_out(
            hass.loop.time(), speaking_time(text), lead_share, on_lead_heard
        )

    async def _async_play(
        self,
        text: str,
        audio: internals.Audio,
        lead_share: float,
        on_lead_heard: Callable[[], None],
    ) -> None:
        loop = self.hass.loop
        call = self.hass.async_create_background_task(
            self._async_play_media(audio), "play"
        )
        try:
            ready, seconds = await self._async_measure(audio)
            seconds = seconds or speaking_time(text)
            rest = seconds * (1 - lead_share)
            if not self.returns_early and rest > _WORTH_GUESSING_SECONDS:
                lead_end = ready + self.overhead + seconds - rest + _usual_start()
                await asyncio.wait([call], timeout=lead_end - loop.time())
                if not call.done():
                    on_lead_heard()
            returned = await call
        finally:
            call.cancel()
        # A call that is slow to connect can outlast a short line, but not every line.
        self.returns_early |= returned - ready < seconds - _WORTH_GUESSING_SECONDS
        if self.returns_early or seconds < _WORTH_GUESSING_SECONDS:
            begun = max(ready, returned)
            await self._async_wait_out(begun, seconds, lead_share, on_lead_heard)
        else:
            self.overhead = returned - ready - seconds

    async def _async_play_media(self, audio: internals.Audio) -> float:
        """Return the time at which the player's call came back."""
        await self.hass.services.async_call(
            Platform.MEDIA_PLAYER,
            media_player.SERVICE_PLAY_MEDIA,
            {
                ATTR_ENTITY_ID: self.speaker,
                media_player.ATTR_MEDIA_CONTENT_ID: audio.media_id,
                media_player.ATTR_MEDIA_CONTENT_TYPE: media_player.MediaType.MUSIC,
                media_player.ATTR_MEDIA_ANNOUNCE: True,
            },
            blocking=True,
        )
        return self.hass.loop.time()

    async def _async_measure(self, audio: internals.Audio) -> tuple[float, float]:
        """Return the time from which there was audio to play, and its seconds."""
        ready, content = None, bytearray()
        async for chunk in audio.chunks():
            ready = ready or self.hass.loop.time()
            content += chunk
        seconds = await self.hass.async_add_executor_job(_audio_seconds, content)
        return ready or self.hass.loop.time(), seconds

    async def _async_wait_out(
        self,
        begun: float,
        seconds: float,
        lead_share: float,
        on_lead_heard: Callable[[], None],
    ) -> None:
        now = self.hass.loop.time
        await asyncio.sleep(begun + _usual_start() + seconds * lead_share - now())
        on_lead_heard()
        await asyncio.sleep(begun + _START_SECONDS + seconds - now())


def _usual_start() -> float:
    return _START_SECONDS * _USUAL_SHARE_OF_START


def _audio_seconds(content: bytearray) -> float:
    audio = BytesIO(content)
    if (file := mutagen.File(audio)) is None:
        return 0
    if not isinstance(file.info, mp3.MPEGInfo):
        return float(file.info.length)
    # An MP3 that was made as a stream states no length, so its frames are added up.
    seconds = 0.0
    audio.seek(file.info.frame_offset)
    with suppress(mp3.HeaderNotFoundError):
        while frame := mp3.MPEGFrame(audio):  # type: ignore[no-untyped-call]
            seconds += 8 * (audio.tell() - frame.frame_offset) / frame.bitrate
    return seconds
