"""Commands that only tell."""

from typing import Any

from ..caller import Caller
from ..const import ENGLISH
from ..coordinator import describe_reason
from ..speakable import spoken_text
from .context import PlayContext


async def async_get_game(context: PlayContext, _caller: Caller) -> dict[str, Any]:
    """Return the snapshot."""
    return context.coordinator.async_snapshot()


async def async_judge(
    context: PlayContext,
    _caller: Caller,
    word: str,
    answer: str | None = None,
    question: str | None = None,
    language: str = ENGLISH,
) -> dict[str, Any]:
    """Referee an answer, a question or both, with no game needed."""
    referee = await context.async_referee(language)
    foul = referee.check(word, question) if question else None
    verdict = None if answer is None else referee.judge(word, spoken_text(answer))
    ruling = foul or verdict
    return {
        "captured": bool(verdict and verdict.captured),
        "matched": verdict and verdict.matched,
        "span": list(verdict.span) if verdict and verdict.span else None,
        "close": bool(verdict and verdict.close),
        "foul": foul and foul.kind.value,
        "reason": ruling and ruling.reason,
        "reasons": describe_reason(ruling) if ruling else {},
    }
