"""Raises a repair for a robot or speaker that has gone or become unsafe."""

from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started

from .const import DOMAIN
from .coordinator import GameCoordinator
from .game import RefusedError
from .play.own_packs import async_get_packs
from .robots import async_entity_id, async_objection
from .voice import async_check_speakers


@callback
def async_watch_health(coordinator: GameCoordinator) -> None:
    """Check the options once everything has started, and whenever an entity changes."""
    hass, entry, options = (
        coordinator.hass,
        coordinator.config_entry,
        coordinator.options,
    )
    robots = [async_entity_id(hass, options.robot)] if options.robot else []

    @callback
    def check(_event: Event[EventStateChangedData] | None = None) -> None:
        objection = None
        if options.robot:
            objection = async_objection(hass, options.robot, options.trusted_agents)
        gone = objection is not None and objection.key == "robot_missing"
        _report(hass, "robot_missing", objection if gone else None)
        _report(hass, "robot_unsafe", None if gone else objection)
        try:
            async_check_speakers(hass, options.all_speakers)
        except RefusedError as err:
            _report(hass, "speaker_missing", err)
        else:
            _report(hass, "speaker_missing", None)

    @callback
    def start(_hass: HomeAssistant) -> None:
        check()
        watched = [*robots, *options.all_speakers]
        entry.async_on_unload(async_track_state_change_event(hass, watched, check))
        entry.async_create_background_task(
            hass, async_get_packs(coordinator), "check packs"
        )

    entry.async_on_unload(async_at_started(hass, start))


@callback
def async_clear_repairs(hass: HomeAssistant) -> None:
    """Withdraw every repair of ours."""
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN:
            ir.async_delete_issue(hass, DOMAIN, issue_id)


def _report(hass: HomeAssistant, issue_id: str, problem: RefusedError | None) -> None:
    if problem is None:
        ir.async_delete_issue(hass, DOMAIN, issue_id)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=issue_id,
        translation_placeholders=problem.details,
    )
