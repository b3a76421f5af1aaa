"""What a logged-in user can do about guests."""

from typing import Any

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..caller import Caller
from ..play import Command, Reply
from ..play.fields import IDENTIFIER
from .guest_list import GuestList


async def _async_invite(
    guest_list: GuestList,
    _caller: Caller,
    *,
    revoke: bool = False,
    remote: bool = False,
) -> dict[str, Any]:
    if revoke:
        await guest_list.async_revoke()
        return {"url": None}
    await guest_list.async_invite()
    link = guest_list.async_urls()
    wanted = link["remote_url" if remote else "local_url"]
    return {"url": wanted or link["local_url"] or link["remote_url"] or link["path"]}


async def _async_remove_guest(
    guest_list: GuestList, _caller: Caller, guest: str
) -> None:
    await guest_list.async_remove(guest)


async def _async_readmit_guests(guest_list: GuestList, _caller: Caller) -> None:
    await guest_list.async_readmit()


async def _async_approve_screen(
    guest_list: GuestList, _caller: Caller, code: str
) -> None:
    guest_list.async_approve_screen(code)


GUEST_LIST_COMMANDS: dict[str, Command[GuestList]] = {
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
    "readmit_guests": Command(
        _async_readmit_guests, reply=Reply.NOTHING, is_action=False
    ),
    "approve_screen": Command(
        _async_approve_screen,
        {vol.Required("code"): IDENTIFIER},
        reply=Reply.NOTHING,
        is_action=False,
    ),
}
