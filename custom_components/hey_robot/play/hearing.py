"""Opens a satellite's microphone for the question under way."""

from ..coordinator import Attempt, GameCoordinator, Status
from ..game import Game
from ..voice import Cue, async_voice


async def async_hear(
    coordinator: GameCoordinator, game: Game, attempt: Attempt, satellite: str
) -> str | None:
    """Return what was said, or None for silence and noise."""
    narrator, language = coordinator.narrator, game.settings.language
    phrases = await narrator.async_phrases(language)
    # The speaker in the room does not wait for a prompt to end.
    prompt = None
    if attempt.status is Status.LISTENING:
        # The card alone will do in a language that the host does not speak.
        prompt = phrases.say("listen", word=attempt.word) or attempt.word
    voice = async_voice(coordinator.hass, coordinator.options, language)
    listening = narrator.microphones.async_listen(
        satellite, Cue(prompt, voice, attempt.dropped)
    )
    heard = await attempt.async_unless_dropped(listening)
    return None if phrases.is_noise(heard) else heard
