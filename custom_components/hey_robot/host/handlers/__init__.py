"""What the host does about each request.

A handler returns what to say if the narrator has said nothing.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from ..exchange import Exchange
from ..follow_ups import FollowUp
from ..request import Request
from . import answers, moves, sessions, settings
from .answers import farewell

__all__ = ["HANDLERS", "async_handle", "farewell"]

HANDLERS: dict[str, Callable[[Exchange, Request], Awaitable[str]]] = {
    **answers.HANDLERS,
    **moves.HANDLERS,
    **sessions.HANDLERS,
    **settings.HANDLERS,
}
_WITHOUT_A_GAME = {
    "rules",
    "help",
    "undo",
    "duplicate",
    "packs",
    "pack",
    "goal",
    "manner",
    *sessions.STARTS,
}


async def async_handle(exchange: Exchange, request: Request) -> str:
    """Carry out a request, or first ask about what is unsure in it."""
    if exchange.coordinator.game is None and request.intent not in _WITHOUT_A_GAME:
        return exchange.script.reply("no_game")
    if not (request.question_is_sure or request.card or exchange.coordinator.target):
        # With no card to ask for, a doubtful question is more likely something else.
        request = request.otherwise or request
    if request.card_is_sure:
        return await HANDLERS[request.intent](exchange, request)
    await exchange.async_join()
    if not exchange.reaches_host:
        # The normal assistant would keep a plain "yes" to itself.
        return exchange.script.reply("say_it_with", word=request.card)
    follow_up = FollowUp(
        yes=replace(request, card_is_sure=True),
        no=request.otherwise
        or replace(request, intent="which_card", card=None, card_is_sure=True),
        with_card=request,
    )
    return exchange.ask("did_you_mean", follow_up, word=request.card)
