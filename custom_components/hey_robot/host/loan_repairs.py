"""Tells the household about a satellite that could not be lent."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..errors import async_explain


async def async_report_not_lent(
    hass: HomeAssistant, satellite: str, cause: HomeAssistantError
) -> None:
    """Raise a repair. It outlasts the game, so that an admin can find it later."""
    state = hass.states.get(satellite)
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"not_lent_{satellite}",
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key="satellite_not_lent",
        translation_placeholders={
            "satellite": state.name if state else satellite,
            "cause": await async_explain(hass, cause, hass.config.language),
        },
    )


@callback
def async_report_lent(hass: HomeAssistant, satellite: str) -> None:
    """Withdraw a satellite's repair."""
    ir.async_delete_issue(hass, DOMAIN, f"not_lent_{satellite}")
