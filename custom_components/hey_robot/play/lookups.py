"""Commands that only tell."""

from typing import Any

from ..caller import Caller
from ..const import ENGLISH
from ..coordinator import describe_rules
from ..game import LIMITS, PRESETS
from ..options import base_language
from ..robots import (
    OWN_PROMPT,
    PERSONALITIES,
    async_robot_name,
    async_safe_robots,
    robot_kind,
)
from ..speakable import spoken_text
from ..voice import async_speaker_choices
from .context import PlayContext
from .own_packs import async_get_packs
from .settings import async_default_language, async_default_robot, default_teams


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
    }


async def async_get_setup(context: PlayContext, _caller: Caller) -> dict[str, Any]:
    """Return what the new-game screen offers."""
    hass, options = context.hass, context.options
    robot = async_default_robot(context)
    language = async_default_language(context, robot)
    household = base_language(options.async_pipeline(hass).language)
    suggested = "party" if robot_kind(robot) == "model" else "classic"
    speakers = dict.fromkeys((*options.speakers, *async_speaker_choices(hass)))
    return {
        "defaults": {
            "teams": default_teams(context, language),
            "language": language,
            "robot": robot,
            "speakers": list(options.speakers),
        },
        "unspoken_language": None if household == language else household,
        "presets": [
            {
                "id": name,
                "rules": describe_rules(preset.rules),
                "personality": preset.personality,
                "suggested": name == suggested,
            }
            for name, preset in PRESETS.items()
        ],
        "limits": LIMITS,
        "robots": [
            {
                "id": offer,
                "name": async_robot_name(hass, offer),
                "kind": robot_kind(offer),
            }
            for offer in async_safe_robots(hass, options.trusted_agents)
        ],
        "personalities": [
            p for p in PERSONALITIES if p != OWN_PROMPT or options.own_prompt
        ],
        "packs": (await async_get_packs(context))["packs"],
        "speakers": [
            {"id": state.entity_id, "name": state.name}
            for state in filter(None, map(hass.states.get, speakers))
        ],
    }
