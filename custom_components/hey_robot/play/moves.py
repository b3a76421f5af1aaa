"""Playing a move, and the commands that need no robot and no pack."""

from dataclasses import replace

from ..caller import Caller
from ..coordinator import Status
from ..game import (
    Bonus,
    Game,
    Hint,
    Move,
    Overrule,
    Pick,
    Redoable,
    RefusedError,
    Swap,
    Turn,
    events_of_last_move,
    pick_events,
)
from ..robots import hint_for
from ..storage import CalledFoul, Checkpoint
from ..voice import Rank
from .context import Outcome, PlayContext


async def async_play(
    context: PlayContext,
    move: Move,
    *,
    answer: str | None = None,
    undone: tuple[Redoable, ...] = (),
) -> Outcome:
    """Play and save a move, inside the lock.

    The answer, if given, is to be spoken. Of all that was undone, `undone` remains.
    """
    coordinator = context.coordinator
    game = coordinator.checkpoint.require_game()
    if isinstance(move, Turn) and not move.robot and not move.forfeit:
        move = replace(move, robot=game.settings.robot)
    game = game.play(move)
    if isinstance(move, Swap | Hint):
        target = coordinator.target
        await coordinator.async_amend(
            game=game,
            selected_word=target if target in game.state.open_words else None,
            earlier_game=None,
            undone=undone,
        )
    else:
        await coordinator.async_commit(
            replace(Checkpoint.for_new_turn(game), undone=undone)
        )
    game = coordinator.checkpoint.require_game()
    events = events_of_last_move(game)
    return Outcome(events=events, speech=context.narrator.narrate(game, events, answer))


async def async_clear_game(
    context: PlayContext, earlier: Game | None = None
) -> Outcome:
    """Leave no game, inside the lock, and say no more about the one that was."""
    await context.coordinator.async_commit(Checkpoint(earlier_game=earlier))
    context.queue.async_drop(Rank.ANSWER)
    return Outcome()


async def async_select_word(context: PlayContext, caller: Caller, word: str) -> Outcome:
    """Declare the target."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        game = checkpoint.require_game()
        word = game.state.target(word)
        is_new = word != context.coordinator.target
        undone = tuple(s for s in checkpoint.undone if not isinstance(s, Pick))
        await context.coordinator.async_amend(selected_word=word, undone=undone)
        return Outcome(events=pick_events(game, word) if is_new else ())


async def async_place_bonus(context: PlayContext, caller: Caller, word: str) -> Outcome:
    """Place the token after a capture."""
    async with context.coordinator.async_lock(caller):
        return await async_play(context, Bonus(word))


async def async_hint(
    context: PlayContext, caller: Caller, word: str | None = None
) -> Outcome:
    """Show the team a question that wins its card, at the cost of the card's value."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        game = checkpoint.require_game()
        state = game.state
        word = state.target(word or context.coordinator.target)
        if not hint_for(state.slots[state.find_open(word)].card, game.settings):
            raise RefusedError("no_hint", word=word)
        return await async_play(context, Hint(word, state.team))


async def async_overrule(context: PlayContext, caller: Caller) -> Outcome:
    """Reverse the last verdict. A foul that cost the turn can then be allowed."""
    coordinator = context.coordinator
    async with coordinator.async_lock(caller, during=Status) as checkpoint:
        game = checkpoint.require_game()
        outcome = await async_play(context, Overrule())
        turn = game.state.last and game.state.last.turn
        if turn and turn.forfeit and turn.word and turn.question:
            referee = await context.async_referee(game.settings.language)
            still_open = turn.word in game.state.open_words
            if still_open and (foul := referee.check(turn.word, turn.question)):
                await coordinator.async_set_foul(
                    CalledFoul(turn.word, turn.question, foul)
                )
        return outcome


async def async_pause_timer(context: PlayContext, caller: Caller) -> Outcome:
    """Stop the clock for the rest of this turn."""
    return await _async_set_paused(context, caller, paused=True)


async def async_resume_timer(context: PlayContext, caller: Caller) -> Outcome:
    """Start the clock again."""
    return await _async_set_paused(context, caller, paused=False)


async def _async_set_paused(
    context: PlayContext, caller: Caller, *, paused: bool
) -> Outcome:
    async with context.coordinator.async_lock(caller) as checkpoint:
        if not checkpoint.require_game().settings.rules.turn_seconds:
            raise RefusedError("no_timer")
        await context.coordinator.async_amend(timer_paused=paused)
        return Outcome()
