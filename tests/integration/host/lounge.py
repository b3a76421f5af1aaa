"""A satellite that can be lent, and what shows of its loan."""

from homeassistant.components import assist_pipeline
from homeassistant.helpers import issue_registry as ir

from ..table import MODEL
from .talking import HOST

EARS = "stt.hey_robot_host_ears"
LOUNGE = "assist_satellite.lounge"
OURS, USUAL = "Hey Robot host", "Evening"


OPTIONS = {
    "robot": MODEL,
    "commentary": "brief",
    "host_satellites": [LOUNGE, "assist_satellite.gone"],
}


async def add_pipeline(store, name, **settings):
    model = store.data[store.async_get_preferred_item()].to_json()
    del model["id"]
    return await store.async_create_item(model | {"name": name} | settings)


def hosted(hass):
    pipelines = assist_pipeline.async_get_pipelines(hass)
    return [each for each in pipelines if each.conversation_engine == HOST]


def repair_cause(hass):
    issue = ir.async_get(hass).async_get_issue("hey_robot", f"not_lent_{LOUNGE}")
    return issue and issue.translation_placeholders["cause"]
