"""The board as a picture, for displays that cannot run the card."""

from typing import override

from homeassistant.components.image import ImageEntity, ImageEntityDescription
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .const import BOARD_KEY, BOARD_TYPE
from .entity import HeyRobotEntity
from .options import base_language
from .runtime import HeyRobotConfigEntry
from .show import Scene, describe_scene

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HeyRobotConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the picture."""
    async_add_entities([BoardImage(hass, entry)])


class BoardImage(HeyRobotEntity, ImageEntity):
    """Drawn when it is fetched, and held back until the answer has been heard."""

    _attr_content_type = BOARD_TYPE

    def __init__(self, hass: HomeAssistant, entry: HeyRobotConfigEntry) -> None:
        HeyRobotEntity.__init__(self, entry, ImageEntityDescription(key=BOARD_KEY))
        ImageEntity.__init__(self, hass)
        self._scene = self._describe(hass)
        self._drawn: tuple[Scene, bytes] | None = None
        self._attr_image_last_updated = dt_util.utcnow()

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the game."""
        self.async_on_remove(self._runtime.coordinator.async_add_listener(self._follow))
        self._follow()

    @override
    def image(self) -> bytes:
        """Return the PNG. Home Assistant calls this in the executor."""
        from .show.picture import draw  # noqa: PLC0415 - Most homes never need Pillow.

        scene, drawn = self._scene, self._drawn
        if drawn is None or drawn[0] is not scene:
            drawn = self._drawn = scene, draw(scene)
        return drawn[1]

    @callback
    def _follow(self) -> None:
        if (scene := self._describe(self.hass)) != self._scene:
            self._scene = scene
            self._attr_image_last_updated = dt_util.utcnow()
            self.async_write_ha_state()

    def _describe(self, hass: HomeAssistant) -> Scene:
        context, language = self._runtime.context, base_language(hass.config.language)
        return describe_scene(context.coordinator.data, context.phrasebooks, language)
