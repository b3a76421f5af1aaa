"""A command, and the one road that every input takes to run it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from ..caller import Caller, Role
from ..errors import refusal
from ..game import RefusedError
from .context import Outcome, PlayContext
from .fields import one_line, whole_number


class Reply(Enum):
    """What a command gives back."""

    # A move: it takes a `revision`, and may return the snapshot.
    SNAPSHOT = auto()
    # It exists for what it returns.
    DATA = auto()
    # It does something, and may return data.
    OPTIONAL = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Command[Target]:
    """Something to do to a target: `run(target, caller, **fields)`."""

    run: Callable[..., Awaitable[Outcome | dict[str, Any] | None]]
    fields: VolDictType = field(default_factory=dict)
    role: Role = Role.PLAYER
    reply: Reply = Reply.SNAPSHOT
    # The others serve screens alone.
    is_action: bool = True
    # Such a move goes ahead even if another got in just before it.
    ends_game: bool = False

    @cached_property
    def schema(self) -> vol.Schema:
        """The fields that the command takes."""
        if self.reply is Reply.SNAPSHOT:
            return vol.Schema({**self.fields, vol.Optional("revision"): whole_number})
        return vol.Schema(self.fields)

    async def async_call(
        self,
        context: PlayContext,
        caller: Caller,
        data: Mapping[str, Any],
        target: Target | None = None,
    ) -> Outcome:
        """Run the command on a target, by default the context, and deliver its outcome.

        A caller who goes away does not stop it halfway between disk and memory.
        """
        try:
            fields = self._validate(caller, data)
            # A move is meant for the board as it stands on arrival, so of many that
            # arrive together only the first is played.
            on_arrival = (
                None if self.ends_game else context.coordinator.checkpoint.revision
            )
            caller = replace(caller, revision=fields.pop("revision", on_arrival))
            task = context.hass.async_create_background_task(
                self._async_run(context, target or context, caller, fields),
                "hey_robot command",
                eager_start=False,
            )
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
            await asyncio.wait([task])
            return task.result()
        except RefusedError as err:
            raise refusal(err) from None

    async def _async_run(
        self,
        context: PlayContext,
        target: object,
        caller: Caller,
        fields: dict[str, Any],
    ) -> Outcome:
        outcome = await self.run(target, caller, **fields)
        if not isinstance(outcome, Outcome):
            return Outcome(data=outcome)
        context.async_deliver(outcome)
        if self.reply is Reply.SNAPSHOT:
            return replace(outcome, data=context.coordinator.published)
        return outcome

    def _validate(self, caller: Caller, data: Mapping[str, Any]) -> dict[str, Any]:
        if caller.role < self.role:
            raise RefusedError(
                "admins_only" if self.role is Role.ADMIN else "watch_only"
            )
        # An optional field that an automation leaves empty is an absent one.
        optional = {name for name in self.fields if isinstance(name, str)}
        given = {
            name: value
            for name, value in data.items()
            if value is not None and (value != "" or name not in optional)
        }
        try:
            fields: dict[str, Any] = self.schema(given)
        except vol.Invalid as err:
            # Both can quote the caller.
            name = one_line(".".join(map(str, err.path))[:80])
            raise RefusedError(
                "invalid_field", field=name, cause=one_line(err.msg[:200])
            ) from None
        return fields
