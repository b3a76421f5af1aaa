"""Asks an AI Task, to which Home Assistant gives no access to the house."""

from homeassistant.components import ai_task
from homeassistant.core import HomeAssistant

from .request import RobotRequest


async def async_ask_task(hass: HomeAssistant, request: RobotRequest) -> str:
    """Return the task's reply. It takes one message, so the instructions lead."""
    result = await ai_task.async_generate_data(
        hass,
        task_name="question",
        entity_id=request.entity_id,
        instructions=f"{request.instructions}\n\nQuestion: {request.question}",
    )
    return result.data if isinstance(result.data, str) else ""
