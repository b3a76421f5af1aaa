"""Raises a repair for a robot or speaker that has gone or become unsafe."""

from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_state_change_event

from .const import DOMAIN
from .game import RefusedError
from .play import PlayContext
from .play.own_packs import async_get_packs
from .robots import async_entity_id, async_objection
from .voice import async_check_speakers


class Health:
    """Watches the speakers, and the game's robot or else that of the options."""

    def __init__(self, context: PlayContext) -> None:
        self._context = context
        self._hass = context.hass
        self._robot: str | None = None
        self._stop_tracking: CALLBACK_TYPE | None = None

    @callback
    def async_start(self, _hass: HomeAssistant) -> None:
        """Begin, once every other integration has had time to load."""
        coordinator, entry = self._context.coordinator, self._context.entry
        self._follow_robot()
        entry.async_on_unload(coordinator.async_add_listener(self._follow_robot))
        entry.async_on_unload(self._stop)
        entry.async_create_background_task(
            self._hass, async_get_packs(self._context), "check packs"
        )

    @callback
    def _follow_robot(self) -> None:
        options, game = self._context.options, self._context.coordinator.game
        robot = game.settings.robot if game and game.state.to_play else options.robot
        if self._stop_tracking and robot == self._robot:
            return
        self._stop()
        self._robot = robot
        robots = [async_entity_id(self._hass, robot)] if robot else []
        self._stop_tracking = async_track_state_change_event(
            self._hass, [*robots, *options.all_speakers], self._on_change
        )
        self._check()

    @callback
    def _stop(self) -> None:
        if self._stop_tracking:
            self._stop_tracking()

    @callback
    def _on_change(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        # A robot's state alone changes with every question.
        if old is None or new is None or old.attributes != new.attributes:
            self._check()

    def _check(self) -> None:
        hass, options = self._hass, self._context.options
        objection = None
        if self._robot:
            objection = async_objection(hass, self._robot, options.trusted_agents)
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
