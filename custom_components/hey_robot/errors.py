"""Where refusals and failures become Home Assistant's translated errors."""

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_translations

from .const import DOMAIN
from .game import RefusedError

# The fields that a player fills in, which an error names in their language.
_FIELD_LABELS = {
    "answer": "field_answer",
    "name": "field_name",
    "players": "field_players",
    "question": "field_question",
}


def refusal(error: RefusedError) -> ServiceValidationError:
    """Return the error for a caller's mistake."""
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=error.key,
        translation_placeholders=error.details,
    )


def failure(key: str, **details: object) -> HomeAssistantError:
    """Return the error for something outside that went wrong."""
    return HomeAssistantError(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={name: str(value) for name, value in details.items()},
    )


async def async_message(
    hass: HomeAssistant, language: str, key: str, /, **details: str
) -> str:
    """Return a sentence from the translations, where no front end can look it up."""
    messages = await async_get_translations(hass, language, "exceptions", {DOMAIN})
    return messages[f"component.{DOMAIN}.exceptions.{key}.message"].format_map(details)


async def async_explain(
    hass: HomeAssistant, error: HomeAssistantError, language: str
) -> str:
    """Return one of our errors as a sentence in the given language."""
    details = dict(error.translation_placeholders or {})
    if label := _FIELD_LABELS.get(details.get("field", "")):
        details["field"] = await async_message(hass, language, label)
    return await async_message(hass, language, str(error.translation_key), **details)
