"""Taking steps back, and bringing them back."""

from dataclasses import replace

from ..caller import Caller
from ..coordinator import Status, Stepped
from ..game import (
    Ending,
    Game,
    Pick,
    Question,
    Redoable,
    RefusedError,
    Replacement,
    pick_events,
    undo_events,
)
from ..storage import Checkpoint
from .context import Outcome, PlayContext
from .dealing import async_begin, async_end
from .moves import async_play


async def async_undo(context: PlayContext, caller: Caller) -> Outcome:
    """Take back the last move, and any card picked or question asked since."""
    coordinator = context.coordinator
    async with coordinator.async_lock(caller, during=Status) as checkpoint:
        if coordinator.pending and not checkpoint.require_game().moves:
            return await _async_drop_question(context, coordinator.pending.word)
        return await _async_take_back_move(context)


async def async_step_back(context: PlayContext, caller: Caller) -> Outcome:
    """Take back the smallest thing: the question, else the pick, else the last move."""
    coordinator = context.coordinator
    async with coordinator.async_lock(caller, during=Status) as checkpoint:
        if asked := coordinator.pending or coordinator.foul:
            return await _async_drop_question(context, asked.word)
        if (pick := checkpoint.pick) is None:
            return await _async_take_back_move(context)
        await coordinator.async_amend(
            selected_word=None, undone=(*checkpoint.undone, pick)
        )
        coordinator.stepped = Stepped(pick, back=True)
        return Outcome()


async def async_redo(context: PlayContext, caller: Caller) -> Outcome:
    """Bring back what was last taken back."""
    coordinator = context.coordinator
    async with coordinator.async_lock(caller) as checkpoint:
        if not checkpoint.undone:
            raise RefusedError("nothing_to_redo")
        step, undone = checkpoint.undone[-1], checkpoint.undone[:-1]
        match step:
            case Pick(word=word):
                await coordinator.async_amend(selected_word=word, undone=undone)
                outcome = Outcome(events=pick_events(checkpoint.require_game(), word))
            case Ending():
                outcome = await async_end(context)
            case Replacement(deal=deal):
                outcome = await async_begin(context, deal, undone=undone)
            case _:
                outcome = await async_play(context, step, undone=undone)
        coordinator.stepped = Stepped(step, back=False)
        return outcome


async def _async_drop_question(context: PlayContext, word: str) -> Outcome:
    await context.coordinator.async_amend(selected_word=word)
    context.coordinator.stepped = Stepped(Question(word), back=True)
    return Outcome()


async def _async_take_back_move(context: PlayContext) -> Outcome:
    coordinator = context.coordinator
    game, step = _before_last_move(coordinator.checkpoint)
    undone = (*coordinator.checkpoint.undone, step)
    await coordinator.async_commit(
        replace(Checkpoint.for_new_turn(game), undone=undone)
    )
    coordinator.stepped = Stepped(step, back=True)
    game = coordinator.checkpoint.require_game()
    events = undo_events(game)
    return Outcome(events=events, speech=context.narrator.narrate(game, events))


def _before_last_move(checkpoint: Checkpoint) -> tuple[Game, Redoable]:
    if earlier := checkpoint.earlier_game:
        dealt = checkpoint.game
        return earlier, Replacement(dealt.deal) if dealt else Ending()
    game = checkpoint.require_game()
    return game.undo(), game.moves[-1]
