"""What one guest's page may ask for: the game, and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ..caller import Caller, Role
from ..const import MAX_NAME_LENGTH
from ..errors import failure, refusal
from ..game import RefusedError, Team
from ..play import COMMANDS, Command, Reply, text
from ..play.fields import number_between
from .guest_list import GuestList
from .limits import ANY_COMMAND, MOVE, PAID_COMMAND, Limit

_COSTS: dict[str, tuple[Limit, ...]] = {
    "join": (MOVE,),
    "select_word": (MOVE,),
    "place_bonus": (MOVE,),
    "hint": (MOVE,),
    "ask": (PAID_COMMAND,),
    "transcribe": (PAID_COMMAND,),
    # A line is made into audio once, however many screens fetch it.
    "get_speech": (),
    "judge": (),
    "get_recap": (),
}


def guest_id(key: str) -> str:
    """Return the id that users see for the secret that a guest's page keeps."""
    return sha256(key.encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Session:
    """A visitor who has a valid link."""

    guest_list: GuestList
    guest_id: str
    may_play: bool

    @property
    def viewer(self) -> dict[str, Any]:
        """Who the page is told that it is."""
        guest = self.guest_list.guest(self.guest_id) if self.may_play else None
        return {
            "role": "guest" if self.may_play else "watcher",
            "name": guest and guest.name,
            "team": guest and guest.team,
        }

    async def async_run(
        self, name: str, data: Mapping[str, Any]
    ) -> dict[str, Any] | None:
        """Run a command, with errors that say nothing about the house."""
        try:
            self._admit(name, data)
        except RefusedError as err:
            raise refusal(err) from None
        context, team = self.guest_list.context, self.viewer["team"]
        if name == "join":
            role = Role.GUEST if self.may_play else Role.WATCHER
            return (await JOIN.async_call(context, Caller(role), data, self)).result()
        caller = Caller(Role.GUEST if team else Role.WATCHER, team)
        try:
            return (await COMMANDS[name].async_call(context, caller, data)).result()
        except HomeAssistantError as err:
            if "robot" in (err.translation_placeholders or {}):
                raise failure("robot_unavailable") from None
            raise

    def _admit(self, name: str, data: Mapping[str, Any]) -> None:
        if self.guest_list.invitation is None:
            raise RefusedError("link_ended")
        allowance = self.guest_list.allowance(self.guest_id)
        allowance.spend(ANY_COMMAND)
        # "game" would open the household's history.
        if name not in _COSTS or "game" in data:
            raise RefusedError("not_for_guests")
        if self.may_play:
            for limit in _COSTS[name]:
                allowance.spend(limit)


async def _async_join(
    session: Session, _caller: Caller, name: str, team: Team
) -> dict[str, Any]:
    await session.guest_list.async_join(session.guest_id, name, team)
    return session.viewer


JOIN = Command[Session](
    _async_join,
    {
        vol.Required("name"): text("name", MAX_NAME_LENGTH),
        vol.Required("team"): number_between("team", 1, 2),
    },
    Role.GUEST,
    Reply.DATA,
)
