"""The party game Hey Robot."""

from functools import partial

from homeassistant.const import EVENT_HOMEASSISTANT_STOP, Platform
from homeassistant.core import Event, HassJob, HomeAssistant
from homeassistant.exceptions import ConfigEntryNotReady, HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .blueprint_files import async_install_blueprints, async_remove_blueprints
from .const import DOMAIN
from .guests import GuestList, async_register_views
from .health import Health, async_clear_repairs
from .host import Host, async_remove_pipeline
from .options import Commentary, Options
from .play import PlayContext, async_time_out
from .runtime import HeyRobotConfigEntry, Runtime, async_find_runtime
from .screens import async_add_screens, async_remove_screens, async_serve_bundle
from .services import async_setup_services
from .show import Show
from .signals import SIGNAL_TIME_UP
from .storage import async_remove_files
from .voice import Phrasebooks, async_serve_sounds
from .websocket import async_setup_websocket

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BUTTON,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.IMAGE,
    Platform.SENSOR,
    Platform.STT,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what Home Assistant cannot take back: actions, commands and URLs."""

    def guest_list() -> GuestList | None:
        runtime = async_find_runtime(hass)
        return runtime.guest_list if runtime else None

    bundle = await async_serve_bundle(hass)
    await async_serve_sounds(hass)
    async_setup_services(hass)
    async_setup_websocket(hass, bundle.loader)
    async_register_views(hass, guest_list, bundle.guest_page, bundle.loader)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: HeyRobotConfigEntry) -> bool:
    """Bring back the saved game, and take moves."""
    lively = Options.of(entry.options).commentary == Commentary.FULL
    phrasebooks = await hass.async_add_executor_job(partial(Phrasebooks, lively=lively))
    context = PlayContext(hass, entry, phrasebooks)
    coordinator = context.coordinator
    guest_list, host, show = GuestList(context), Host(context), Show(context)
    entry.async_on_unload(
        async_dispatcher_connect(hass, SIGNAL_TIME_UP, partial(async_time_out, context))
    )
    entry.async_on_unload(guest_list.async_close)
    entry.async_on_unload(host.lending.async_close)
    try:
        await coordinator.async_open()
        await guest_list.async_open()
        await host.lending.async_load()
        await show.async_load()
    except HomeAssistantError as err:
        raise ConfigEntryNotReady(
            translation_domain=DOMAIN,
            translation_key=err.translation_key,
            translation_placeholders=err.translation_placeholders,
        ) from err
    entry.runtime_data = Runtime(context, guest_list, host, show)

    async def async_stop(_event: Event) -> None:
        await coordinator.async_shutdown()
        guest_list.async_close()

    entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, async_stop))
    await async_add_screens(hass)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await host.lending.async_start()
    show.async_start()
    # This runs while the lights' own integrations still do.
    entry.async_on_unload(hass.async_add_shutdown_job(HassJob(show.async_stop)))
    # Home Assistant adds its own blueprints only if it finds no folder for them.
    entry.async_on_unload(async_at_started(hass, async_install_blueprints))
    entry.async_on_unload(async_at_started(hass, Health(context).async_start))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: HeyRobotConfigEntry) -> bool:
    """Take no more moves. Every move is on disk already."""
    await entry.runtime_data.coordinator.async_shutdown()
    await entry.runtime_data.show.async_stop()
    if entry.disabled_by:
        await async_remove_screens(hass)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: HeyRobotConfigEntry) -> None:
    """Delete the saved games and the host's pipeline. Own packs stay."""
    await async_remove_pipeline(hass)
    await async_remove_blueprints(hass)
    await async_remove_files(hass)
    await async_remove_screens(hass)
    async_clear_repairs(hass)
