"""What the new-game screen offers, and the choices that it starts from."""

from contextlib import suppress
from typing import Any

from homeassistant.util.ulid import ulid_to_bytes

from ..caller import Caller
from ..coordinator import describe_rules
from ..game import LIMITS, PRESETS, Deal, RefusedError, Rules
from ..options import base_language
from ..packs import stock_pack_id
from ..robots import (
    OWN_PROMPT,
    PERSONALITIES,
    async_robot_name,
    async_safe_robots,
    robot_kind,
)
from ..voice import async_speaker_choices, async_speaker_name
from .context import PlayContext
from .own_packs import async_get_packs
from .settings import (
    async_check_robot,
    async_default_language,
    async_default_robot,
    default_teams,
)


async def async_get_setup(context: PlayContext, _caller: Caller) -> dict[str, Any]:
    """Return what the new-game screen offers."""
    hass, options = context.hass, context.options
    robot = async_default_robot(context)
    language = async_default_language(context, robot)
    household = base_language(options.async_pipeline(hass).language)
    suggested = "outwit" if robot_kind(robot) == "model" else "classic"
    speakers = dict.fromkeys((*options.speakers, *async_speaker_choices(hass)))
    packs = (await async_get_packs(context))["packs"]
    languages = sorted({pack["language"] for pack in packs})
    game = context.coordinator.game
    setup = {
        "defaults": {
            "teams": default_teams(context, language),
            "language": language,
            "robot": robot,
            "personality": options.personality,
            "speakers": list(options.speakers),
        },
        "playing_robot": game and game.settings.robot,
        "unspoken_language": None if household == language else household,
        "presets": [
            {
                "id": name,
                "rules": describe_rules(preset.rules),
                "personality": preset.personality,
                "suggested": name == suggested,
            }
            for name, preset in sorted(PRESETS.items(), key=lambda p: p[0] != suggested)
        ],
        "limits": LIMITS,
        "robots": [
            {
                "id": offer,
                "name": async_robot_name(hass, offer),
                "kind": robot_kind(offer),
                "language": async_default_language(context, offer),
                "languages": [x for x in languages if _speaks(context, offer, x)],
            }
            for offer in async_safe_robots(hass, options.trusted_agents)
        ],
        "personalities": [
            p for p in PERSONALITIES if p != OWN_PROMPT or options.own_prompt
        ],
        "packs": packs,
        "speakers": [
            {"id": speaker, "name": name}
            for speaker in speakers
            if (name := async_speaker_name(hass, speaker))
        ],
    }
    last = game or context.coordinator.checkpoint.earlier_game
    return setup | {"last": _choices(context, last.deal, setup) if last else {}}


def _speaks(context: PlayContext, robot: str, language: str) -> bool:
    with suppress(RefusedError):
        return bool(async_check_robot(context, robot, language))
    return False


def _own_rules(rules: Rules, preset: Rules) -> dict[str, Any]:
    """Return the rules that were chosen, and not those that were made to fit them."""
    fitted = preset.changed(mode=rules.mode, winning_score=rules.winning_score)
    usual = describe_rules(fitted) | {"winning_score": preset.winning_score}
    return {k: v for k, v in describe_rules(rules).items() if v != usual[k]}


def _choices(context: PlayContext, deal: Deal, setup: dict[str, Any]) -> dict[str, Any]:
    """Return how a deal differs from the defaults, as far as is still on offer."""
    settings, options = deal.settings, context.options
    preset = PRESETS[settings.preset]
    choices = _own_rules(settings.rules, preset.rules)
    choices["preset"] = settings.preset
    if any(settings.players):
        choices["players"] = [list(names) for names in settings.players]

    def offered(kind: str) -> set[str]:
        return {choice["id"] for choice in setup[kind]}

    # What has been saved under Configure since is the later choice.
    dealt_at = int.from_bytes(ulid_to_bytes(deal.id)[:6]) / 1000
    newer = context.entry.modified_at.timestamp() > dealt_at
    if not (newer and (options.team_1 or options.team_2)):
        choices["teams"] = list(settings.teams)
    if settings.robot in offered("robots") and not (newer and options.robot):
        choices["robot"] = settings.robot
    if settings.speakers is not None and not newer:
        choices["speakers"] = [s for s in settings.speakers if s in offered("speakers")]
    usual_personality = preset.personality or options.personality
    if not newer and settings.personality in {*setup["personalities"]} - {
        usual_personality
    }:
        choices["personality"] = settings.personality

    language = settings.language
    if language != async_default_language(context, settings.robot):
        choices["language"] = language
    stock = {stock_pack_id(kind, language) for kind in ("classic", preset.pack) if kind}
    if settings.pack in offered("packs") - stock:
        choices["pack"] = settings.pack
    return choices
