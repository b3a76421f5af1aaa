"""Commands that speak or transcribe, and leave the game as it is."""

from collections.abc import Sequence
from typing import Any

from ..caller import Caller
from ..game import RefusedError
from ..speakable import spoken_text
from ..voice import Rank, Screens, Speech, async_check_speakers, score_line
from .context import Outcome, PlayContext
from .settings import async_default_language


async def async_announce(
    context: PlayContext,
    _caller: Caller,
    message: str | None = None,
    speakers: Sequence[str] | None = None,
    unless_said: bool = False,
    wait: bool = False,
) -> None:
    """Say a message or the score, once any answer under way has been heard."""
    game = context.coordinator.game
    language = game.settings.language if game else async_default_language(context)
    async_check_speakers(context.hass, speakers or ())
    line = spoken_text(message or score_line(context.phrasebooks[language], game))
    if not line:
        raise RefusedError("blank", field="message")
    usual = context.roster.speakers(game.settings) if game else context.options.speakers
    said = unless_said and context.narrator.has_just_said(line)
    # A message may be about the house, and so is never for guests.
    screens = Screens.LOGGED_IN if message else Screens.ALL
    context.queue.async_say(
        Speech(
            [line],
            set(speakers or usual) - set(usual if said else ()),
            language,
            Rank.ANNOUNCEMENT,
            Screens.NONE if speakers or said else screens,
        )
    )
    if wait:
        await context.queue.async_wait_until_quiet()


async def async_say_again(context: PlayContext, _caller: Caller) -> Outcome:
    """Repeat the last thing said or, after a restart, the last answer."""
    game = context.coordinator.checkpoint.require_game()
    if not (speech := context.narrator.repeat(game)):
        raise RefusedError("nothing_to_repeat")
    return Outcome(speech=speech)


async def async_get_speech(
    context: PlayContext, _caller: Caller, line: int
) -> dict[str, Any]:
    """Return where a screen can fetch a line in the pipeline's voice."""
    return {"url": context.queue.async_audio_url(line)}


async def async_transcribe_audio(
    context: PlayContext, _caller: Caller, audio: bytes
) -> dict[str, Any]:
    """Return what a screen's microphone heard; nothing for silence and noise."""
    language = context.coordinator.checkpoint.require_game().settings.language
    heard = await context.microphones.async_transcribe(audio, language)
    return {"text": "" if context.phrasebooks[language].is_noise(heard) else heard}
