"""Copies the blueprints into the config folder, the only place where they are found."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import automation
from homeassistant.const import SERVICE_RELOAD
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.file import write_utf8_file_atomic
import voluptuous as vol

from .const import DOMAIN, LOGGER
from .storage import SavedFile

_SOURCE = Path(__file__).parent / "blueprints"
# The digests of those of release 1.0.0, which people copied in by hand.
_COPIED_BY_HAND = {
    "6a8afca9dc80f192",
    "5155669b156269c6",
    "e25e131ab1b1569c",
    "1e10c9e823e0a87c",
}

# For each file's name, the digest of what was last put there.
type _Installed = dict[str, str]


async def async_install_blueprints(hass: HomeAssistant) -> None:
    """Add and update them, but leave any that the user has edited or deleted."""
    record = _record(hass)
    try:
        before = await record.async_load() or {}
        now = await hass.async_add_executor_job(_install, _folder(hass), before)
        if now == before:
            return
        await record.async_save(now)
        # Home Assistant keeps a blueprint in memory until automations are reloaded.
        if automation.DOMAIN in hass.config.components and (
            before or _in_use(hass, now)
        ):
            await hass.services.async_call(automation.DOMAIN, SERVICE_RELOAD)
    except (OSError, HomeAssistantError) as err:
        LOGGER.warning("The blueprints were not installed: %s", err)


async def async_remove_blueprints(hass: HomeAssistant) -> None:
    """Delete those that are neither edited nor in use."""

    def remove(folder: Path, unused: _Installed) -> None:
        for name, digest in unused.items():
            if _digest(folder / name) == digest:
                (folder / name).unlink()
        if folder.exists() and not any(folder.iterdir()):
            folder.rmdir()

    try:
        installed = await _record(hass).async_load() or {}
        for name in _in_use(hass, installed):
            del installed[name]
        await hass.async_add_executor_job(remove, _folder(hass), installed)
    except (OSError, HomeAssistantError) as err:
        LOGGER.warning("The blueprints were not removed: %s", err)


def _install(folder: Path, installed: _Installed) -> _Installed:
    now = dict(installed)
    for source in _SOURCE.glob("*.yaml"):
        name, target = source.name, folder / source.name
        found, wanted = _digest(target), _digest(source)
        if found != wanted and found in {installed.get(name), *_COPIED_BY_HAND}:
            folder.mkdir(parents=True, exist_ok=True)
            write_utf8_file_atomic(str(target), source.read_bytes(), mode="wb")
        if wanted and _digest(target) == wanted:
            now[name] = wanted
    return now


def _digest(path: Path) -> str | None:
    if not path.exists():
        return None
    return sha256(b"\n".join(path.read_bytes().splitlines())).hexdigest()[:16]


def _in_use(hass: HomeAssistant, installed: _Installed) -> list[str]:
    return [
        name
        for name in installed
        if automation.automations_with_blueprint(hass, f"{DOMAIN}/{name}")
    ]


def _folder(hass: HomeAssistant) -> Path:
    return Path(hass.config.path("blueprints", automation.DOMAIN, DOMAIN))


def _record(hass: HomeAssistant) -> SavedFile[_Installed]:
    return SavedFile(hass, "blueprints", vol.Schema({str: str}))
