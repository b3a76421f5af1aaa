"""The recap of a game, and the household's history."""

from collections.abc import Iterable
from typing import Any

from homeassistant.util import dt as dt_util

from ..caller import Caller
from ..coordinator import GameCoordinator, Status, describe_turn
from ..game import Mode, Phase, RefusedError
from ..game.highlights import best_moments
from ..robots import async_robot_name
from ..storage import PastGame


async def async_all_games(coordinator: GameCoordinator) -> list[PastGame]:
    """Return the history. A finished game counts while it is still on the table."""
    table = coordinator.table
    if table.game and table.game.state.phase is Phase.FINISHED:
        return await coordinator.history.async_games(
            PastGame.of(table.game, table.moved_at)
        )
    return await coordinator.history.async_games()


async def async_archive(coordinator: GameCoordinator) -> None:
    """Put the game on the table into the history."""
    table, history = coordinator.table, coordinator.history
    if table.game:
        past = PastGame.of(table.game, table.moved_at)
        await history.async_save(await history.async_games(past))


def coop_records(games: Iterable[PastGame]) -> dict[tuple[str | None, str], int]:
    """Return the best co-op score for each pack and robot."""
    records: dict[tuple[str | None, str], int] = {}
    for game in games:
        if game.finished and game.mode is Mode.COOP:
            key = game.pack, game.robot
            records[key] = max(records.get(key, 0), game.scores[0])
    return records


async def async_get_recap(
    coordinator: GameCoordinator, _caller: Caller, game: str | None = None
) -> dict[str, Any]:
    """Return every turn of the present game or a past one, and its best moments."""
    present = coordinator.table.game
    if game is None or (present and present.deal.id == game):
        whole = coordinator.table.require_game()
        over = whole.state.phase is Phase.FINISHED
    else:
        past = _find(await coordinator.history.async_games(), game)
        whole, over = await coordinator.hass.async_add_executor_job(past.open), True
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
            {"word": slot.card.word, "hint": slot.card.hint}
            for slot in state.slots
            if over and slot.captured_by is None
        ],
    }


async def async_get_history(
    coordinator: GameCoordinator, _caller: Caller
) -> dict[str, Any]:
    """Return the games kept, and the household's record."""
    games = await async_all_games(coordinator)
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
                "robot": async_robot_name(coordinator.hass, robot),
                "best_score": best,
            }
            for (pack, robot), best in coop_records(games).items()
        ],
    }


async def async_delete_history(
    coordinator: GameCoordinator, caller: Caller, game: str | None = None
) -> dict[str, Any]:
    """Delete one game, or all. A finished one is cleared from the table too."""
    async with coordinator.async_turn(caller, during=Status) as table:
        games = await async_all_games(coordinator)
        doomed = {past.id for past in ([_find(games, game)] if game else games)}
        await coordinator.history.async_save([g for g in games if g.id not in doomed])
        if (
            table.game
            and coordinator.status is Status.FINISHED
            and table.game.deal.id in doomed
        ):
            await coordinator.async_commit(coordinator.fresh_turn(None))
    return await async_get_history(coordinator, caller)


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
