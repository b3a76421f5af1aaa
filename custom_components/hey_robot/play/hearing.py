"""Opens a satellite's microphone for the question under way."""

from ..coordinator import Attempt, GameCoordinator
from ..game import Game
from ..voice import async_listen, async_voice


async def async_hear(
    coordinator: GameCoordinator,
    game: Game,
    attempt: Attempt,
    satellite: str,
    prompt: str,
) -> str | None:
    """Return what was said, or None for silence and noise."""
    hass, narrator, language = (
        coordinator.hass,
        coordinator.narrator,
        game.settings.language,
    )
    phrases = await narrator.async_phrases(language)
    listening = hass.async_create_background_task(
        async_listen(
            hass,
            narrator.queue,
            satellite,
            # The card alone will do in a language that the host does not speak.
            phrases.say(prompt, word=attempt.word) or attempt.word,
            async_voice(hass, coordinator.options, language),
            attempt.dropped,
        ),
        "hey_robot listen",
    )
    heard = await attempt.async_unless_dropped(listening)
    return None if phrases.is_noise(heard) else heard
