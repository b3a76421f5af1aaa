"""Changing what a game is played with, while it goes on."""

from collections.abc import Sequence
from dataclasses import replace

from ..caller import Caller
from ..coordinator import Status
from ..game import LIMITS, Game, Phase, RefusedError
from .context import Outcome, PlayContext
from .history import async_with_record
from .settings import async_check_robot, name_teams


async def async_change_robot(
    context: PlayContext, caller: Caller, robot: str
) -> Outcome:
    """Go on with another robot, as when a model has stopped answering."""
    async with context.coordinator.async_lock(caller, during=Status) as checkpoint:
        game = checkpoint.require_game()
        robot = async_check_robot(context, robot, game.settings.language)
        game = await async_with_record(context, game.with_settings(robot=robot))
        await context.coordinator.async_amend(game=game)
        return Outcome()


async def async_rename_teams(
    context: PlayContext, caller: Caller, teams: Sequence[str]
) -> Outcome:
    """Give the teams other names; one name alone is the first team's."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        game = checkpoint.require_game()
        names = name_teams(teams, game.settings.teams, game.settings.rules)
        await context.coordinator.async_amend(game=game.with_settings(teams=names))
        return Outcome()


async def async_adjust_game(
    context: PlayContext,
    caller: Caller,
    winning_score: int | None = None,
    personality: str | None = None,
) -> Outcome:
    """Go on with another winning score, which no team may have had, or personality."""
    async with context.coordinator.async_lock(caller) as checkpoint:
        game = checkpoint.require_game()
        game.state.require(Phase.ASKING, Phase.PLACING)
        settings = game.settings
        if winning_score is not None:
            # An overruled capture would otherwise have ended the game.
            best = max(
                score for state in game.states for score in state.scores.values()
            )
            if winning_score <= best:
                high = LIMITS["winning_score"][1]
                raise RefusedError(
                    "out_of_range", field="winning_score", low=best + 1, high=high
                )
            settings = replace(
                settings, rules=replace(settings.rules, winning_score=winning_score)
            )
        settings = replace(settings, personality=personality or settings.personality)
        adjusted = Game.from_moves(replace(game.deal, settings=settings), game.moves)
        await context.coordinator.async_amend(game=adjusted)
        return Outcome()
