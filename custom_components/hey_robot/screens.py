"""Serves the built front end: the card, the sidebar panel and the guests' page."""

from dataclasses import dataclass
import json
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN, NAME
from .dashboard_resource import async_set_resource

_FOLDER = Path(__file__).parent / "www"
_STATIC_URL = f"/{DOMAIN}/static"
_PANEL_PATH = "hey-robot"
_BUNDLE = HassKey["Bundle"](f"{DOMAIN}_bundle")


@dataclass(frozen=True, slots=True)
class Bundle:
    """The scripts' names, which change with their content, and the guests' page."""

    loader: str
    panel: str
    guest_page: bytes


async def async_serve_bundle(hass: HomeAssistant) -> Bundle:
    """Serve the files. Home Assistant cannot stop serving them, so do this once."""
    await hass.http.async_register_static_paths(
        [StaticPathConfig(_STATIC_URL, str(_FOLDER))]
    )
    bundle = hass.data[_BUNDLE] = await hass.async_add_executor_job(_read_bundle)
    return bundle


async def async_add_screens(hass: HomeAssistant) -> None:
    """Offer the card and the panel, unless they are there from before a reload."""
    if frontend.async_panel_exists(hass, _PANEL_PATH):
        return
    bundle = hass.data[_BUNDLE]
    frontend.add_extra_js_url(hass, f"{_STATIC_URL}/{bundle.loader}")
    await async_set_resource(hass, _STATIC_URL, bundle.loader)
    await panel_custom.async_register_panel(
        hass,
        _PANEL_PATH,
        "hey-robot-panel",
        sidebar_title=NAME,
        sidebar_icon="mdi:robot-happy",
        module_url=f"{_STATIC_URL}/{bundle.panel}",
    )


async def async_remove_screens(hass: HomeAssistant) -> None:
    """Withdraw them. Not for a reload: everyone on the panel is sent elsewhere."""
    if frontend.async_panel_exists(hass, _PANEL_PATH):
        frontend.remove_extra_js_url(hass, f"{_STATIC_URL}/{hass.data[_BUNDLE].loader}")
        frontend.async_remove_panel(hass, _PANEL_PATH)
    await async_set_resource(hass, _STATIC_URL, None)


def _read_bundle() -> Bundle:
    entries = json.loads((_FOLDER / "entries.json").read_bytes())
    return Bundle(
        entries["loader"], entries["panel"], (_FOLDER / "guest.html").read_bytes()
    )
