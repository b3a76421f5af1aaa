"""What the packs page needs while a pack is being written. Nothing here saves."""

from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant

from ..caller import Caller
from ..packs import Problem, decode, read_text
from ..robots import async_draft_words
from .context import PlayContext
from .own_packs import async_explain_problem, describe_card

_CARDS_SHOWN = 200
_LINES_SHOWN = 100


async def async_preview_pack(
    context: PlayContext,
    _caller: Caller,
    *,
    text: str,
    column: int | None = None,
    viewer_language: str | None = None,
) -> dict[str, Any]:
    """Return the cards that a text would give, and each line that would give none."""
    hass = context.hass
    pack = await hass.async_add_executor_job(read_text, "", text, column, _LINES_SHOWN)
    describe = partial(_async_describe, hass, viewer_language or hass.config.language)
    return {
        "size": len(pack.found),
        "cards": list(map(describe_card, pack.found[:_CARDS_SHOWN])),
        "language": pack.language,
        "column": pack.layout.word,
        "columns": [
            {"number": number, "name": name}
            for number, name in pack.layout.choices.items()
        ],
        "problems": [await describe(problem) for problem in pack.problems],
        "passed_over": [await describe(problem) for problem in pack.passed_over],
    }


async def async_read_pack_file(
    context: PlayContext, _caller: Caller, file: bytes
) -> dict[str, Any]:
    """Return a chosen file's text, as it would be read from the packs folder."""
    return {"text": await context.hass.async_add_executor_job(decode, file)}


async def async_get_pack_text(
    context: PlayContext, _caller: Caller, pack: str
) -> dict[str, Any]:
    """Return one of the household's packs as it was typed."""
    text, settings = await context.hass.async_add_executor_job(
        context.library.source, pack
    )
    return {"text": text, "language": settings.language, "column": settings.column}


async def async_draft_pack(
    context: PlayContext, _caller: Caller, *, robot: str, theme: str, language: str
) -> dict[str, Any]:
    """Return a model's words on a theme, for the admin to go over."""
    words = await async_draft_words(
        context.hass, context.options, robot, theme, language
    )
    return {"text": "\n".join(words)}


async def _async_describe(
    hass: HomeAssistant, language: str, problem: Problem
) -> dict[str, Any]:
    message = await async_explain_problem(hass, problem, language)
    return {"line": problem.line, "text": problem.text, "message": message}
