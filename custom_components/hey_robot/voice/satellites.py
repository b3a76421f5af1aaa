"""A satellite's device, and the selects that choose its pipeline."""

from homeassistant.components import assist_pipeline
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from . import internals

# The first wake word's select, and those of any others.
_SELECTOR_KEYS = ("pipeline", "pipeline_n")


@callback
def async_device_entities(
    hass: HomeAssistant, entity_id: str, domain: Platform
) -> list[er.RegistryEntry]:
    """Return the enabled entities of a domain on the same device as this one."""
    registry = er.async_get(hass)
    if (entry := registry.async_get(entity_id)) is None or entry.device_id is None:
        return []
    siblings = er.async_entries_for_device(registry, entry.device_id)
    return [sibling for sibling in siblings if sibling.domain == domain]


def is_pipeline_selector(entry: er.RegistryEntry) -> bool:
    """Return whether an entity chooses the pipeline for a satellite's wake word."""
    return entry.domain == Platform.SELECT and entry.translation_key in _SELECTOR_KEYS


@callback
def async_pipeline_selectors(
    hass: HomeAssistant, satellite: str
) -> list[er.RegistryEntry]:
    """Return the selects that choose a satellite's pipeline, one for each wake word."""
    selects = async_device_entities(hass, satellite, Platform.SELECT)
    selectors = list(filter(is_pipeline_selector, selects))
    active = er.async_get(hass).async_get(
        internals.async_active_selector(hass, satellite) or ""
    )
    return (
        [active, *(s for s in selectors if s.id != active.id)] if active else selectors
    )


@callback
def async_pipeline_of(hass: HomeAssistant, satellite: str) -> assist_pipeline.Pipeline:
    """Return the pipeline with which a satellite listens when it is asked to."""
    for selector in async_pipeline_selectors(hass, satellite)[:1]:
        for pipeline in assist_pipeline.async_get_pipelines(hass):
            if hass.states.is_state(selector.entity_id, pipeline.name):
                return pipeline
    return assist_pipeline.async_get_pipeline(hass)
