"""One JSON file in Home Assistant's storage folder, written durably."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.json import json_loads
import voluptuous as vol

from ..const import DOMAIN, LOGGER
from ..errors import failure
from ..game import RefusedError


class SavedFile[T]:
    """A saved value.

    Home Assistant's Store only logs a failed write, and a move must not be
    acknowledged unless it is on disk.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        name: str,
        parse: Callable[[Any], T],
        dump: Callable[[T], object] = lambda value: value,
        migrations: Sequence[Callable[[Any], Any]] = (),
        *,
        encode: Callable[[dict[str, Any]], bytes] = json_bytes,
        decode: Callable[[bytes], object] = json_loads,
    ) -> None:
        """Each of the `migrations` turns one version's data into the next one's."""
        self._hass = hass
        self._path = Path(hass.config.path(STORAGE_DIR, f"{DOMAIN}.{name}"))
        self._parse = parse
        self._dump = dump
        self._encode = encode
        self._decode = decode
        self._migrations = migrations
        self._version = 1 + len(migrations)
        self._envelope = vol.Schema(
            {
                "version": vol.In(range(1, self._version + 1)),
                "key": str,
                "data": object,
            },
            required=True,
        )

    async def async_load(self) -> T | None:
        """Return the value. A damaged or newer file is set aside and reported."""
        try:
            return await self._hass.async_add_executor_job(self._read)
        except OSError as err:
            raise failure("load_failed", cause=err.strerror) from err
        except (ValueError, RecursionError, vol.Invalid, RefusedError) as err:
            await self._async_set_aside(err)
            return None

    async def async_save(self, value: T) -> None:
        """Return once the value is on disk, or raise."""
        try:
            await self._hass.async_add_executor_job(self._write, value)
        except (WriteError, OSError) as err:
            cause = getattr(err.__cause__ or err, "strerror", None) or err
            raise failure("save_failed", cause=cause) from err

    async def async_delete(self) -> None:
        """Delete the file, which unlike a write needs no free space."""
        try:
            await self._hass.async_add_executor_job(self._path.unlink, True)
        except OSError as err:
            raise failure("save_failed", cause=err.strerror) from err

    def _read(self) -> T | None:
        if not self._path.exists():
            self._path.parent.mkdir(exist_ok=True)
            return None
        document = self._envelope(self._decode(self._path.read_bytes()))
        data = document["data"]
        for migrate in self._migrations[int(document["version"]) - 1 :]:
            data = migrate(data)
        return self._parse(data)

    def _write(self, value: T) -> None:
        document = {
            "version": self._version,
            "key": self._path.name,
            "data": self._dump(value),
        }
        write_utf8_file_atomic(
            str(self._path), self._encode(document), private=True, mode="wb"
        )

    async def _async_set_aside(self, cause: Exception) -> None:
        kept = f"{self._path}.set-aside-{dt_util.utcnow():%Y%m%d-%H%M%S-%f}"
        try:
            await self._hass.async_add_executor_job(self._path.rename, kept)
        except OSError as err:
            raise failure("load_failed", cause=err.strerror) from err
        LOGGER.error("Could not open %s; it is kept as %s: %r", self._path, kept, cause)
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            f"set_aside_{self._path.name}",
            is_fixable=False,
            is_persistent=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key="save_set_aside",
            translation_placeholders={"original": str(self._path), "kept": kept},
        )


async def async_remove_files(hass: HomeAssistant) -> None:
    """Delete everything saved, apart from files that were set aside."""

    def remove() -> None:
        for path in Path(hass.config.path(STORAGE_DIR)).glob(f"{DOMAIN}.*"):
            if path.stem == DOMAIN:
                path.unlink()

    await hass.async_add_executor_job(remove)
