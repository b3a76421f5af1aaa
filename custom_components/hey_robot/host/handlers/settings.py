"""Naming the teams, and choosing a pack, a target score and the robot's manner."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from ...coordinator import describe_rules
from ...game import LIMITS, Team, other
from ...play import async_default_language, default_teams
from ...robots import SLY, robot_kind
from ..cards import Cards
from ..exchange import Exchange
from ..request import Request
from ..words import Words
from .answers import goal
from .sessions import async_confirm, async_deal, is_under_way


async def _async_find(
    exchange: Exchange, said: str | None, names: Iterable[str], *, sure: bool
) -> str | None:
    """Return the name that was said, matched as a card's name is."""
    names = list(names)
    referee = await exchange.context.async_referee(exchange.language)

    def find() -> str | None:
        named = Cards(names, names, exchange.script, referee).find(Words.of(said or ""))
        return named.card if named and (named.sure or not sure) else None

    return await exchange.context.hass.async_add_executor_job(find)


async def _async_name_team(
    exchange: Exchange,
    request: Request,
    *,
    team: Team | None = None,
    theirs: bool = False,
) -> str:
    game, name = (
        exchange.game,
        (request.value or "")[:1].upper() + (request.value or "")[1:],
    )
    # "We're the best!" is no new name, once play has begun.
    if game.moves and not request.confirmed:
        return await async_confirm(exchange, request, "confirm_name", name=name)
    team = team or _speakers_team(exchange, theirs=theirs)
    names = list(game.settings.teams)
    names[team - 1 if team in game.state.scores else 0] = name
    await exchange.async_run("rename_teams", teams=names)
    return f"{exchange.script.reply('team_named', name=name)} {exchange.next_step}"


def _speakers_team(exchange: Exchange, *, theirs: bool) -> Team:
    """Return who "we" are: the satellite's team, or else the next without a name."""
    game, context = exchange.game, exchange.context
    teams = (game.state.team, other(game.state.team))
    in_this_room = [
        t
        for t in teams
        if exchange.said.satellite
        and context.roster.satellite_of(t) == exchange.said.satellite
    ]
    if len(in_this_room) == 1:
        return other(in_this_room[0]) if theirs else in_this_room[0]
    stock = default_teams(context, game.settings.language)
    candidates = teams[::-1] if theirs else teams
    unnamed = (
        team for team in candidates if game.name(team) in stock and not game.moves
    )
    return next(unnamed, candidates[0])


async def _async_pack_ids(exchange: Exchange) -> dict[str, str]:
    """Return the packs of the game's language, by name."""
    game = exchange.coordinator.game
    language = (
        game.settings.language if game else async_default_language(exchange.context)
    )
    shelf = (await exchange.async_run("get_packs")).data or {}
    return {
        pack["name"]: pack["id"]
        for pack in shelf["packs"]
        if pack["language"] == language and (pack["own"] or not pack["fixed"])
    }


async def _async_packs(exchange: Exchange, _request: Request) -> str:
    return exchange.script.reply(
        "packs", packs="; ".join(await _async_pack_ids(exchange))
    )


async def _async_pack(exchange: Exchange, request: Request) -> str:
    packs = await _async_pack_ids(exchange)
    # People say one word of "Food and cooking", or the id "animals".
    by_word = {
        w: pack for name, pack in packs.items() for w in name.split() if len(w) > 3
    }
    names = by_word | {pack: pack for pack in packs.values()} | packs
    if (name := await _async_find(exchange, request.value, names, sure=False)) is None:
        return await _async_packs(exchange, request)
    if (game := exchange.coordinator.game) is None:
        return await async_deal(exchange, pack=names[name])
    if is_under_way(exchange) and game.moves and not request.confirmed:
        return await async_confirm(exchange, request, "confirm_replace")
    settings = game.settings
    title = next(title for title, pack in packs.items() if pack == names[name])
    exchange.preface = exchange.script.reply("pack_set", pack=title)
    return await async_deal(
        exchange,
        pack=names[name],
        teams=list(settings.teams),
        players=[list(team) for team in settings.players],
        robot=settings.robot,
        personality=settings.personality,
        speakers=settings.speakers and list(settings.speakers),
        **describe_rules(settings.rules),
    )


async def _async_goal(exchange: Exchange, request: Request) -> str:
    low, high = LIMITS["winning_score"]
    number = await _async_find(
        exchange, request.value, map(str, range(low, high + 1)), sure=True
    )
    if number is None:
        return exchange.script.reply("goal_range", low=low, high=high)
    if not is_under_way(exchange):
        return await async_deal(exchange, winning_score=int(number))
    await exchange.async_run("adjust_game", winning_score=number)
    return f"{goal(exchange, exchange.game.settings.rules)} {exchange.next_step}"


async def _async_manner(exchange: Exchange, request: Request) -> str:
    manners = exchange.script.manners
    if is_under_way(exchange) and robot_kind(exchange.game.settings.robot) != "model":
        return exchange.script.reply("no_manners")
    if (word := await _async_find(exchange, request.value, manners, sure=True)) is None:
        return exchange.script.reply("manners")
    if not is_under_way(exchange):
        return await async_deal(exchange, personality=manners[word])
    await exchange.async_run("adjust_game", personality=manners[word])
    news = exchange.script.reply("manner_set", manner=word)
    if manners[word] == SLY:
        news = f"{news} {exchange.script.reply('trick')}"
    return f"{news} {exchange.next_step}"


HANDLERS: dict[str, Callable[[Exchange, Request], Awaitable[str]]] = {
    "name_our_team": _async_name_team,
    "name_their_team": partial(_async_name_team, theirs=True),
    "name_team_1": partial(_async_name_team, team=1),
    "name_team_2": partial(_async_name_team, team=2),
    "packs": _async_packs,
    "pack": _async_pack,
    "goal": _async_goal,
    "manner": _async_manner,
}
