"""What the host does about each request.

A handler returns what to say if the narrator has said nothing.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ..caller import Role
from ..coordinator import Status
from ..errors import async_explain, refusal
from ..game import PRESETS, Phase, RefusedError, Turn, events_of_last_move
from ..play import Outcome
from ..voice import async_can_listen, commentary, score_line
from .exchange import Exchange
from .understanding import Request

type Handler = Callable[[Exchange, Request], Awaitable[str]]


async def async_respond(exchange: Exchange, request: Request) -> str:
    """Carry out a request, and return the pipeline's reply."""
    if not (exchange.coordinator.game or request.intent.startswith("start")):
        return exchange.script.reply("no_game")
    return await _async_handle(HANDLERS[request.intent], exchange, request)


async def _async_handle(handler: Handler, exchange: Exchange, request: Request) -> str:
    try:
        reply = await handler(exchange, request)
    except (HomeAssistantError, RefusedError) as err:
        error = refusal(err) if isinstance(err, RefusedError) else err
        reply = await async_explain(exchange.context.hass, error, exchange.language)
    else:
        reply = " ".join(exchange.narrated) or reply
    # The announcements follow as soon as the satellite is idle.
    return "" if exchange.narrated and exchange.hears_narrator else reply


async def _async_move(exchange: Exchange, command: str, **data: Any) -> str:
    """Make a move, and return what a host that is set to be quiet leaves unsaid."""
    before = exchange.coordinator.game
    await exchange.async_run(command, **data)
    game = exchange.game
    if before and len(game.moves) > len(before.moves):
        return commentary(exchange.phrases, game, events_of_last_move(game))
    return exchange.next_step


def _move(command: str, **fixed: str) -> Handler:
    """Return a handler for a command that takes at most a card."""

    async def handle(exchange: Exchange, request: Request) -> str:
        word = {"word": request.card} if request.card else {}
        return await _async_move(exchange, command, **fixed, **word)

    return handle


def _reply(key: str, command: str | None = None) -> Handler:
    """Return a handler that gives a fixed reply, after any command."""

    async def handle(exchange: Exchange, _request: Request) -> str:
        if command:
            await exchange.async_run(command)
        return exchange.script.reply(key)

    return handle


async def _async_start(exchange: Exchange, _request: Request) -> str:
    game = exchange.coordinator.game
    if game is None or game.state.phase is Phase.FINISHED:
        return await _async_move(exchange, "start_game")
    await _async_take_up(exchange)
    score = score_line(exchange.phrases, game)
    return f"{exchange.script.reply('resumed')} {score} {exchange.next_step}"


async def _async_take_up(exchange: Exchange) -> None:
    await exchange.async_join()
    exchange.lending.async_resume()
    if (
        exchange.coordinator.checkpoint.timer_paused
        and exchange.game.settings.rules.turn_seconds
    ):
        await exchange.async_run("resume_timer")


async def _async_resume(exchange: Exchange, _request: Request) -> str:
    was_paused = exchange.lending.is_paused
    await _async_take_up(exchange)
    if exchange.game.settings.rules.turn_seconds and not was_paused:
        return exchange.script.reply("running")
    return f"{exchange.script.reply('resumed')} {exchange.next_step}"


async def _async_pause(exchange: Exchange, _request: Request) -> str:
    if exchange.caller.role < Role.PLAYER:
        raise RefusedError("watch_only")
    if exchange.game.settings.rules.turn_seconds:
        # The house comes back even if the clock cannot be stopped.
        with suppress(HomeAssistantError):
            await exchange.async_run("pause_timer")
    exchange.lending.async_pause()
    return exchange.script.reply("game_paused")


async def _async_stop(exchange: Exchange, request: Request) -> str:
    try:
        await exchange.async_run("end_game")
    except HomeAssistantError as err:
        why = await async_explain(exchange.context.hass, err, exchange.language)
        return f"{why} {await _async_pause(exchange, request)}"
    return exchange.script.reply("stopped")


async def _async_pick(exchange: Exchange, request: Request) -> str:
    if exchange.game.state.phase is Phase.PLACING:
        if request.question:
            return await _async_ask(exchange, request)
        return await _async_move(exchange, "place_bonus", word=request.card)
    # Picked first, so that the card is still there for a free retry.
    await exchange.async_run("select_word", word=request.card)
    if request.question:
        return await _async_ask(exchange, request)
    key = "picked" if exchange.to_host or exchange.is_lent else "picked_say_ready"
    if exchange.robot_answers_aloud:
        key = "ask_aloud"
    return exchange.script.reply(key, word=exchange.coordinator.target)


async def _async_ask(
    exchange: Exchange, request: Request, *, force: bool = False
) -> str:
    if exchange.game.state.phase is Phase.PLACING:
        return f"{exchange.script.reply('token_first')} {exchange.next_step}"
    reply = await _async_move(
        exchange, "ask", question=request.question, word=request.card, force=force
    )
    if exchange.coordinator.status is not Status.WAITING_FOR_ANSWER:
        return reply
    # A reply would talk over the question, which is on its way to the room's speaker.
    if exchange.hears_narrator:
        return ""
    return exchange.script.reply("tell_me_the_result")


async def _async_allow(exchange: Exchange, _request: Request) -> str:
    if foul := exchange.coordinator.foul:
        again = Request("ask", foul.word, foul.question)
        return await _async_ask(exchange, again, force=True)
    if (last := exchange.game.state.last) and last.turn.forfeit == "foul":
        await exchange.async_run("overrule")
        again = Request("ask", last.turn.word, last.turn.question)
        return await _async_ask(exchange, again, force=True)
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
        reply = await _async_move(exchange, "undo")
        undone = game.moves[-1]
        if not isinstance(undone, Turn) or (word := undone.word) is None:
            return reply
    await exchange.async_run("select_word", word=word)
    again = Outcome(
        speech=exchange.context.narrator.prompt(exchange.game, "ask_again", word=word)
    )
    exchange.context.async_deliver(again)
    exchange.narrated.append(again.spoken_text)
    return exchange.next_step


async def _async_swap(exchange: Exchange, request: Request) -> str:
    if not (word := request.card or exchange.coordinator.target):
        raise RefusedError("no_target")
    return await _async_move(exchange, "swap_word", word=word)


async def _async_report(exchange: Exchange, request: Request, *, captured: bool) -> str:
    """Take the table's call on the speaker in the room; no other robot needs one."""
    if not exchange.robot_answers_aloud:
        return exchange.next_step
    return await _async_move(
        exchange, "report_answer", word=request.card, captured=captured
    )


async def _async_confirm(exchange: Exchange, request: Request, *, said: bool) -> str:
    """Take a yes or no, if the game asked whether the speaker said the word."""
    pending = exchange.coordinator.pending
    if pending and pending.heard:
        return await _async_report(exchange, request, captured=said)
    return exchange.next_step


async def _async_rule(exchange: Exchange, request: Request, *, counts: bool) -> str:
    """Make the last verdict what the table says, which it may be already."""
    coordinator, last = exchange.coordinator, exchange.game.state.last
    if coordinator.status is Status.WAITING_FOR_ANSWER:
        return await _async_report(exchange, request, captured=counts)
    if coordinator.foul:
        return await _async_allow(exchange, request) if counts else exchange.next_step
    if last and last.turn.captured == counts:
        return f"{exchange.script.reply('as_called')} {exchange.next_step}"
    return await _async_move(exchange, "overrule")


async def _async_ready(exchange: Exchange, request: Request) -> str:
    """Reply at once: the microphone cannot open until this run has ended."""
    coordinator, satellite = exchange.coordinator, exchange.satellite
    if satellite and not async_can_listen(coordinator.hass, satellite):
        if request.card:
            await exchange.async_run("select_word", word=request.card)
        return exchange.script.reply(
            "just_ask" if exchange.to_host else "cannot_listen"
        )
    await exchange.async_run("start_listening", satellite=satellite, word=request.card)
    return exchange.script.reply("get_ready")


async def _async_score(exchange: Exchange, _request: Request) -> str:
    return score_line(exchange.phrases, exchange.coordinator.data.game)


async def _async_words_left(exchange: Exchange, _request: Request) -> str:
    revealed = exchange.coordinator.data.game or exchange.game
    if words := revealed.state.open_words:
        return exchange.script.reply("words_left", words=", ".join(words))
    return exchange.next_step


async def _async_turn(exchange: Exchange, _request: Request) -> str:
    return exchange.next_step


async def _async_silence(exchange: Exchange, _request: Request) -> str:
    return exchange.phrases.say("heard_nothing")


HANDLERS: dict[str, Handler] = {
    "start": _async_start,
    **{f"start_{name}": _move("start_game", preset=name) for name in PRESETS},
    "rematch": _move("rematch"),
    "stop": _async_stop,
    "pick": _async_pick,
    "ask": _async_ask,
    "ready": _async_ready,
    "bonus": _move("place_bonus"),
    "hint": _move("hint"),
    "swap": _async_swap,
    "allow": _async_allow,
    "misheard": _async_misheard,
    "undo": _move("undo"),
    "overrule": _move("overrule"),
    "counts": partial(_async_rule, counts=True),
    "does_not_count": partial(_async_rule, counts=False),
    "got_it": partial(_async_report, captured=True),
    "missed": partial(_async_report, captured=False),
    "yes": partial(_async_confirm, said=True),
    "no": partial(_async_confirm, said=False),
    "pause": _async_pause,
    "pause_timer": _reply("paused", "pause_timer"),
    "resume": _async_resume,
    "cancel": _reply("cancelled", "cancel_question"),
    "repeat": _move("say_again"),
    "score": _async_score,
    "words_left": _async_words_left,
    "turn": _async_turn,
    "help": _reply("help"),
    "which_card": _reply("which_card"),
    "silence": _async_silence,
    "unknown": _reply("not_understood"),
}
