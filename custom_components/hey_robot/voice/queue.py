"""One queue for each speaker: no overlap, no stale lines, no waiting for ever."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import cache, partial
from secrets import randbits

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback, split_entity_id

from ..const import LOGGER
from ..game import RefusedError
from ..options import Options
from .engines import Voice, async_voice
from .floor import STALE_SECONDS, Floors
from .outputs import async_prepare, async_usable_speakers, speaking_time

# Beyond the time that the words take: for a slow voice, and a slow speaker.
GRACE_SECONDS = 8


class Screens(Enum):
    """Which screens are given a line to say."""

    ALL = auto()
    LOGGED_IN = auto()
    NONE = auto()


class Rank(IntEnum):
    """What a line is, which decides what makes it stale."""

    COMMENT = 1
    ANSWER = 2
    ANNOUNCEMENT = 3


@dataclass(frozen=True, slots=True)
class Line:
    """Something for the screens to say."""

    id: int
    text: str
    language: str
    voiced: bool


@dataclass(eq=False, slots=True)
class _Utterance:
    rank: Rank
    voice: Voice | None
    # Resolves to whether the lead line was heard, as soon as that is known.
    heard: asyncio.Future[bool]
    speakers_left: int
    fresh_lines: int
    # The answers that must be heard first, on whichever speaker.
    after: list[asyncio.Future[bool]]
    tasks: dict[str, asyncio.Task[None]] = field(default_factory=dict)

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
        to_screens: Callable[[Line, Screens], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._options = options
        self._to_screens = to_screens
        self.floors = Floors(hass)
        self._utterances: set[_Utterance] = set()
        self._failing: set[str] = set()
        self._recent = deque[Line](maxlen=8)

    @callback
    def async_screens_speak(self, speakers: Iterable[str], language: str) -> bool:
        """Return whether the screens are, or are among, the game's speakers."""
        return self._options.screens_speak or not self.async_working(speakers, language)

    @callback
    def async_working(self, speakers: Iterable[str], language: str) -> list[str]:
        """Return the speakers that can speak the language, and did the last time."""
        voice = async_voice(self._hass, self._options, language)
        usable = async_usable_speakers(self._hass, speakers, voice)
        return [speaker for speaker in usable if speaker not in self._failing]

    @callback
    def async_say(
        self,
        lines: Sequence[str],
        speakers: Iterable[str],
        language: str,
        rank: Rank,
        screens: Screens = Screens.ALL,
    ) -> asyncio.Future[bool]:
        """Queue a lead line and any that follow it.

        The future tells whether the lead line was heard, and always does so in time.
        """
        if rank is not Rank.ANNOUNCEMENT:
            self.async_drop(rank)
        voice = async_voice(self._hass, self._options, language)
        # Only a screen that was given the line can name it.
        line = Line(randbits(48), " ".join(lines), language, voice is not None)
        if screens is not Screens.NONE:
            self._recent.append(line)
            self._to_screens(line, screens)

        usable = async_usable_speakers(self._hass, speakers, voice)
        loop = self._hass.loop
        answers = [
            earlier.heard
            for earlier in self._utterances
            if rank is Rank.ANNOUNCEMENT and earlier.rank is Rank.ANSWER
        ]
        utterance = _Utterance(
            rank, voice, loop.create_future(), len(usable), len(lines), answers
        )
        if not usable:
            utterance.settle(False)
            return utterance.heard
        # Lines that are already under way come first.
        patience = GRACE_SECONDS * (2 if self._utterances else 1)
        deadline = loop.call_later(
            patience + speaking_time(line.text), utterance.settle, False
        )
        utterance.heard.add_done_callback(lambda _: deadline.cancel())
        self._utterances.add(utterance)
        utterance.tasks = {
            speaker: self._entry.async_create_background_task(
                self._hass, self._async_speak(speaker, lines, utterance), "speak"
            )
            for speaker in usable
        }
        return utterance.heard

    @callback
    def async_drop(self, up_to: Rank) -> None:
        """Make the waiting lines up to a rank stale. One that has begun is finished."""
        for utterance in self._utterances:
            if utterance.rank <= up_to:
                utterance.fresh_lines = 0
            elif utterance.rank is Rank.ANSWER:
                # What follows an answer is only a comment on it.
                utterance.fresh_lines = min(utterance.fresh_lines, 1)

    @callback
    def async_withdraw(self, heard: asyncio.Future[bool]) -> None:
        """Make one waiting line stale, named by what `async_say` returned for it."""
        for utterance in self._utterances:
            if utterance.heard is heard:
                utterance.fresh_lines = 0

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
            for utterance in self._utterances
            for speaker, task in utterance.tasks.items()
            if speaker not in self._failing
        ]:
            await asyncio.wait(tasks, timeout=STALE_SECONDS)

    async def _async_speak(
        self, speaker: str, lines: Sequence[str], utterance: _Utterance
    ) -> None:
        try:
            await self._async_play(speaker, lines, utterance)
        except Exception as err:  # noqa: BLE001 - No speaker may hold up play.
            if speaker not in self._failing:
                LOGGER.warning("%s did not speak: %r", speaker, err)
            self._failing.add(speaker)
        else:
            self._failing.discard(speaker)
        finally:
            utterance.speakers_left -= 1
            if not utterance.speakers_left:
                utterance.settle(False)
                self._utterances.discard(utterance)

    async def _async_play(
        self, speaker: str, lines: Sequence[str], utterance: _Utterance
    ) -> None:
        # Satellites get the lead line alone, so that it starts sooner. Other players
        # get one announcement, since each interrupts their music.
        is_satellite = split_entity_id(speaker)[0] == Platform.ASSIST_SATELLITE
        size = 1 if is_satellite else len(lines)
        prepare = cache(partial(async_prepare, self._hass, speaker, utterance.voice))

        def fresh_text(start: int) -> str:
            return " ".join(lines[: utterance.fresh_lines][start : start + size])

        # The first audio is made while the speaker may still be busy.
        prepare(fresh_text(0))
        if utterance.after:
            await asyncio.wait(utterance.after)
        async with self.floors.async_take(speaker):
            for start in range(0, len(lines), size):
                if not (text := fresh_text(start)):
                    return
                async with asyncio.timeout(GRACE_SECONDS + 2 * speaking_time(text)):
                    await prepare(text)()
                utterance.settle(True)
