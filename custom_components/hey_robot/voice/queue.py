"""One queue for each speaker: no overlap, no stale lines, no waiting for ever."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from secrets import randbits

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.json import json_bytes

from ..const import LOGGER
from ..game import RefusedError
from ..options import Options
from ..signals import SIGNAL_LOGGED_IN_SCREENS, SIGNAL_SCREENS, SIGNAL_SPOKEN
from ..speakable import spoken_text
from . import internals
from .device_locks import STALE_SECONDS, DeviceLocks
from .engines import Voice, async_voice
from .outputs import Playback, SpeakerOutput, speaking_time
from .safe_speech import async_safe_lines
from .sounds import Sound, async_sound_audio
from .speakers import async_usable_speakers
from .speech import Rank, Screens, Speech

# Beyond the time that the words take: for a slow voice, and a slow speaker.
GRACE_SECONDS = 8
_SOUND_SECONDS = 5

_SIGNALS = {Screens.ALL: SIGNAL_SCREENS, Screens.LOGGED_IN: SIGNAL_LOGGED_IN_SCREENS}


@dataclass(frozen=True, slots=True)
class Line:
    """Something for the screens to say."""

    id: int
    text: str
    language: str
    voiced: bool
    # Where to fetch a sound that comes before the text.
    sound: str | None


@dataclass(eq=False, slots=True)
class _Queued:
    rank: Rank
    voice: Voice | None
    # Resolves to whether the lead line was heard, as soon as that is known.
    heard: asyncio.Future[bool]
    speakers_left: int
    fresh_lines: int
    # The answers that must be heard first, on whichever speaker.
    after: list[asyncio.Future[bool]]
    # None once it is stale.
    sound: Sound | None
    tasks: dict[str, asyncio.Task[None]] = field(default_factory=dict)
    # For a satellite, whether to open its microphone after the last line.
    listens: dict[str, Callable[[], bool]] = field(default_factory=dict)

    def keep(self, lines: int) -> None:
        self.fresh_lines, self.sound = min(self.fresh_lines, lines), None

    def settle(self, heard: bool) -> None:
        if not self.heard.done():
            self.heard.set_result(heard)


class SpeechQueue:
    """Says lines on speakers and screens. Nothing that calls it has to wait."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        options: Options,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._options = options
        self.device_locks = DeviceLocks(hass)
        self._queued: list[_Queued] = []
        self._failing: set[str] = set()
        self._output = cache(partial(SpeakerOutput, hass))
        self._recent = deque[Line](maxlen=8)

    @callback
    def async_screens_speak(self, speakers: Collection[str], language: str) -> bool:
        """Return whether the screens are, or are among, the game's speakers."""
        return self._options.screens_speak or not self.async_working(speakers, language)

    @callback
    def async_working(self, speakers: Collection[str], language: str) -> list[str]:
        """Return the speakers that can speak the language, and did the last time."""
        if not speakers:
            return []
        voice = async_voice(self._hass, self._options, language)
        usable = async_usable_speakers(self._hass, speakers, voice)
        return [speaker for speaker in usable if speaker not in self._failing]

    @callback
    def async_say(self, speech: Speech) -> asyncio.Future[bool]:
        """Queue some speech. The future tells, in time, if its lead line was heard."""
        rank, lines = speech.rank, self._safe_lines(speech)
        if rank is not Rank.ANNOUNCEMENT:
            self.async_drop(rank)
        voice = async_voice(self._hass, self._options, speech.language)
        sound = speech.sound
        cue = _lines_before_sound(rank) if sound else 0
        self._to_screens(speech, lines[:cue], voice, None)
        self._to_screens(speech, lines[cue:], voice, sound)

        usable = async_usable_speakers(
            self._hass, speech.speakers if lines or sound else (), voice
        )
        loop = self._hass.loop
        answers = [
            earlier.heard
            for earlier in self._queued
            if rank is Rank.ANNOUNCEMENT and earlier.rank is Rank.ANSWER
        ]
        queued = _Queued(
            rank, voice, loop.create_future(), len(usable), len(lines), answers, sound
        )
        queued.listens.update(speech.then_listen)
        if not usable:
            queued.settle(False)
            return queued.heard
        # Lines that are already under way come first.
        patience = GRACE_SECONDS * (2 if self._queued else 1)
        deadline = loop.call_later(
            patience + speaking_time(" ".join(lines)), queued.settle, False
        )
        queued.heard.add_done_callback(lambda _: deadline.cancel())
        self._queued.append(queued)
        queued.tasks = {
            speaker: self._entry.async_create_background_task(
                self._hass, self._async_speak(speaker, lines, queued), "speak"
            )
            for speaker in usable
        }
        return queued.heard

    @callback
    def async_listen_afterwards(
        self, satellite: str, still_wanted: Callable[[], bool]
    ) -> None:
        """Have a satellite open its microphone after the last line queued for it."""
        for queued in reversed(self._queued):
            if satellite in queued.tasks and queued.fresh_lines:
                queued.listens[satellite] = still_wanted
                return

    @callback
    def async_drop(self, up_to: Rank) -> None:
        """Make the waiting lines up to a rank stale. One that has begun is finished."""
        for queued in self._queued:
            if queued.rank <= up_to:
                queued.keep(0)
            elif queued.rank is Rank.ANSWER:
                # What follows an answer is only a comment on it.
                queued.keep(1)

    @callback
    def async_withdraw(self, heard: asyncio.Future[bool]) -> None:
        """Make one waiting line stale, named by what `async_say` returned for it."""
        for queued in self._queued:
            if queued.heard is heard:
                queued.keep(0)

    @callback
    def async_audio_url(self, line_id: int) -> str:
        """Return where a screen can fetch a recent line in the pipeline's voice."""
        for line in self._recent:
            if line.id == line_id and (
                voice := async_voice(self._hass, self._options, line.language)
            ):
                return voice.async_synthesize(self._hass, line.text).url
        raise RefusedError("unknown_line")

    async def async_wait_until_quiet(self) -> None:
        """Wait for the lines queued so far, on speakers that are working."""
        if tasks := [
            task
            for queued in self._queued
            for speaker, task in queued.tasks.items()
            if speaker not in self._failing
        ]:
            await asyncio.wait(tasks, timeout=STALE_SECONDS)

    def _to_screens(
        self,
        speech: Speech,
        lines: Sequence[str],
        voice: Voice | None,
        sound: Sound | None,
    ) -> None:
        if (lines or sound) and (signal := _SIGNALS.get(speech.screens)):
            voiced, path = bool(voice and lines), sound.path if sound else None
            # Only a screen that was given the line can name it.
            line = Line(randbits(48), " ".join(lines), speech.language, voiced, path)
            self._recent.append(line)
            async_dispatcher_send(self._hass, signal, json_bytes({"say": line}))

    def _safe_lines(self, speech: Speech) -> list[str]:
        make_safe = partial(async_safe_lines, self._hass, self._options)
        if speech.wake_phrase:
            return [
                spoken_text(
                    " ".join([f"{speech.wake_phrase},", *make_safe(speech.lines)])
                )
            ]
        if speech.rank is Rank.ANSWER:
            return make_safe(speech.lines[1:], answer=speech.lines[0])
        return make_safe(speech.lines)

    async def _async_speak(
        self, speaker: str, lines: Sequence[str], queued: _Queued
    ) -> None:
        try:
            await self._async_play(speaker, lines, queued)
        except Exception as err:  # noqa: BLE001 - No speaker may hold up play.
            if speaker not in self._failing:
                LOGGER.warning("%s did not speak: %r", speaker, err)
            self._failing.add(speaker)
        else:
            self._failing.discard(speaker)
        finally:
            queued.speakers_left -= 1
            if not queued.speakers_left:
                queued.settle(False)
                self._queued.remove(queued)
            async_dispatcher_send(self._hass, SIGNAL_SPOKEN, speaker)

    async def _async_play(
        self, speaker: str, lines: Sequence[str], queued: _Queued
    ) -> None:
        is_satellite = split_entity_id(speaker)[0] == Platform.ASSIST_SATELLITE
        can_sound = queued.sound and split_entity_id(speaker)[0] != Platform.NOTIFY
        cue = _lines_before_sound(queued.rank) if can_sound else None
        # Satellites get the lead line alone, so that it starts sooner. Other players
        # get as few announcements as may be, since each interrupts their music.
        size = 1 if is_satellite or cue else max(len(lines), 1)

        @cache
        def prepare(part: tuple[str, ...]) -> Playback:
            return self._prepare(speaker, queued, part, is_last=part[-1] == lines[-1])

        def fresh_part(start: int) -> tuple[str, ...]:
            return tuple(lines[: queued.fresh_lines][start : start + size])

        def prepare_ahead(start: int) -> None:
            if part := fresh_part(start):
                prepare(part)

        # The first audio is made while the speaker may still be busy.
        prepare_ahead(0)
        if queued.after:
            await asyncio.wait(queued.after)
        async with self.device_locks.async_hold(speaker):
            # One step further than the lines, for a sound that none follows.
            for start in range(0, len(lines) + 1, size):
                if start == cue:
                    prepare_ahead(start)
                    await self._async_sound(speaker, queued)
                if not (part := fresh_part(start)):
                    return
                seconds = GRACE_SECONDS + 2 * speaking_time(" ".join(part))
                async with asyncio.timeout(seconds):
                    await prepare(part)(partial(queued.settle, True))
                queued.settle(True)

    def _prepare(
        self, speaker: str, queued: _Queued, part: Sequence[str], *, is_last: bool
    ) -> Playback:
        """Start making the audio of some lines, and return what plays it."""
        if split_entity_id(speaker)[0] != Platform.ASSIST_SATELLITE or not queued.voice:
            return self._output(speaker).async_prepare(queued.voice, part)
        hass, (text,) = self._hass, part
        audio_format = internals.async_audio_format(hass, speaker)
        audio = queued.voice.async_synthesize(hass, text, audio_format)

        def then_listen() -> bool:
            wanted = queued.listens.get(speaker)
            return wanted is not None and is_last and wanted()

        return lambda _on_lead_heard: internals.async_announce(
            hass, speaker, text, audio.media_id, then_listen=then_listen()
        )

    async def _async_sound(self, speaker: str, queued: _Queued) -> None:
        # An answer that nothing follows may have left the microphone open.
        listening = speaker in queued.listens and queued.rank is Rank.ANSWER
        if queued.sound is None or (listening and queued.fresh_lines == 1):
            return
        try:
            audio = async_sound_audio(self._hass, queued.sound)
            async with asyncio.timeout(_SOUND_SECONDS):
                if split_entity_id(speaker)[0] == Platform.ASSIST_SATELLITE:
                    await internals.async_announce(
                        self._hass, speaker, "", audio.media_id, then_listen=False
                    )
                else:
                    await self._output(speaker).async_play_sound(audio)
        except Exception as err:  # noqa: BLE001 - It may still be able to speak.
            LOGGER.debug("%s played no sound: %r", speaker, err)


def _lines_before_sound(rank: Rank) -> int:
    return 1 if rank is Rank.ANSWER else 0
