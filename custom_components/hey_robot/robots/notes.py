"""Tells a household which robot answers, why, and how to get a better one."""

from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import async_get_loaded_integration

from ..const import DOMAIN, POCKET_ROBOT, ROOM_SPEAKER
from ..errors import async_message
from ..options import Options
from .choice import async_is_online, async_recommend, async_safe_robots
from .robot import robot_kind
from .safety import async_objection, async_robot_name, is_verified

# What a provider can add beside a refused agent, the first for choice.
_NOTE_BY_SUBENTRY = {"ai_task_data": "note_add_task", "conversation": "note_add_agent"}


async def async_robot_note(hass: HomeAssistant, options: Options) -> str:
    """Say which robot will answer, and why it is not the one that might be expected."""
    say = partial(async_message, hass, hass.config.language)
    pipeline, trusted = options.async_pipeline(hass), options.trusted_agents
    advice = async_recommend(hass, pipeline, trusted)
    robot = options.robot or advice.robot
    if robot == ROOM_SPEAKER:
        return await say("note_room_speaker")
    # Our own robot has no entity to check until the game has been set up.
    running = hass.config_entries.async_loaded_entries(DOMAIN)
    if (running or robot != POCKET_ROBOT) and (
        refused := async_objection(hass, robot, trusted)
    ):
        why = await say(refused.key, **refused.details)
        if robot == advice.robot:
            return why
        otherwise = async_robot_name(hass, advice.robot)
        return f"{why} {await say('note_choose_again', robot=otherwise)}"
    name = async_robot_name(hass, robot)
    if options.robot or (objection := advice.objection) is None:
        return await say("note_robot", robot=name)

    sentences = [await say(objection.key, **objection.details)]
    if robot != POCKET_ROBOT:
        return " ".join([*sentences, await say("note_stand_in", robot=name)])
    sentences.append(await say("note_pocket_robot"))
    # That objection says itself what to do.
    if objection.key != "robot_unverified":
        key, details = _way_to_a_model(hass, pipeline.conversation_engine, options)
        sentences.append(await say(key, **details))
    return " ".join(sentences)


def _way_to_a_model(
    hass: HomeAssistant, agent: str, options: Options
) -> tuple[str, dict[str, str]]:
    for robot in async_safe_robots(hass, options.trusted_agents):
        if robot_kind(robot) == "model" and async_is_online(hass, robot):
            return "note_choose_model", {"robot": async_robot_name(hass, robot)}
    entity = er.async_get(hass).async_get(agent)
    if entity and entity.config_entry_id and is_verified(entity):
        entry = hass.config_entries.async_get_known_entry(entity.config_entry_id)
        for kind, key in _NOTE_BY_SUBENTRY.items():
            if kind in entry.supported_subentry_types:
                return key, {
                    "provider": async_get_loaded_integration(hass, entry.domain).name
                }
    return "note_add_model", {}
