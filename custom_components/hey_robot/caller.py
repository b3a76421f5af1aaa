"""Who is sending a command, and what they may do."""

from dataclasses import dataclass
from enum import IntEnum

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.core import Context, HomeAssistant

from .const import DOMAIN
from .game import Team


class Role(IntEnum):
    """Each role may do all that the ones before it may."""

    WATCHER = 1
    GUEST = 2
    PLAYER = 3
    ADMIN = 4


@dataclass(frozen=True, slots=True)
class Caller:
    """The sender of a command. A guest plays for `team` alone."""

    role: Role
    team: Team | None = None
    revision: int | None = None

    @classmethod
    def for_user(cls, user: User | None) -> Caller:
        """Return the caller that a Home Assistant user is."""
        if user is None:
            return cls(Role.WATCHER)
        if user.is_admin:
            return cls(Role.ADMIN)
        may_play = user.permissions.check_entity(
            f"button.{DOMAIN}_new_game", POLICY_CONTROL
        )
        return cls(Role.PLAYER if may_play else Role.WATCHER)

    @classmethod
    async def async_for_context(cls, hass: HomeAssistant, context: Context) -> Caller:
        """Return the caller behind a context; one with no user is the house itself."""
        if context.user_id is None:
            return cls(Role.ADMIN)
        return cls.for_user(await hass.auth.async_get_user(context.user_id))
