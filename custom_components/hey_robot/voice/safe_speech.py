"""The last check on all that the game says aloud: no markup, and no command."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback

from ..options import Options
from ..speakable import final_wake_phrase, spoken_text, without_wake_phrases
from . import internals


@callback
def async_safe_speech(hass: HomeAssistant, options: Options, text: str) -> str:
    """Return text that can be spoken."""
    return without_wake_phrases(spoken_text(text), _wake_phrases(hass, options))


@callback
def async_safe_answer(
    hass: HomeAssistant, options: Options, answer: str, card: str
) -> str:
    """Return a robot's spoken text with no wake phrase, unless it ends on the card."""
    return without_wake_phrases(answer, _wake_phrases(hass, options), card)


@callback
def async_safe_lines(
    hass: HomeAssistant,
    options: Options,
    lines: Iterable[str],
    *,
    answer: str | None = None,
) -> list[str]:
    """Return lines that can be spoken one after another.

    An `answer` has been judged, so it stays as it is. It leads, unless it ends with a
    wake phrase.
    """
    own = _wake_phrases(hass, options)
    safe = [without_wake_phrases(spoken_text(line), own) for line in lines]
    if answer:
        safe.insert(len(safe) if final_wake_phrase(answer, own) else 0, answer)
    return [line for line in safe if line]


def _wake_phrases(hass: HomeAssistant, options: Options) -> set[str]:
    return {options.wake_phrase, *internals.async_wake_words(hass)}
