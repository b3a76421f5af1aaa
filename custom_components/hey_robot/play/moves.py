"""Playing a move, and the commands that need no robot and no pack."""

from dataclasses import replace

from ..caller import Caller
from ..coordinator import Status
from ..game import (
    Bonus,
    Hint,
    Move,
    Overrule,
    RefusedError,
    Swap,
    events_of_last_move,
    undo_events,
)
from ..storage import Checkpoint
from ..voice import Rank
from .context import Outcome, PlayContext
from .settings import async_check_robot


async def async_play(
    context: PlayContext, move: Move, *, answer: str | None = None
) -> Outcome:
    """Play and save a move, inside the lock. The answer, if given, is to be spoken."""
    coordinator = context.coordinator
    game = coordinator.checkpoint.require_game().play(move)
    if isinstance(move, Swap | Hint):
        target = coordinator.target
        still_open = target in game.state.open_words
        await coordinator.async_amend(
            game=game, selected_word=target if still_open else None
        )
    else:
        await coordinator.async_commit(Checkpoint.for_new_turn(game))
    events = events_of_last_move(game)
    return Outcome(events=events, speech=context.narrator.narrate(game, events, answer))


async def async_clear_game(context: PlayContext) -> Outcome:
    """Leave no game, inside the lock, and say no more about the one that was."""
    await context.coordinator.async_commit(Checkpoint())
    context.queue.async_drop(Rank.ANSWER)
    return Outcome()


async def async_select_word(context: PlayContext, caller: Caller, word: str) -> Outcome:
    """Declare the target."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        word = checkpoint.require_game().state.target(word)
        await context.coordinator.async_amend(selected_word=word)
        return Outcome()


async def async_place_bonus(context: PlayContext, caller: Caller, word: str) -> Outcome:
    """Place the token after a capture."""
    async with context.coordinator.async_lock(caller):
        return await async_play(context, Bonus(word))


async def async_hint(
    context: PlayContext, caller: Caller, word: str | None = None
) -> Outcome:
    """Show the team a question that wins its card, at the cost of the card's value."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        state = checkpoint.require_game().state
        word = state.target(word or context.coordinator.target)
        return await async_play(context, Hint(word, state.team))


async def async_overrule(context: PlayContext, caller: Caller) -> Outcome:
    """Reverse the last verdict."""
    async with context.coordinator.async_lock(caller, during=Status):
        return await async_play(context, Overrule())


async def async_undo(context: PlayContext, caller: Caller) -> Outcome:
    """Take back the last move, and any question asked since."""
    coordinator = context.coordinator
    async with coordinator.async_lock(caller, during=Status) as checkpoint:
        game = checkpoint.require_game()
        if coordinator.pending and not game.moves:
            coordinator.async_set_pending(None)
            return Outcome()
        game = game.undo()
        await coordinator.async_commit(Checkpoint.for_new_turn(game))
        events = undo_events(game)
        return Outcome(events=events, speech=context.narrator.narrate(game, events))


async def async_pause_timer(context: PlayContext, caller: Caller) -> Outcome:
    """Stop the clock for the rest of this turn."""
    return await _async_set_paused(context, caller, paused=True)


async def async_resume_timer(context: PlayContext, caller: Caller) -> Outcome:
    """Start the clock again."""
    return await _async_set_paused(context, caller, paused=False)


async def async_change_robot(
    context: PlayContext, caller: Caller, robot: str
) -> Outcome:
    """Go on with another robot, as when a model has stopped answering."""
    async with context.coordinator.async_lock(caller, during=Status) as checkpoint:
        game = checkpoint.require_game()
        robot = async_check_robot(context, robot, game.settings.language)
        deal = replace(game.deal, settings=replace(game.settings, robot=robot))
        await context.coordinator.async_amend(game=replace(game, deal=deal))
        return Outcome()


async def _async_set_paused(
    context: PlayContext, caller: Caller, *, paused: bool
) -> Outcome:
    async with context.coordinator.async_lock(caller) as checkpoint:
        if not checkpoint.require_game().settings.rules.turn_seconds:
            raise RefusedError("no_timer")
        await context.coordinator.async_amend(timer_paused=paused)
        return Outcome()
