"""An integration that rescans custom_components, as the Marketplace does."""

from homeassistant import loader


async def async_setup(hass, _config):
    async def rescan(_call):
        loader.async_clear_custom_components_cache(hass)
        await loader.async_get_custom_components(hass)

    hass.services.async_register("installer", "rescan", rescan)
    return True
