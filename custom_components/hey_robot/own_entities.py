"""Finds the integration's own entities, whatever they have been renamed to."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN


@callback
def async_own_entity_id(hass: HomeAssistant, platform: Platform, key: str) -> str:
    """Return an entity's id or, before it is registered, the id that it will get."""
    registered = er.async_get(hass).async_get_entity_id(platform, DOMAIN, key)
    return registered or f"{platform}.{DOMAIN}_{key}"
