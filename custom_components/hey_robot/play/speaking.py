"""Commands that speak or transcribe, and leave the game as it is."""

from collections.abc import Sequence
from typing import Any

from ..caller import Caller
from ..coordinator import GameCoordinator
from ..game import RefusedError
from ..speakable import spoken_text
from ..voice import (
    Rank,
    Screens,
    async_check_speakers,
    async_speech_engine,
    async_transcribe,
    score_line,
)
from .settings import async_default_language


async def async_announce(
    coordinator: GameCoordinator,
    _caller: Caller,
    message: str | None = None,
    speakers: Sequence[str] | None = None,
) -> None:
    """Say a message or the score, once any answer under way has been heard."""
    narrator, game = coordinator.narrator, coordinator.table.game
    language = game.settings.language if game else async_default_language(coordinator)
    async_check_speakers(coordinator.hass, speakers or ())
    phrases = await narrator.async_phrases(language)
    if not (line := spoken_text(message or score_line(phrases, game))):
        raise RefusedError("blank", field="message")
    usual = narrator.speakers(game) if game else coordinator.options.speakers
    # A message may be about the house, and so is never for guests.
    screens = Screens.LOGGED_IN if message else Screens.ALL
    narrator.queue.async_say(
        [line],
        speakers or usual,
        language,
        Rank.ANNOUNCEMENT,
        Screens.NONE if speakers else screens,
    )


async def async_say_again(coordinator: GameCoordinator, _caller: Caller) -> None:
    """Repeat the last thing said."""
    coordinator.narrator.async_say_again(coordinator.table.require_game())


async def async_get_speech(
    coordinator: GameCoordinator, _caller: Caller, line: int
) -> dict[str, Any]:
    """Return where a screen can fetch a line in the pipeline's voice."""
    return {"url": coordinator.narrator.queue.async_audio_url(line)}


async def async_transcribe_audio(
    coordinator: GameCoordinator, _caller: Caller, audio: bytes
) -> dict[str, Any]:
    """Return what a screen's microphone heard; nothing for silence and noise."""
    language = coordinator.table.require_game().settings.language
    engine = async_speech_engine(coordinator.hass, coordinator.options, language)
    if engine is None:
        raise RefusedError("no_speech_to_text", language=language)
    heard = await async_transcribe(coordinator.hass, engine, audio)
    phrases = await coordinator.narrator.async_phrases(language)
    return {"text": "" if phrases.is_noise(heard) else heard}
