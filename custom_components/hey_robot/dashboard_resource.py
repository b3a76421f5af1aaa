"""Lists the card among the dashboards' resources, which are all that Cast loads.

There is no public way to do this. If it fails, only cast dashboards go without.
"""

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from .const import LOGGER


async def async_set_resource(
    hass: HomeAssistant, folder: str, file: str | None
) -> None:
    """Make this file, or none, the only resource from a folder."""
    url = file and f"{folder}/{file}"
    try:
        resources = hass.data["lovelace"].resources
        # They read as empty until this has loaded them.
        await resources.async_get_info()
        ours = [r for r in resources.async_items() if r["url"].startswith(f"{folder}/")]
        if url and all(resource["url"] != url for resource in ours):
            await resources.async_create_item({"res_type": "module", "url": url})
        for resource in ours:
            if resource["url"] != url:
                await resources.async_delete_item(resource["id"])
    except (
        AttributeError,
        LookupError,
        TypeError,
        HomeAssistantError,
        vol.Invalid,
    ) as err:
        # Resources that are kept in YAML cannot be changed from here.
        LOGGER.info("The card's resource for Cast was not set to %s: %r", url, err)
