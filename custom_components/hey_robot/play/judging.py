"""Turns an answer into a move."""

from ..coordinator import GameCoordinator
from ..game import Game, Turn


async def async_judged_turn(
    coordinator: GameCoordinator,
    game: Game,
    word: str,
    question: str | None,
    answer: str,
) -> Turn:
    """Return the turn in which this answer was given, with the referee's verdict."""
    referee = await coordinator.async_referee(game.settings.language)
    verdict = referee.judge(word, answer)
    return Turn(
        word=word,
        question=question,
        answer=answer,
        captured=verdict.captured,
        matched=verdict.matched,
        span=verdict.span,
        reason=verdict.reason,
        close=verdict.close,
    )
