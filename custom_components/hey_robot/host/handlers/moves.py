"""Picking, asking, tokens, and putting a wrong call right."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from ...coordinator import Status
from ...errors import failure
from ...game import Phase, Pick, RefusedError, Turn
from ...play import Outcome, async_microphone
from ...robots import hint_for
from ...voice import async_can_listen
from ..exchange import Exchange
from ..follow_ups import FollowUp
from ..request import Request
from .answers import open_slots, value_of


async def _async_pick(exchange: Exchange, request: Request) -> str:
    state = exchange.game.state
    if state.phase is Phase.PLACING and not request.question:
        return await exchange.async_move("place_bonus", word=request.card)
    if request.question and (refusal := _cannot_ask(exchange)):
        return refusal
    # Picked first, so that the card is still there for a free retry.
    await exchange.async_run("select_word", word=request.card)
    if request.question:
        return await _async_ask(exchange, request)
    key = "picked" if exchange.reaches_host else "picked_say_ready"
    slot = state.slots[state.find_open(request.card or "")]
    return exchange.script.reply(
        "ask_aloud" if exchange.robot_answers_aloud else key,
        word=slot.card.word,
        value=value_of(exchange, slot),
    )


def _cannot_ask(exchange: Exchange) -> str | None:
    game, spoke_for = exchange.game, exchange.said.transcript.team
    if game.state.phase is Phase.PLACING:
        return f"{exchange.script.reply('token_first')} {exchange.prompt()}"
    if game.state.phase is Phase.FINISHED:
        exchange.ask("offer_rematch", FollowUp())
        return exchange.next_step
    if spoke_for not in (None, game.state.team):
        return f"{exchange.script.reply('too_late')} {exchange.next_step}"
    return None


async def _async_ask(
    exchange: Exchange, request: Request, *, force: bool = False
) -> str:
    if refusal := _cannot_ask(exchange):
        return refusal
    if not (request.card or exchange.coordinator.target):
        await exchange.async_join()
        if request.question_is_sure and exchange.reaches_host:
            return exchange.ask(
                "which_card_for",
                FollowUp(with_card=replace(request, intent="pick")),
                question=_as_sentence(request.question),
            )
        raise RefusedError("no_target")
    if not request.question_is_sure:
        await exchange.async_join()
        sure = replace(request, intent="ask", question_is_sure=True)
        instead = request.otherwise
        no = (
            instead
            if instead and instead.intent not in ("yes", "no")
            else Request("cancel")
        )
        return exchange.ask(
            "confirm_question",
            FollowUp(sure, no),
            question=_as_sentence(request.question),
        )

    reply = await exchange.async_move(
        "ask", question=request.question, word=request.card, force=force
    )
    if exchange.coordinator.status is not Status.WAITING_FOR_ANSWER:
        return reply
    # A reply would talk over the question, which is on its way to the room's speaker.
    return (
        "" if exchange.hears_narrator else exchange.script.reply("tell_me_the_result")
    )


def _as_sentence(text: str | None) -> str:
    return text if text and text[-1] in ".?!…" else f"{text}."


async def _async_which_card(exchange: Exchange, request: Request) -> str:
    return exchange.ask(
        "which_card", FollowUp(with_card=replace(request, intent="pick"))
    )


async def _async_you_choose(exchange: Exchange, _request: Request) -> str:
    """Choose what is best for the team: a rich card, or a poor one for the token."""
    game = exchange.game
    game.state.require(Phase.ASKING, Phase.PLACING)
    slots = open_slots(game)
    if game.state.phase is Phase.PLACING:
        choices = [game.state.slots[place] for place in game.state.bonus_choices]
        word = next(slot for slot in reversed(slots) if slot in choices).card.word
    elif exchange.coordinator.target:
        return exchange.next_step
    else:
        word = slots[0].card.word
    return await _async_pick(exchange, Request("pick", word))


async def _async_on_card(command: str, exchange: Exchange, request: Request) -> str:
    if not (word := request.card or exchange.coordinator.target):
        raise RefusedError("no_target")
    return await exchange.async_move(command, word=word)


async def _async_give_up(exchange: Exchange, request: Request) -> str:
    state = exchange.game.state
    state.require(Phase.ASKING)
    await exchange.async_join()
    if not (word := request.card or exchange.coordinator.target):
        return exchange.ask("stuck_on_which", FollowUp(with_card=request))
    if word != exchange.coordinator.target:
        await exchange.async_run("select_word", word=word)
    slot = state.slots[state.find_open(word)]
    hint = hint_for(slot.card, exchange.game.settings)
    if hint and not slot.hinted and state.hints_left[state.team]:
        return exchange.ask(
            "offer_hint", FollowUp(Request("hint", word), Request("turn")), word=word
        )
    return exchange.ask(
        "offer_swap", FollowUp(Request("swap", word), Request("turn")), word=word
    )


async def _async_allow(exchange: Exchange, _request: Request) -> str:
    if foul := exchange.coordinator.foul:
        return await _async_ask(
            exchange, Request("ask", foul.word, foul.question), force=True
        )
    if (last := exchange.game.state.last) and last.turn.forfeit == "foul":
        await exchange.async_run("overrule")
        # The turn is back with the team that fouled, whoever's it was a moment ago.
        return await exchange.async_move(
            "ask", word=last.turn.word, question=last.turn.question, force=True
        )
    return exchange.script.reply("no_foul")


async def _async_misheard(exchange: Exchange, _request: Request) -> str:
    """Take back the last thing heard, and nothing from before it."""
    coordinator, game = exchange.coordinator, exchange.game
    word = coordinator.target
    if coordinator.pending or coordinator.foul:
        await exchange.async_run("cancel_question")
    elif coordinator.checkpoint.selected_word:
        return exchange.script.reply("say_it_again", word=word)
    else:
        reply = await exchange.async_move("undo")
        undone = game.moves[-1] if game.moves else None
        if not isinstance(undone, Turn) or (word := undone.word) is None:
            return reply
    await exchange.async_run("select_word", word=word)
    again = Outcome(
        speech=exchange.context.narrator.prompt(exchange.game, "ask_again", word=word)
    )
    exchange.context.async_deliver(again)
    exchange.narrated.append(again.spoken_text)
    return exchange.next_step


async def _async_not_finished(exchange: Exchange, request: Request) -> str:
    """Take back a question that was cut short, unless it won its card anyway."""
    coordinator, moves = exchange.coordinator, exchange.game.moves
    just_missed = (
        moves
        and isinstance(last := moves[-1], Turn)
        and last.question
        and not last.captured
    )
    if (
        coordinator.pending
        or coordinator.foul
        or (just_missed and not coordinator.checkpoint.selected_word)
    ):
        return await _async_misheard(exchange, request)
    return exchange.next_step


async def _async_cancel(exchange: Exchange, _request: Request) -> str:
    if exchange.said.prompted:
        exchange.error = failure("heard_nothing")
        return exchange.phrases.say("heard_nothing")
    if exchange.coordinator.pending or exchange.coordinator.foul:
        await exchange.async_run("cancel_question")
    return exchange.script.reply("cancelled")


async def async_report(exchange: Exchange, request: Request, *, captured: bool) -> str:
    """Take the players' call on the speaker in the room; no other robot needs one."""
    if not exchange.robot_answers_aloud:
        return exchange.next_step
    return await exchange.async_move(
        "report_answer", word=request.card, captured=captured
    )


async def _async_rule(exchange: Exchange, request: Request, *, counts: bool) -> str:
    """Make the last verdict what the players say, which it may be already."""
    coordinator, last = exchange.coordinator, exchange.game.state.last
    if coordinator.status is Status.WAITING_FOR_ANSWER:
        return await async_report(exchange, request, captured=counts)
    if coordinator.foul:
        return await _async_allow(exchange, request) if counts else exchange.next_step
    if last and last.turn.captured == counts:
        return f"{exchange.script.reply('as_called')} {exchange.next_step}"
    if last and not request.intent_is_sure:
        return exchange.ask(
            "confirm_overrule", FollowUp(Request("overrule"), Request("cancel"))
        )
    return await exchange.async_move("overrule")


async def _async_ready(exchange: Exchange, request: Request) -> str:
    exchange.require_player()
    coordinator, satellite = exchange.coordinator, exchange.said.satellite
    if request.card:
        await exchange.async_run("select_word", word=request.card)
    word = exchange.game.state.target(coordinator.target)
    if exchange.said.prompted:
        exchange.question = exchange.phrases.say("listen", word=word)
        return ""
    if satellite and not async_can_listen(coordinator.hass, satellite):
        await exchange.async_join()
        return exchange.script.reply(
            "just_ask" if exchange.reaches_host else "cannot_listen"
        )
    async_microphone(exchange.context, exchange.game, satellite)
    exchange.starts_listening = True
    return exchange.script.reply("get_ready")


async def _async_step_back(exchange: Exchange, request: Request) -> str:
    """Take back the smallest thing, so a slip never erases the turn before."""
    if not request.intent_is_sure:
        return exchange.ask(
            "confirm_undo", FollowUp(Request("undo"), Request("cancel"))
        )
    reply = await exchange.async_move("step_back")
    stepped = exchange.coordinator.stepped
    if stepped and isinstance(stepped.step, Pick):
        return f"{exchange.script.reply('no_card')} {reply}"
    return reply


async def _async_redo(exchange: Exchange, _request: Request) -> str:
    await exchange.async_run("redo")
    return (
        exchange.next_step
        if exchange.coordinator.game
        else exchange.script.reply("stopped")
    )


async def _async_repeat(exchange: Exchange, _request: Request) -> str:
    if exchange.last_reply:
        return exchange.last_reply
    return await exchange.async_move("say_again")


def _command(name: str) -> Callable[[Exchange, Request], Awaitable[str]]:
    return lambda exchange, _request: exchange.async_move(name)


HANDLERS: dict[str, Callable[[Exchange, Request], Awaitable[str]]] = {
    "pick": _async_pick,
    "ask": _async_ask,
    "ready": _async_ready,
    "which_card": _async_which_card,
    "change_card": _async_which_card,
    "you_choose": _async_you_choose,
    "bonus": partial(_async_on_card, "place_bonus"),
    "hint": partial(_async_on_card, "hint"),
    "swap": partial(_async_on_card, "swap_word"),
    "give_up": _async_give_up,
    "allow": _async_allow,
    "misheard": _async_misheard,
    "not_finished": _async_not_finished,
    "cancel": _async_cancel,
    "undo": _async_step_back,
    "redo": _async_redo,
    "overrule": _command("overrule"),
    "counts": partial(_async_rule, counts=True),
    "does_not_count": partial(_async_rule, counts=False),
    "got_it": partial(async_report, captured=True),
    "missed": partial(async_report, captured=False),
    "repeat": _async_repeat,
    "repeat_answer": _command("say_again"),
}
