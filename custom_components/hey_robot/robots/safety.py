"""The one place that decides whether a robot may be sent a question."""

from collections.abc import Collection, Iterator, Mapping

from homeassistant.components.ai_task import AITaskEntityFeature
from homeassistant.components.conversation import ConversationEntityFeature
from homeassistant.const import (
    ATTR_SUPPORTED_FEATURES,
    CONF_LLM_HASS_API,
    CONF_PROMPT,
    Platform,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.template import is_template_string

from ..const import DOMAIN, POCKET_ROBOT, POCKET_ROBOT_KEY, ROOM_SPEAKER
from ..game import RefusedError
from ..own_entities import async_own_entity_id

type _Setting = tuple[str, object]

# Read in Home Assistant's source: their agents have tools exactly when they declare
# CONTROL, and their tasks get no tool that reaches the house.
_VERIFIED_INTEGRATIONS = frozenset(
    {
        "anthropic",
        "cloud",
        "google_generative_ai_conversation",
        "litellm",
        "llama_cpp",
        "ollama",
        "open_router",
        "openai_conversation",
        "ovhcloud_ai_endpoints",
    }
)
_ROBOT_DOMAINS = (Platform.CONVERSATION, Platform.AI_TASK)
# Anthropic's and OpenAI's keys, which cannot be imported without their SDKs.
_SENDS_LOCATION = {"web_search", "user_location"}


@callback
def async_entity_id(hass: HomeAssistant, robot: str) -> str:
    """Return a robot's entity id, following the Pocket Robot if it was renamed."""
    if robot != POCKET_ROBOT:
        return robot
    return async_own_entity_id(hass, Platform.CONVERSATION, POCKET_ROBOT_KEY)


@callback
def async_robot_id(hass: HomeAssistant, robot: str) -> str:
    """Return the id that games keep a robot by, which no renaming changes for ours."""
    return POCKET_ROBOT if robot == async_entity_id(hass, POCKET_ROBOT) else robot


@callback
def async_robot_name(hass: HomeAssistant, robot: str) -> str:
    """Return what the household calls a robot."""
    state = hass.states.get(async_entity_id(hass, robot))
    if state is None:
        # The Pocket Robot is offered at set-up, before it has an entity.
        return "Pocket Robot" if robot == POCKET_ROBOT else robot
    return state.name


@callback
def async_objection(
    hass: HomeAssistant, robot: str, trusted: Collection[str]
) -> RefusedError | None:
    """Return why a robot must not be asked, or None if it may be."""
    if robot == ROOM_SPEAKER:
        return None
    key = _objection(hass, async_entity_id(hass, robot), trusted)
    return RefusedError(key, robot=async_robot_name(hass, robot)) if key else None


@callback
def async_unverified_robots(hass: HomeAssistant) -> list[str]:
    """Return the agents and tasks that lack only an admin's consent."""
    return [
        robot
        for robot in hass.states.async_entity_ids(_ROBOT_DOMAINS)
        if _objection(hass, robot, ()) == "robot_unverified"
    ]


def is_verified(entity: er.RegistryEntry) -> bool:
    """Return whether an agent or task needs no consent."""
    return entity.platform in _VERIFIED_INTEGRATIONS


def _objection(
    hass: HomeAssistant, entity_id: str, trusted: Collection[str]
) -> str | None:
    state = hass.states.get(entity_id)
    if state is None or state.domain not in _ROBOT_DOMAINS:
        return "robot_missing"
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    is_task = state.domain == Platform.AI_TASK
    if is_task and not features & AITaskEntityFeature.GENERATE_DATA:
        return "robot_missing"

    entry = er.async_get(hass).async_get(entity_id)
    verified = entry is not None and is_verified(entry)
    shared, own = async_settings(hass, entity_id)
    if {key for key, value in shared + own if value} >= _SENDS_LOCATION:
        return "robot_sends_location"
    # A verified task takes no tools or prompt from what it shares with the agents.
    settings = own if is_task and verified else shared + own
    turned_on = {key for key, value in settings if value}
    # The settings change before an agent reloads with its new features.
    declares_control = not is_task and features & ConversationEntityFeature.CONTROL
    if declares_control or any(CONF_LLM_HASS_API in key for key in turned_on):
        return "robot_controls_house"
    if any(CONF_PROMPT in key and is_template_string(str(v)) for key, v in settings):
        return "robot_prompt_is_template"
    if entry and entry.platform == DOMAIN:
        return None if entry.unique_id == POCKET_ROBOT_KEY else "robot_is_host"
    return None if verified or entity_id in trusted else "robot_unverified"


@callback
def async_settings(
    hass: HomeAssistant, entity_id: str
) -> tuple[list[_Setting], list[_Setting]]:
    """Return the settings of an entity's config entry, and those of its subentry."""
    entity = er.async_get(hass).async_get(entity_id)
    if entity is None or entity.config_entry_id is None:
        return [], []
    entry = hass.config_entries.async_get_known_entry(entity.config_entry_id)
    subentry = entry.subentries.get(entity.config_subentry_id or "")
    own = list(_flattened(subentry.data)) if subentry else []
    return list(_flattened([entry.data, entry.options])), own


def _flattened(value: object, key: str = "") -> Iterator[_Setting]:
    """Yield every setting under its own key, however deeply it is nested."""
    if isinstance(value, Mapping):
        for inner_key, inner in value.items():
            yield from _flattened(inner, str(inner_key))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _flattened(inner, key)
    else:
        yield key, value
