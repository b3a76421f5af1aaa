"""Raises a repair for a robot or speaker that has gone or become unsafe."""

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.const import EVENT_SERVICE_REGISTERED
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event

from .caller import Caller, Role
from .const import DOMAIN
from .game import RefusedError
from .play import PlayContext
from .play.own_packs import async_get_packs
from .robots import async_entity_id, async_objection
from .runtime import async_find_runtime
from .voice import async_check_speakers


class Health:
    """Watches the speakers, the game's robot and that of the options."""

    def __init__(self, context: PlayContext) -> None:
        self._context = context
        self._hass = context.hass
        self._robots: list[str] = []
        self._stop_tracking: CALLBACK_TYPE | None = None

    @callback
    def async_start(self, hass: HomeAssistant) -> None:
        """Begin, once every other integration has had time to load."""
        coordinator, entry = self._context.coordinator, self._context.entry
        self._follow_robot()
        entry.async_on_unload(coordinator.async_add_listener(self._follow_robot))
        entry.async_on_unload(self._stop)
        # A robot's settings have no state, nor has a speaker that is an action.
        entry.async_on_unload(
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._check)
        )
        entry.async_on_unload(
            hass.bus.async_listen(EVENT_SERVICE_REGISTERED, self._check)
        )
        entry.async_create_background_task(
            self._hass, async_get_packs(self._context), "check packs"
        )

    @callback
    def _follow_robot(self) -> None:
        robots = _robots_in_use(self._context)
        if self._stop_tracking and robots == self._robots:
            return
        self._stop()
        self._robots = robots
        entities = [async_entity_id(self._hass, robot) for robot in robots]
        self._stop_tracking = async_track_state_change_event(
            self._hass, entities + self._context.options.all_speakers, self._on_change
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

    @callback
    def _check(self, *_cause: object) -> None:
        hass, options = self._hass, self._context.options
        objection = async_robot_problem(self._context)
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
def async_robot_problem(context: PlayContext) -> RefusedError | None:
    """Return why the game's robot, or else that of the options, cannot be asked."""
    hass, trusted = context.hass, context.options.trusted_agents
    objections = (async_objection(hass, r, trusted) for r in _robots_in_use(context))
    return next(filter(None, objections), None)


async def async_replace_refused_robot(hass: HomeAssistant, robot: str) -> None:
    """Let a game go on with this robot, if its own cannot be asked."""
    if (runtime := async_find_runtime(hass)) is None:
        return
    playing, options = _playing_robot(runtime.context), runtime.context.options
    if playing and async_objection(hass, playing, options.trusted_agents):
        await runtime.async_run("change_robot", Caller(Role.ADMIN), {"robot": robot})


def _playing_robot(context: PlayContext) -> str | None:
    game = context.coordinator.game
    return game.settings.robot if game and game.state.to_play else None


def _robots_in_use(context: PlayContext) -> list[str]:
    return list(filter(None, (_playing_robot(context), context.options.robot)))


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
        is_fixable=True,
        severity=ir.IssueSeverity.WARNING,
        translation_key=issue_id,
        translation_placeholders=problem.details,
    )
