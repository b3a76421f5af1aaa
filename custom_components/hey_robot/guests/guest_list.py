"""Who is invited, who has joined, and who is connected."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import IntEnum
from secrets import compare_digest
from typing import Any

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.network import NoURLAvailableError, get_url
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from lru import LRU

from ..const import DOMAIN
from ..game import Player, RefusedError, Team
from ..play import PlayContext
from ..signals import SIGNAL_GUESTS
from .invitation import Guest, Invitation, invitation_file
from .limits import Allowance

PLAY_PATH = f"/{DOMAIN}/play"
LIFETIME = timedelta(hours=24)
# A link that is being played with always has between these two left.
_RENEW_BELOW, _RENEW_TO = timedelta(hours=2), timedelta(hours=3)
MAX_GUESTS = 100
# Room for screens that only watch, and for phones whose old connection lingers.
MAX_CONNECTIONS = 2 * MAX_GUESTS
# Outlives a reload, for when the disk is read-only and a dead link cannot be deleted.
_DEAD_TOKENS = HassKey[set[str]](f"{DOMAIN}_dead_tokens")


class CloseCode(IntEnum):
    """Why a guest's connection is closed, as its websocket close code."""

    COME_BACK = 1012
    UNINVITED = 4403
    FULL = 4429


@dataclass(eq=False, slots=True)
class OpenSocket:
    """An open connection. It has no guest until it subscribes."""

    close: Callable[[CloseCode], None]
    guest_id: str | None = None


class GuestList:
    """The household's invitation. With none, no guest endpoint serves anything."""

    def __init__(self, context: PlayContext) -> None:
        self.context = context
        self.sockets: set[OpenSocket] = set()
        # The codes on show on TVs, each with what lets that TV in.
        self.waiting_screens: dict[str, asyncio.Future[str | None]] = {}
        self._hass = context.hass
        self._file = invitation_file(self._hass)
        self._lock = asyncio.Lock()
        self._invitation: Invitation | None = None
        self._dead_tokens = self._hass.data.setdefault(_DEAD_TOKENS, set())
        self._cancel_expiry: CALLBACK_TYPE | None = None
        self._revision = 0
        self._link_allowance = Allowance()
        self._allowances: LRU[str | None, Allowance] = LRU(MAX_CONNECTIONS)

    async def async_open(self) -> None:
        """Bring back the saved invitation."""
        saved = await self._file.async_load()
        if saved and saved.token not in self._dead_tokens:
            self._adopt(saved)
            self._check_expiry()
        self._revision = self.context.coordinator.checkpoint.revision
        self.context.entry.async_on_unload(
            self.context.coordinator.async_add_listener(self._on_game_news)
        )
        self.async_notify()

    @callback
    def async_close(self) -> None:
        """Send everyone away, to come back when the integration does."""
        self._adopt(None, CloseCode.COME_BACK)

    @property
    def invitation(self) -> Invitation | None:
        """The invitation in force."""
        self._check_expiry()
        return self._invitation

    def admits(self, token: str) -> tuple[bool, bool]:
        """Return whether a token is the link to play, and whether the one to watch."""
        if (invitation := self.invitation) is None or not token.isascii():
            return False, False
        return (
            compare_digest(token, invitation.token),
            compare_digest(token, invitation.watch_token),
        )

    def guest(self, guest_id: str | None) -> Guest | None:
        """Return a guest who has joined."""
        if self._invitation is None or guest_id is None:
            return None
        return self._invitation.guests.get(guest_id)

    def allowance(self, guest_id: str | None) -> Allowance:
        """Return a guest's allowance, which a new connection does not refill."""
        return self._allowances.setdefault(guest_id, Allowance(self._link_allowance))

    async def async_invite(self) -> None:
        """Make an invitation, or give the present one its full time again."""
        async with self._lock:
            expires = (dt_util.utcnow() + LIFETIME).timestamp()
            current = self.invitation or Invitation(expires=expires)
            await self._async_save(replace(current, expires=expires))

    async def async_revoke(self) -> None:
        """End the invitation, and every connection made with it."""
        async with self._lock:
            self._kill_link()
            await self._file.async_delete()

    async def async_join(self, guest_id: str, name: str, team: Team) -> None:
        """Add a guest, or change their name or team.

        The name of a guest who is away passes on, as to their other browser.
        """
        async with self._lock:
            invitation = self._require_invitation()
            namesakes = {
                key
                for key, guest in invitation.guests.items()
                if key != guest_id and guest.name.casefold() == name.casefold()
            }
            if namesakes & self._online():
                raise RefusedError("name_taken", name=name)
            others = {k: g for k, g in invitation.guests.items() if k not in namesakes}
            guests = others | {guest_id: Guest(name, team)}
            if guest_id in invitation.removed:
                raise RefusedError("unknown_guest")
            if len(guests) > MAX_GUESTS:
                raise RefusedError("party_full", limit=MAX_GUESTS)
            await self._async_save(replace(invitation, guests=guests))

    async def async_remove(self, guest_id: str) -> None:
        """Put a guest out."""
        async with self._lock:
            invitation = self._require_invitation()
            guests = dict(invitation.guests)
            if guests.pop(guest_id, None) is None:
                raise RefusedError("unknown_guest")
            removed = (*invitation.removed, guest_id)
            await self._async_save(replace(invitation, guests=guests, removed=removed))

    async def async_readmit(self) -> None:
        """Let the guests who were put out join again."""
        async with self._lock:
            await self._async_save(replace(self._require_invitation(), removed=()))

    @callback
    def async_approve_screen(self, code: str) -> None:
        """Give the TV that shows this code the link to watch."""
        invitation = self._require_invitation()
        if (
            screen := self.waiting_screens.pop(code.replace(" ", "").upper(), None)
        ) is None:
            raise RefusedError("unknown_screen_code")
        screen.set_result(f"{PLAY_PATH}/{invitation.watch_token}")

    @callback
    def async_urls(self) -> dict[str, str | None]:
        """Return the link's path, and the link at the local and remote addresses."""
        urls: dict[str, str | None] = {"local_url": None, "remote_url": None}
        path = f"{PLAY_PATH}/{self._require_invitation().token}"
        with suppress(NoURLAvailableError):
            urls["local_url"] = get_url(self._hass, allow_external=False) + path
        with suppress(NoURLAvailableError):
            urls["remote_url"] = get_url(self._hass, allow_internal=False) + path
        return urls | {"path": path}

    @callback
    def async_describe(self) -> dict[str, Any]:
        """Return the guest list as logged-in users see it, link included."""
        if (invitation := self.invitation) is None:
            return {"invitation": None, "guests": [], "removed": 0}
        online = self._online()
        expires = dt_util.utc_from_timestamp(invitation.expires).isoformat()
        return {
            "invitation": {
                **self.async_urls(),
                "expires": expires,
            },
            "guests": [
                {
                    "id": key,
                    "name": guest.name,
                    "team": guest.team,
                    "online": key in online,
                }
                for key, guest in invitation.guests.items()
            ],
            "removed": len(invitation.removed),
        }

    @callback
    def async_notify(self) -> None:
        """Tell the game and the screens that someone has come, gone or changed."""
        guests, online = (
            self._invitation.guests if self._invitation else {},
            self._online(),
        )
        self.context.coordinator.async_set_guests(
            [Player(g.name, g.team, key not in online) for key, g in guests.items()]
        )
        async_dispatcher_send(self._hass, SIGNAL_GUESTS)

    def _online(self) -> set[str | None]:
        return {socket.guest_id for socket in self.sockets}

    @callback
    def _on_game_news(self) -> None:
        revision = self.context.coordinator.checkpoint.revision
        moved, self._revision = revision != self._revision, revision
        if moved and self._runs_out_soon():
            self.context.entry.async_create_task(self._hass, self._async_renew())

    def _runs_out_soon(self) -> Invitation | None:
        invitation, soon = self.invitation, dt_util.utcnow() + _RENEW_BELOW
        return (
            invitation if invitation and invitation.expires < soon.timestamp() else None
        )

    async def _async_renew(self) -> None:
        async with self._lock:
            if invitation := self._runs_out_soon():
                expires = (dt_util.utcnow() + _RENEW_TO).timestamp()
                # The next move tries again.
                with suppress(HomeAssistantError):
                    await self._async_save(replace(invitation, expires=expires))

    def _require_invitation(self) -> Invitation:
        if (invitation := self.invitation) is None:
            raise RefusedError("no_invitation")
        return invitation

    async def _async_save(self, invitation: Invitation) -> None:
        await self._file.async_save(invitation)
        # It may have expired during the write.
        if invitation.token not in self._dead_tokens:
            self._adopt(invitation)

    def _adopt(
        self, invitation: Invitation | None, close_code: CloseCode = CloseCode.UNINVITED
    ) -> None:
        self._invitation = invitation
        if self._cancel_expiry:
            self._cancel_expiry()
            self._cancel_expiry = None
        for socket in list(self.sockets):
            if invitation is None or socket.guest_id in invitation.removed:
                socket.close(close_code)
        if invitation:
            self._cancel_expiry = async_track_point_in_utc_time(
                self._hass, self._expire, dt_util.utc_from_timestamp(invitation.expires)
            )
        else:
            self._link_allowance = Allowance()
            self._allowances.clear()
            while self.waiting_screens:
                self.waiting_screens.popitem()[1].set_result(None)
        self.async_notify()

    def _kill_link(self) -> None:
        if self._invitation:
            self._dead_tokens.add(self._invitation.token)
        self._adopt(None)

    def _check_expiry(self) -> None:
        """Go by the date, which a timer does not notice being set forward."""
        if (
            self._invitation
            and self._invitation.expires <= dt_util.utcnow().timestamp()
        ):
            self._expire()

    @callback
    def _expire(self, _now: datetime | None = None) -> None:
        self._kill_link()
        self.context.entry.async_create_task(self._hass, self._async_delete_expired())

    async def _async_delete_expired(self) -> None:
        """Delete the link, or a clock that is set back would revive it."""
        async with self._lock:
            if self._invitation is None:
                with suppress(HomeAssistantError):
                    await self._file.async_delete()
