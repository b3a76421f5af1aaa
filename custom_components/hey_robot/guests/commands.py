"""What a host can do about guests."""

from typing import Any

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..caller import Caller
from ..play import Command, Reply
from ..play.fields import IDENTIFIER
from .party import Party


async def _async_invite(
    party: Party, _caller: Caller, *, revoke: bool = False, remote: bool = False
) -> dict[str, Any]:
    if revoke:
        await party.async_revoke()
        return {"url": None}
    await party.async_invite()
    link = party.async_urls()
    wanted = link["remote_url" if remote else "local_url"]
    return {"url": wanted or link["local_url"] or link["remote_url"] or link["path"]}


async def _async_remove_guest(party: Party, _caller: Caller, guest: str) -> None:
    await party.async_remove(guest)


async def _async_approve_screen(party: Party, _caller: Caller, code: str) -> None:
    party.async_approve_screen(code)


PARTY_COMMANDS: dict[str, Command[Party]] = {
    "invite": Command(
        _async_invite,
        {"revoke": cv.boolean, "remote": cv.boolean},
        reply=Reply.OPTIONAL,
    ),
    "remove_guest": Command(
        _async_remove_guest,
        {vol.Required("guest"): IDENTIFIER},
        reply=Reply.NOTHING,
        is_action=False,
    ),
    "approve_screen": Command(
        _async_approve_screen,
        {vol.Required("code"): IDENTIFIER},
        reply=Reply.NOTHING,
        is_action=False,
    ),
}
