"""The repairs that can be made on the spot."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from . import forms
from .errors import async_explain, refusal
from .health import async_replace_refused_robot, async_robot_problem
from .robots import async_objection
from .runtime import Runtime, async_find_runtime
from .voice import async_speaker_name

type _Input = dict[str, Any] | None


async def async_create_fix_flow(
    _hass: HomeAssistant, issue_id: str, _data: object
) -> RepairsFlow:
    """Return the flow for an issue."""
    return _SpeakerRepair() if issue_id == "speaker_missing" else _RobotRepair()


class _Repair(RepairsFlow):
    async def async_step_init(self, user_input: _Input = None) -> RepairsFlowResult:
        """Begin. The input holds nothing of the user's."""
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: _Input = None) -> RepairsFlowResult:
        """Show the problem, or act on the answer."""
        # Health raises it again, should it still be there after the next set-up.
        if (runtime := async_find_runtime(self.hass)) is None:
            return self.async_create_entry(data={})
        return await self._async_repair(runtime, user_input)

    async def _async_repair(
        self, runtime: Runtime, user_input: _Input
    ) -> RepairsFlowResult:
        raise NotImplementedError

    def _finish(
        self, runtime: Runtime, options: Mapping[str, Any]
    ) -> RepairsFlowResult:
        entries, entry = self.hass.config_entries, runtime.context.entry
        if entries.async_update_entry(entry, options=options):
            entries.async_schedule_reload(entry.entry_id)
        return self.async_create_entry(data={})


class _RobotRepair(_Repair):
    """Puts another robot in the place of one that cannot be asked."""

    async def _async_repair(
        self, runtime: Runtime, user_input: _Input
    ) -> RepairsFlowResult:
        hass, context = self.hass, runtime.context
        options, saved = context.options, dict(context.entry.options)
        if (problem := async_robot_problem(context)) is None:
            return self._finish(runtime, saved)
        cause: HomeAssistantError = refusal(problem)
        if user_input is not None:
            try:
                await async_replace_refused_robot(hass, user_input["robot"])
            except HomeAssistantError as err:
                cause = err
            else:
                usual = options.robot
                if usual and async_objection(hass, usual, options.trusted_agents):
                    saved |= user_input
                return self._finish(runtime, saved)
        robots = forms.async_robot_selector(hass, options)
        return self.async_show_form(
            step_id="confirm",
            data_schema=vol.Schema({vol.Required("robot"): robots}),
            description_placeholders={
                "cause": await async_explain(hass, cause, hass.config.language)
            },
        )


class _SpeakerRepair(_Repair):
    """Takes the speakers that have gone out of every option."""

    async def _async_repair(
        self, runtime: Runtime, user_input: _Input
    ) -> RepairsFlowResult:
        speakers = runtime.context.options.all_speakers
        gone = [s for s in speakers if async_speaker_name(self.hass, s) is None]
        if gone and user_input is None:
            return self.async_show_form(
                step_id="confirm", description_placeholders={"speaker": ", ".join(gone)}
            )
        kept = {
            key: [s for s in value if s not in gone]
            if isinstance(value, list)
            else value
            for key, value in runtime.context.entry.options.items()
            if value not in gone
        }
        return self._finish(runtime, kept)
