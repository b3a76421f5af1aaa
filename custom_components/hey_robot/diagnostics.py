"""A dump for bug reports, with no names, questions, answers or links."""

from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant

from .runtime import HeyRobotConfigEntry

_PRIVATE = {
    "answer",
    "asker",
    "heard",
    "matched",
    "name",
    "own_prompt",
    "players",
    "question",
    "reason",
    "reasons",
    "team_1",
    "team_2",
    # An own pack's words are often the family's names.
    "bonus_choices",
    "hint",
    "selected_word",
    "word",
}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: HeyRobotConfigEntry
) -> dict[str, Any]:
    """Return the options, the game and the number of guests."""
    coordinator, guest_list = (
        entry.runtime_data.coordinator,
        entry.runtime_data.guest_list,
    )
    game = coordinator.game
    dump = {
        "options": dict(entry.options),
        "game": coordinator.async_snapshot(),
        "moves": [move.kind for move in game.moves] if game else [],
        "invited": guest_list.invitation is not None,
        "guest_connections": len(guest_list.sockets),
    }
    return async_redact_data(dump, _PRIVATE)
