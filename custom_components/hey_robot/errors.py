"""Where refusals and failures become Home Assistant's translated errors."""

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_translations

from .const import DOMAIN
from .game import RefusedError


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


async def async_explain(
    hass: HomeAssistant, error: HomeAssistantError, language: str
) -> str:
    """Return one of our errors as a sentence in the given language."""
    messages = await async_get_translations(hass, language, "exceptions", {DOMAIN})
    key = f"component.{DOMAIN}.exceptions.{error.translation_key}.message"
    return messages[key].format_map(error.translation_placeholders or {})
