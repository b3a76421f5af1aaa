"""Starting, pausing and ending a game."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ...errors import async_explain
from ...game import PRESETS, Phase
from ...play.settings import async_default_robot
from ...robots import SLY, is_sly
from ...voice import Rank, Screens, Speech, score_line
from ..exchange import Exchange
from ..follow_ups import FollowUp
from ..request import Request
from .answers import lesson
from .moves import async_report

STARTS = {
    "start",
    "start_without_lesson",
    "new_game",
    *(f"start_{name}" for name in PRESETS),
}


def is_under_way(exchange: Exchange) -> bool:
    """Return whether there is a game that has yet to be decided."""
    game = exchange.coordinator.game
    return game is not None and game.state.phase is not Phase.FINISHED


async def async_confirm(
    exchange: Exchange, request: Request, key: str, **details: object
) -> str:
    """Ask before something is ended or erased."""
    await exchange.async_join()
    follow_up = FollowUp(replace(request, confirmed=True), Request("cancel"))
    # The normal assistant would keep a plain "yes" to itself.
    return exchange.ask(
        key if exchange.reaches_host else "say_it_twice", follow_up, **details
    )


async def async_deal(exchange: Exchange, *, teach: bool = True, **choices: Any) -> str:
    """Deal in place of any game, after a lesson if it is the household's first."""
    exchange.require_player()
    context, satellite = exchange.context, exchange.said.satellite
    taught = None
    if teach and (teaching := await _async_teaching(exchange, choices)):
        exchange.preface = teaching
        if satellite and exchange.can_announce:
            # As a line of its own, which the wake word silences.
            speech = Speech(
                [exchange.preface],
                [satellite],
                exchange.language,
                Rank.ANNOUNCEMENT,
                Screens.NONE,
            )
            taught, exchange.preface = context.queue.async_say(speech), ""
    try:
        reply = await exchange.async_move("start_game", replace=True, **choices)
    except HomeAssistantError:
        exchange.preface = ""
        if taught:
            context.queue.async_withdraw(taught)
        raise
    return await _async_offer_board(exchange, reply)


async def _async_teaching(exchange: Exchange, choices: dict[str, Any]) -> str | None:
    """Return the lesson before a first game, or the trick before any sly one."""
    context, preset = exchange.context, PRESETS[choices.get("preset", "classic")]
    personality = choices.get("personality", preset.personality)
    sly = is_sly(
        async_default_robot(context), personality or context.options.personality
    )
    if personality == SLY and not sly:
        return exchange.script.reply("no_manners")
    if exchange.coordinator.game or await context.history.async_games():
        return exchange.script.reply("trick") if sly else None
    rules = preset.rules
    if "winning_score" in choices:
        rules = replace(rules, winning_score=choices["winning_score"], head_start=0)
    opening = exchange.script.reply("lesson_opening")
    return f"{opening} {lesson(exchange, rules, sly=sly)}"


async def _async_offer_board(exchange: Exchange, reply: str) -> str:
    # Only now is there a game to lend the satellite to.
    await exchange.async_join()
    if exchange.reaches_host:
        exchange.ask("offer_board", FollowUp(Request("board"), Request("turn")))
    return reply


async def _async_start(exchange: Exchange, request: Request) -> str:
    if not is_under_way(exchange):
        return await async_deal(exchange, teach=request.intent == "start")
    await _async_take_up(exchange)
    score = score_line(exchange.phrases, exchange.game)
    return f"{exchange.script.reply('resumed')} {score} {exchange.prompt()}"


async def _async_new_game(exchange: Exchange, request: Request, **choices: Any) -> str:
    if is_under_way(exchange) and not request.confirmed:
        return await async_confirm(exchange, request, "confirm_replace")
    return await async_deal(exchange, **choices)


async def _async_rematch(exchange: Exchange, request: Request) -> str:
    if is_under_way(exchange):
        return await _async_new_game(exchange, replace(request, intent="new_game"))
    return await _async_offer_board(exchange, await exchange.async_move("rematch"))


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
    return f"{exchange.script.reply('resumed')} {exchange.prompt()}"


async def _async_pause(exchange: Exchange, _request: Request) -> str:
    exchange.require_player()
    if exchange.game.settings.rules.turn_seconds:
        # The house comes back even if the clock cannot be stopped.
        with suppress(HomeAssistantError):
            await exchange.async_run("pause_timer")
    exchange.lending.async_pause()
    return exchange.script.reply("game_paused")


async def _async_pause_timer(exchange: Exchange, _request: Request) -> str:
    await exchange.async_run("pause_timer")
    return exchange.script.reply("paused")


async def _async_stop(exchange: Exchange, request: Request) -> str:
    if is_under_way(exchange) and not request.confirmed:
        return await async_confirm(exchange, request, "confirm_stop")
    try:
        await exchange.async_run("end_game")
    except HomeAssistantError as err:
        why = await async_explain(exchange.context.hass, err, exchange.language)
        return f"{why} {await _async_pause(exchange, request)}"
    return exchange.script.reply("stopped")


async def _async_answer(exchange: Exchange, request: Request, *, yes: bool) -> str:
    """Take a yes or a no to what the game itself has asked."""
    pending = exchange.coordinator.pending
    if pending and pending.heard:
        return await async_report(exchange, request, captured=yes)
    if is_under_way(exchange):
        return exchange.prompt()
    if yes:
        return await _async_rematch(exchange, request)
    exchange.require_player()
    exchange.lending.async_pause()
    return exchange.script.reply("stopped")


async def _async_skip(exchange: Exchange, _request: Request) -> str:
    """Go on to the game. The wake word has cut the lesson short, or it has ended."""
    return exchange.prompt()


async def _async_duplicate(exchange: Exchange, request: Request) -> str:
    """Say nothing, but see that a satellite which has heard a move is lent too."""
    if request.value in (*STARTS, "pick", "ask", "bonus"):
        await exchange.async_join()
    return ""


HANDLERS: dict[str, Callable[[Exchange, Request], Awaitable[str]]] = {
    "start": _async_start,
    "start_without_lesson": _async_start,
    "new_game": _async_new_game,
    **{f"start_{name}": partial(_async_new_game, preset=name) for name in PRESETS},
    "rematch": _async_rematch,
    "resume": _async_resume,
    "pause": _async_pause,
    "pause_timer": _async_pause_timer,
    "stop": _async_stop,
    "yes": partial(_async_answer, yes=True),
    "no": partial(_async_answer, yes=False),
    "skip": _async_skip,
    "duplicate": _async_duplicate,
}
