"""The recap of a game, and the household's history."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from homeassistant.util import dt as dt_util

from ..caller import Caller
from ..coordinator import Status, describe_turn
from ..game import Game, Mode, Phase, RefusedError
from ..game.highlights import best_moments
from ..robots import async_robot_name, hint_for
from ..storage import PastGame
from .context import PlayContext
from .moves import async_clear_game


async def async_all_games(context: PlayContext) -> list[PastGame]:
    """Return the history. The present game counts while it is finished, and once."""
    checkpoint, history = context.coordinator.checkpoint, context.history
    if (game := checkpoint.game) is None:
        return await history.async_games()
    if game.state.phase is Phase.FINISHED:
        return await history.async_games(PastGame.of(game, checkpoint.moved_at))
    return [past for past in await history.async_games() if past.id != game.deal.id]


async def async_archive(context: PlayContext, *, unplayed_too: bool = False) -> None:
    """Put the present game into the history, in place of what it had of that game."""
    checkpoint, history = context.coordinator.checkpoint, context.history
    if (game := checkpoint.game) is None:
        return
    if game.moves or unplayed_too:
        games = await history.async_games(PastGame.of(game, checkpoint.moved_at))
    else:
        games = await async_all_games(context)
    if games != await history.async_games():
        await history.async_save(games)


async def async_with_record(context: PlayContext, game: Game) -> Game:
    """Give a co-op game the score to beat, which is one pack's with one robot."""
    if game.settings.rules.mode is not Mode.COOP:
        return game
    others = (g for g in await async_all_games(context) if g.id != game.deal.id)
    robot = game.only_robot
    record = _coop_records(others).get((game.settings.pack, robot)) if robot else None
    return replace(game, deal=replace(game.deal, record=record))


def _coop_records(games: Iterable[PastGame]) -> dict[tuple[str | None, str], int]:
    records: dict[tuple[str | None, str], int] = {}
    for game in games:
        if game.finished and game.mode is Mode.COOP and game.robot:
            key = game.pack, game.robot
            records[key] = max(records.get(key, 0), game.scores[0])
    return records


async def async_get_recap(
    context: PlayContext, _caller: Caller, game: str | None = None
) -> dict[str, Any]:
    """Return every turn of the present game or a past one, and its best moments."""
    present = context.coordinator.game
    if game is None or (present and present.deal.id == game):
        whole = context.coordinator.checkpoint.require_game()
        over = whole.state.phase is Phase.FINISHED
    else:
        past = _find(await context.history.async_games(), game)
        whole, over = await context.hass.async_add_executor_job(past.open), True
    state, turns = whole.state, whole.turns()
    return {
        "id": whole.deal.id,
        "teams": _teams(map(whole.name, state.scores), state.scores.values()),
        "winner": state.winner,
        "turns": [describe_turn(played) for played in turns],
        "moments": [
            {"kind": kind, "turn": index}
            for kind, index in best_moments(turns, state.winner).items()
        ],
        "unclaimed": [
            {"word": slot.card.word, "hint": hint_for(slot.card, whole.settings)}
            for slot in state.slots
            if over and slot.captured_by is None
        ],
    }


async def async_get_history(context: PlayContext, _caller: Caller) -> dict[str, Any]:
    """Return the games kept, and the household's record."""
    games = await async_all_games(context)
    return {
        "games": [
            {
                "id": game.id,
                "ended": dt_util.utc_from_timestamp(game.ended).isoformat(),
                "mode": game.mode.value,
                "pack": game.pack,
                "teams": _teams(game.teams, game.scores),
                "winner": game.winner,
                "finished": game.finished,
            }
            for game in games
        ],
        "teams": _standings(games),
        "coop": [
            {
                "pack": pack,
                "robot": async_robot_name(context.hass, robot),
                "best_score": best,
            }
            for (pack, robot), best in _coop_records(games).items()
        ],
    }


async def async_delete_history(
    context: PlayContext, caller: Caller, game: str | None = None
) -> dict[str, Any]:
    """Delete one game, or all. A finished one also stops being the present game."""
    async with context.coordinator.async_lock(caller, during=Status) as checkpoint:
        games = await async_all_games(context)
        doomed = {past.id for past in ([_find(games, game)] if game else games)}
        await context.history.async_save([g for g in games if g.id not in doomed])
        if (
            checkpoint.game
            and context.coordinator.status is Status.FINISHED
            and checkpoint.game.deal.id in doomed
        ):
            await async_clear_game(context)
        elif checkpoint.earlier_game and checkpoint.earlier_game.deal.id in doomed:
            await context.coordinator.async_amend(earlier_game=None)
        context.coordinator.async_publish()
    return await async_get_history(context, caller)


def _find(games: Iterable[PastGame], game_id: str) -> PastGame:
    for game in games:
        if game.id == game_id:
            return game
    raise RefusedError("unknown_game")


def _teams(names: Iterable[str], scores: Iterable[int]) -> list[dict[str, Any]]:
    return [
        {"name": name, "score": score}
        for name, score in zip(names, scores, strict=True)
    ]


def _standings(games: Iterable[PastGame]) -> list[dict[str, Any]]:
    standings: dict[str, dict[str, Any]] = {}
    for game in games:
        if not game.finished or game.mode is not Mode.VERSUS:
            continue
        for team, (name, score) in enumerate(
            zip(game.teams, game.scores, strict=True), 1
        ):
            row = standings.setdefault(
                name.casefold(), {"name": name, "games": 0, "wins": 0, "best_score": 0}
            )
            row["games"] += 1
            row["wins"] += game.winner == team
            row["best_score"] = max(row["best_score"], score)
    return sorted(standings.values(), key=lambda row: -row["wins"])
