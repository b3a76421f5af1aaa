"""The moves that need no robot and no pack."""

from dataclasses import replace

from ..caller import Caller
from ..coordinator import GameCoordinator, Status
from ..game import Bonus, Hint, Overrule, RefusedError, undo_events
from .settings import async_check_robot


async def async_select_word(
    coordinator: GameCoordinator, caller: Caller, word: str
) -> None:
    """Declare the target."""
    async with coordinator.async_turn(caller) as table:
        word = table.require_game().state.target(word)
        await coordinator.async_commit(coordinator.same_turn(selected_word=word))


async def async_place_bonus(
    coordinator: GameCoordinator, caller: Caller, word: str
) -> None:
    """Place the token after a capture."""
    async with coordinator.async_turn(caller):
        await coordinator.async_play(Bonus(word))


async def async_hint(
    coordinator: GameCoordinator, caller: Caller, word: str | None = None
) -> None:
    """Show the team a question that wins its card, at the cost of the card's value."""
    async with coordinator.async_turn(caller) as table:
        state = table.require_game().state
        await coordinator.async_play(
            Hint(state.target(word or coordinator.target), state.team)
        )


async def async_overrule(coordinator: GameCoordinator, caller: Caller) -> None:
    """Reverse the last verdict."""
    async with coordinator.async_turn(caller, during=Status):
        await coordinator.async_play(Overrule())


async def async_undo(coordinator: GameCoordinator, caller: Caller) -> None:
    """Take back the last move, and any question asked since."""
    async with coordinator.async_turn(caller, during=Status) as table:
        game = table.require_game()
        if coordinator.attempt and not game.moves:
            coordinator.async_begin(None)
            return
        game = game.undo()
        await coordinator.async_commit(coordinator.fresh_turn(game), undo_events(game))


async def async_pause_timer(coordinator: GameCoordinator, caller: Caller) -> None:
    """Stop the clock for the rest of this turn."""
    await _async_set_paused(coordinator, caller, paused=True)


async def async_resume_timer(coordinator: GameCoordinator, caller: Caller) -> None:
    """Start the clock again."""
    await _async_set_paused(coordinator, caller, paused=False)


async def async_change_robot(
    coordinator: GameCoordinator, caller: Caller, robot: str
) -> None:
    """Go on with another robot, as when a model has stopped answering."""
    async with coordinator.async_turn(caller, during=Status) as table:
        game = table.require_game()
        robot = async_check_robot(coordinator, robot, game.settings.language)
        deal = replace(game.deal, settings=replace(game.settings, robot=robot))
        await coordinator.async_commit(
            coordinator.same_turn(game=replace(game, deal=deal))
        )


async def _async_set_paused(
    coordinator: GameCoordinator, caller: Caller, *, paused: bool
) -> None:
    async with coordinator.async_turn(caller) as table:
        if not table.require_game().settings.rules.turn_seconds:
            raise RefusedError("no_timer")
        await coordinator.async_commit(coordinator.same_turn(timer_paused=paused))
