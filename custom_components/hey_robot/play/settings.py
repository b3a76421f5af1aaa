"""Settles what a new game is played with, and catches what cannot work."""

from collections.abc import Sequence
from typing import Any

from homeassistant.core import callback

from ..const import ENGLISH, POCKET_ROBOT
from ..game import PRESETS, Mode, RefusedError, Rules, Settings
from ..options import base_language
from ..packs import PackInfo
from ..pocket import POCKET_LANGUAGES
from ..referee import LANGUAGES
from ..robots import async_objection, async_recommend, async_robot_id
from ..voice import async_check_speakers, async_check_voice
from .context import PlayContext


@callback
def async_default_robot(context: PlayContext) -> str:
    """Return the robot of the options, or else the best that the pipeline offers."""
    hass, options = context.hass, context.options
    pipeline = options.async_pipeline(hass)
    return (
        options.robot or async_recommend(hass, pipeline, options.trusted_agents).robot
    )


@callback
def async_default_language(context: PlayContext, robot: str | None = None) -> str:
    """Return the pipeline's language if the game and robot speak it, else English."""
    hass = context.hass
    language = base_language(context.options.async_pipeline(hass).language)
    robot = async_robot_id(hass, robot or async_default_robot(context))
    spoken = POCKET_LANGUAGES if robot == POCKET_ROBOT else LANGUAGES
    return language if language in spoken else ENGLISH


@callback
def async_check_robot(context: PlayContext, robot: str, language: str) -> str:
    """Return the robot under the name that games keep it by, or refuse it."""
    hass = context.hass
    robot = async_robot_id(hass, robot)
    if objection := async_objection(hass, robot, context.options.trusted_agents):
        raise objection
    if robot == POCKET_ROBOT and language not in POCKET_LANGUAGES:
        raise RefusedError("pocket_robot_language", language=language)
    return robot


def default_teams(context: PlayContext, language: str) -> list[str]:
    """Return the teams' names from the options, or else in the game's language."""
    phrases = context.phrasebooks[language if language in LANGUAGES else ENGLISH]
    first, second = context.options.team_1, context.options.team_2
    stock = [phrases.say("team_1"), phrases.say("team_2")]
    if (first or "").casefold() == stock[1].casefold() or (
        second or ""
    ).casefold() == stock[0].casefold():
        stock.reverse()
    return [first or stock[0], second or stock[1]]


def name_teams(
    given: Sequence[str], otherwise: Sequence[str], rules: Rules
) -> tuple[str, ...]:
    """Return both teams' names, or refuse two that are the same."""
    names = (*given, *otherwise[len(given) :])
    if rules.mode is Mode.VERSUS and names[0].casefold() == names[1].casefold():
        raise RefusedError("same_team_names")
    return names


@callback
def async_settle(
    context: PlayContext,
    pack: PackInfo | None,
    *,
    preset: str,
    teams: Sequence[str] = (),
    players: Sequence[Sequence[str]] = (),
    robot: str | None = None,
    personality: str | None = None,
    language: str | None = None,
    speakers: Sequence[str] | None = None,
    **house_rules: Any,
) -> Settings:
    """Fill in what was left out from the preset and the options."""
    hass, options, chosen = context.hass, context.options, PRESETS[preset]
    rules = chosen.rules.changed(**house_rules)
    robot = robot or async_default_robot(context)

    of_pack = pack.language if pack else None
    if pack and of_pack and language not in (None, of_pack):
        raise RefusedError("pack_language", pack=pack.name, language=of_pack)
    language = language or of_pack or async_default_language(context, robot)
    robot = async_check_robot(context, robot, language)

    # A usual speaker that has gone is a repair, and no reason to stop the party.
    named = (
        None
        if speakers is None or {*speakers} == {*options.speakers}
        else tuple(speakers)
    )
    async_check_speakers(hass, set(named or ()) - {*options.speakers})
    async_check_voice(
        hass, options, language, options.speakers if named is None else named
    )

    return Settings(
        teams=name_teams(teams, default_teams(context, language), rules),
        players=(*map(tuple, players), (), ())[:2],
        rules=rules,
        language=language,
        pack=pack.id if pack else None,
        robot=robot,
        personality=personality or chosen.personality or options.personality,
        speakers=named,
        preset=preset,
    )
