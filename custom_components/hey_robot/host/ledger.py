"""What the host must remember through a crash to give its satellites back."""

from dataclasses import asdict, dataclass, field
from typing import Any

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..storage import SavedFile
from ..storage.format import TEXT_OR_NONE, record, sequence


@dataclass(frozen=True, slots=True, kw_only=True)
class Ledger:
    """Entities and pipelines are kept by the ids that no renaming changes."""

    pipeline: str | None = None
    # For each pipeline select on loan, the pipeline that it had.
    loans: dict[str, str] = field(default_factory=dict)
    joined: tuple[str, ...] = ()
    paused_game: str | None = None


_LEDGER = record(
    Ledger,
    pipeline=TEXT_OR_NONE,
    loans={vol.Optional(str): str},
    joined=sequence(str),
    paused_game=TEXT_OR_NONE,
)
_VERSION_1 = vol.Schema(
    {
        "pipeline": TEXT_OR_NONE,
        "loans": {vol.Optional(str): {"chooser": str, "usual": str}},
    },
    required=True,
)


def _from_version_1(data: Any) -> dict[str, Any]:
    """Keep each loan under its select. Entity ids and names are still looked up."""
    old = _VERSION_1(data)
    loans = {loan["chooser"]: loan["usual"] for loan in old["loans"].values()}
    return {
        "pipeline": old["pipeline"],
        "loans": loans,
        "joined": [],
        "paused_game": None,
    }


def ledger_file(hass: HomeAssistant) -> SavedFile[Ledger]:
    """Return the file that holds the ledger."""
    return SavedFile(hass, "host", _LEDGER, asdict, [_from_version_1])
