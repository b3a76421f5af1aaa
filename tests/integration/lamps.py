"""Stand-ins for a household's lights."""

import asyncio

from homeassistant.components.light import ColorMode, LightEntity, LightEntityFeature
from homeassistant.exceptions import HomeAssistantError

from .fakes import Named

RED, BLUE, GREEN, WARM = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 200, 120)


class Lamp(Named, LightEntity):
    """Like a real one, it remembers its color while it is off."""

    _attr_supported_features = LightEntityFeature.EFFECT
    _attr_effect_list = ("off", "candle")
    _attr_effect = "off"
    _attr_color_mode = ColorMode.RGB
    _attr_rgb_color = WARM
    _attr_brightness = 90
    _attr_should_poll = False
    failures = 0

    def __init__(self, name, *, on):
        super().__init__(name)
        self._attr_is_on = on
        self._attr_supported_color_modes = {ColorMode.RGB, ColorMode.COLOR_TEMP}
        self.shown = []
        self.changed_at = []

    @property
    def look(self):
        warm = self.color_mode is ColorMode.COLOR_TEMP
        color = self.color_temp_kelvin if warm else self.rgb_color
        return self.is_on, color, self.brightness, self.effect

    def set_online(self, online):
        self._attr_available = online
        self.async_write_ha_state()

    async def async_turn_on(self, **look):
        if self.failures:
            self.failures -= 1
            raise HomeAssistantError("No reply")
        if "rgb_color" in look:
            self._attr_color_mode, self._attr_effect = ColorMode.RGB, "off"
            self.shown.append(look["rgb_color"])
        elif "color_temp_kelvin" in look:
            self._attr_color_mode = ColorMode.COLOR_TEMP
        for name, value in look.items():
            setattr(self, f"_attr_{name}", value)
        self._switch(on=True)

    async def async_turn_off(self, **_):
        self._switch(on=False)

    def _switch(self, *, on):
        self._attr_is_on = on
        self.changed_at.append(asyncio.get_running_loop().time())
        self.async_write_ha_state()
