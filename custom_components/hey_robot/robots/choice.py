"""Which robots a household is offered, and which it gets without choosing."""

from collections.abc import Collection
from dataclasses import dataclass

from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN, POCKET_ROBOT, ROOM_SPEAKER
from ..game import RefusedError
from .safety import async_entity_id, async_objection, async_robot_id


@dataclass(frozen=True, slots=True)
class Recommendation:
    """The robot for a pipeline, and why it is not the pipeline's own agent."""

    robot: str
    objection: RefusedError | None


@callback
def async_safe_robots(hass: HomeAssistant, trusted: Collection[str]) -> list[str]:
    """Return every robot that may be asked."""
    pocket = async_entity_id(hass, POCKET_ROBOT)
    entities = hass.states.async_entity_ids((Platform.CONVERSATION, Platform.AI_TASK))
    models = (
        entity_id
        for entity_id in sorted(entities)
        if entity_id != pocket and not async_objection(hass, entity_id, trusted)
    )
    return [POCKET_ROBOT, *models, ROOM_SPEAKER]


@callback
def async_recommend(
    hass: HomeAssistant, pipeline: Pipeline, trusted: Collection[str]
) -> Recommendation:
    """Prefer the pipeline's agent, then a safe one beside it, then our own robot."""
    agent = async_robot_id(hass, pipeline.conversation_engine)
    if (objection := async_objection(hass, agent, trusted)) is None:
        return Recommendation(agent, None)

    registry = er.async_get(hass)
    entry = registry.async_get(agent)
    stand_ins = sorted(
        other.entity_id
        for other in registry.entities.values()
        if entry
        and entry.platform != DOMAIN
        and other.domain in (Platform.AI_TASK, Platform.CONVERSATION)
        and (other.platform, other.config_entry_id)
        == (entry.platform, entry.config_entry_id)
        and async_is_online(hass, other.entity_id)
        # Consent is for a robot that someone chooses, so it does not count here.
        and not async_objection(hass, other.entity_id, trusted=())
    )
    return Recommendation(next(iter(stand_ins), POCKET_ROBOT), objection)


@callback
def async_is_online(hass: HomeAssistant, robot: str) -> bool:
    """Return False for a robot such as the Cloud's, with no subscription."""
    return not hass.states.is_state(robot, STATE_UNAVAILABLE)
