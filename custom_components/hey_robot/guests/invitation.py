"""An invitation, as it is saved."""

from dataclasses import dataclass, field
from secrets import token_urlsafe

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..game import Team
from ..storage import SavedFile
from ..storage.format import TEAM, record, sequence


def _new_token() -> str:
    return token_urlsafe(18)


@dataclass(frozen=True, slots=True)
class Guest:
    """Someone who has joined."""

    name: str
    team: Team


@dataclass(frozen=True, slots=True, kw_only=True)
class Invitation:
    """A link to play, a link to watch, and who has come."""

    expires: float
    token: str = field(default_factory=_new_token)
    watch_token: str = field(default_factory=_new_token)
    guests: dict[str, Guest] = field(default_factory=dict)
    removed: tuple[str, ...] = ()


_INVITATION = record(
    Invitation,
    expires=vol.Coerce(float),
    token=str,
    watch_token=str,
    guests={vol.Optional(str): record(Guest, name=str, team=TEAM)},
    removed=sequence(str),
)


def invitation_file(hass: HomeAssistant) -> SavedFile[Invitation | None]:
    """Return the file that carries an invitation through a restart."""
    return SavedFile(hass, "guests", vol.Maybe(_INVITATION))
