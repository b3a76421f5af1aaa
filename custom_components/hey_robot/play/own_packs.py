"""Listing, reading, saving and deleting packs."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..caller import Caller
from ..const import DOMAIN
from ..errors import async_explain, async_message, failure, refusal
from ..game import Card, RefusedError
from ..packs import Problem
from .context import PlayContext
from .settings import async_default_language

# Home Assistant builds and serialises a reply in one go, on the event loop.
MAX_CARDS_IN_REPLY = 10_000

_PROBLEMS_IN_REPAIR = 10


def describe_card(card: Card) -> dict[str, Any]:
    """Return a pack's card as screens and automations see it."""
    return {"word": card.word, "points": card.points, "hint": card.hint}


async def async_explain_problem(
    hass: HomeAssistant, problem: Problem, language: str
) -> str:
    """Return what is wrong with a pack's line, and whether that costs its card."""
    reason = await async_explain(hass, refusal(problem.error), language)
    if not problem.left_out:
        return reason
    return await async_message(hass, language, "pack_left_out", reason=reason)


async def async_get_packs(
    context: PlayContext, _caller: Caller | None = None
) -> dict[str, Any]:
    """Read the packs afresh, and bring the repair about bad ones up to date."""
    hass = context.hass
    shelf = await hass.async_add_executor_job(context.library.shelf)
    problems = [
        {
            "file": problem.file,
            "line": problem.line,
            "message": await async_explain_problem(hass, problem, hass.config.language),
        }
        for problem in shelf.problems
    ]
    described = zip(problems, shelf.problems, strict=True)
    _report(context, [text for text, problem in described if problem.is_mistake])
    language = async_default_language(context)
    return {
        "packs": [
            {
                "id": pack.id,
                "name": pack.name,
                "language": pack.language or language,
                "size": pack.size,
                "own": pack.own,
                "fixed": pack.fixed,
            }
            for pack in shelf.packs.values()
        ],
        "problems": problems,
    }


async def async_get_pack(
    context: PlayContext,
    _caller: Caller,
    pack: str,
    limit: int | None = None,
    offset: int = 0,
) -> dict[str, Any]:
    """Return a pack's cards, in the file's order."""

    def describe() -> dict[str, Any]:
        _, cards = context.library.open(pack)
        wanted = range(len(cards))[offset:][:limit]
        if len(wanted) > MAX_CARDS_IN_REPLY:
            raise RefusedError(
                "pack_needs_limit", count=len(cards), limit=MAX_CARDS_IN_REPLY
            )
        return {"cards": [describe_card(cards[at]) for at in wanted]}

    return await context.hass.async_add_executor_job(describe)


async def async_save_pack(
    context: PlayContext,
    _caller: Caller,
    *,
    name: str,
    text: str,
    language: str | None = None,
    column: int | None = None,
    replace: bool = False,
) -> dict[str, Any]:
    """Keep pasted words as a pack."""
    return await _async_change(
        context, lambda: context.library.save(name, text, language, replace, column)
    )


async def async_delete_pack(
    context: PlayContext, _caller: Caller, pack: str
) -> dict[str, Any]:
    """Delete one of the household's packs."""
    return await _async_change(context, lambda: context.library.delete(pack))


async def _async_change(
    context: PlayContext, change: Callable[[], None]
) -> dict[str, Any]:
    try:
        await context.hass.async_add_executor_job(change)
    except OSError as err:
        raise failure("save_failed", cause=err.strerror) from err
    return await async_get_packs(context)


def _report(context: PlayContext, problems: list[dict[str, Any]]) -> None:
    if not problems:
        ir.async_delete_issue(context.hass, DOMAIN, "pack_problems")
        return
    listing = "\n".join(
        _code_line(**problem) for problem in problems[:_PROBLEMS_IN_REPAIR]
    )
    ir.async_create_issue(
        context.hass,
        DOMAIN,
        "pack_problems",
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key="pack_problems",
        translation_placeholders={"count": str(len(problems)), "problems": listing},
    )


def _code_line(file: str, line: int | None, message: str) -> str:
    """Indent a problem, so that Markdown shows the file's own text as it stands."""
    place = f"{file}:{line}" if line else file
    return "    " + " ".join(f"{place}: {message}".split())
