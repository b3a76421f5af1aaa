"""The short sounds that mark a game's moments."""

from collections.abc import AsyncIterator, Sequence
from enum import StrEnum
from pathlib import Path

from homeassistant.components.http import StaticPathConfig
from homeassistant.components.media_player import async_process_play_media_url
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..game import Event, EventKind
from .internals import Audio

_FOLDER = Path(__file__).parents[1] / "sounds"
_URL = f"/{DOMAIN}/sounds"


class Sound(StrEnum):
    """Each is a file, made by scripts/build_sounds.py."""

    COIN = "coin"
    CAPTURE = "capture"
    MISS = "miss"
    FOUL = "foul"
    LAST_SECONDS = "last_seconds"
    WIN = "win"

    @property
    def path(self) -> str:
        """Where a screen fetches it."""
        return f"{_URL}/{self}.mp3"

    def read(self) -> bytes:
        """Return the file. This blocks."""
        return (_FOLDER / f"{self}.mp3").read_bytes()


_SOUNDS = {
    EventKind.GAME_STARTED: Sound.COIN,
    EventKind.CAPTURED: Sound.CAPTURE,
    EventKind.MISSED: Sound.MISS,
    EventKind.TIMED_OUT: Sound.MISS,
    EventKind.FOUL: Sound.FOUL,
}


def sound_of(events: Sequence[Event]) -> Sound | None:
    """Return the one sound for all that a move has brought about."""
    first = events[0]
    if events[-1].kind is EventKind.GAME_FINISHED and not first.resets_board:
        return Sound.WIN
    return Sound.CAPTURE if first.is_capture else _SOUNDS.get(first.kind)


async def async_serve_sounds(hass: HomeAssistant) -> None:
    """Serve the files. Their names outlast an update, so none is cached for long."""
    await hass.http.async_register_static_paths(
        [StaticPathConfig(_URL, str(_FOLDER), cache_headers=False)]
    )


@callback
def async_sound_audio(hass: HomeAssistant, sound: Sound) -> Audio:
    """Return a sound as a speaker takes it."""

    async def chunks() -> AsyncIterator[bytes]:
        yield await hass.async_add_executor_job(sound.read)

    url = async_process_play_media_url(hass, sound.path)
    return Audio(url, url, chunks)
