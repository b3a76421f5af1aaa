"""Set-up in one optional form, and the pages under Configure."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from textwrap import fill
from time import monotonic
from typing import Any, override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from . import forms
from .const import DOMAIN, NAME
from .errors import async_message, refusal
from .game import RefusedError
from .health import async_replace_refused_robot
from .options import Options
from .play.settings import async_default_language, async_settle
from .robots import async_recommend, async_robot_name, async_robot_note
from .runtime import async_get_runtime
from .voice import Rank, Screens, Speech

type _Input = dict[str, Any] | None
type _Step = Callable[[HeyRobotOptionsFlow, _Input], Awaitable[ConfigFlowResult]]

_PAGES = ["basics", "teams", "model", "voice", "show", "room_speaker"]
# In a test no turn is at stake, and there is room for advice.
_TEST_FAILURES = {
    "robot_failed": "tested_robot_failed",
    "robot_silent": "tested_robot_silent",
    "robot_timeout": "tested_robot_timeout",
}
# The answer is shown as code, so that it stays text, and code does not wrap.
_ANSWER_WIDTH = 36


class HeyRobotConfigFlow(ConfigFlow, domain=DOMAIN):
    """Sets the game up. Submitted empty, the form gives a playable game."""

    VERSION = 1

    @override
    async def async_step_user(self, user_input: _Input = None) -> ConfigFlowResult:
        """Ask for a pipeline, a robot and speakers."""
        given = user_input or {}
        options, errors = Options.of(given), forms.async_errors(self.hass, given)
        note = {"note": await async_robot_note(self.hass, options)}
        if user_input is None or errors:
            schema = forms.async_basics(self.hass, options)
            return self.async_show_form(
                step_id="user",
                data_schema=self.add_suggested_values_to_schema(schema, given),
                errors=errors,
                description_placeholders=note,
            )
        return self.async_create_entry(
            title=NAME, data={}, options=user_input, description_placeholders=note
        )

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> HeyRobotOptionsFlow:
        """Return the pages under Configure."""
        return HeyRobotOptionsFlow()


def _page(step_id: str, form: Callable[[HomeAssistant, Options], vol.Schema]) -> _Step:
    """Return a step that edits some of the options, and leaves the rest."""

    async def async_step(
        flow: HeyRobotOptionsFlow, user_input: _Input = None
    ) -> ConfigFlowResult:
        hass, saved = flow.hass, flow.config_entry.options
        options = Options.of(saved)
        schema, errors = form(hass, options), forms.async_errors(hass, user_input or {})
        if user_input is None or errors:
            shown = user_input or forms.still_offered(schema, saved)
            return flow.async_show_form(
                step_id=step_id,
                data_schema=flow.add_suggested_values_to_schema(schema, shown),
                errors=errors,
                description_placeholders={
                    "note": await async_robot_note(hass, options)
                },
            )
        others = {
            key: value for key, value in saved.items() if key not in schema.schema
        }
        if "robot" in schema.schema and ("robot" in user_input or options.robot):
            await _async_free_game(hass, Options.of(others | user_input))
        return flow.async_create_entry(data=others | user_input)

    return async_step


async def _async_free_game(hass: HomeAssistant, options: Options) -> None:
    """Let a game whose robot is refused go on with the one that has been chosen."""
    advice = async_recommend(hass, options.async_pipeline(hass), options.trusted_agents)
    # If the new one cannot take it over either, the repair stays and says why.
    with suppress(HomeAssistantError):
        await async_replace_refused_robot(hass, options.robot or advice.robot)


class HeyRobotOptionsFlow(OptionsFlowWithReload):
    """A menu of short pages, and two tests."""

    async_step_basics = _page("basics", forms.async_basics)
    async_step_teams = _page("teams", forms.async_teams)
    async_step_model = _page("model", forms.async_model)
    async_step_voice = _page("voice", forms.async_voice)
    async_step_show = _page("show", forms.async_show)
    async_step_room_speaker = _page("room_speaker", forms.async_room_speaker)

    async def async_step_init(self, user_input: _Input = None) -> ConfigFlowResult:
        """Show the menu."""
        return self.async_show_menu(
            step_id="init", menu_options=[*_PAGES, "test_robot", "test_sound"]
        )

    async def async_step_test_robot(
        self, user_input: _Input = None
    ) -> ConfigFlowResult:
        """Put one question to the robot, and show its answer and its delay."""
        if user_input is not None:
            return await self.async_step_init()
        try:
            result = await self._async_try_robot()
        except RefusedError as err:
            return await self._async_failed(refusal(err))
        except HomeAssistantError as err:
            return await self._async_failed(err)
        return self.async_show_form(
            step_id="test_robot", description_placeholders=result
        )

    async def async_step_test_sound(
        self, user_input: _Input = None
    ) -> ConfigFlowResult:
        """Say a line on the game's speakers."""
        if user_input is not None:
            return await self.async_step_init()
        try:
            context = async_get_runtime(self.hass).context
        except HomeAssistantError as err:
            return await self._async_failed(err)
        language, speakers = (
            async_default_language(context),
            context.options.all_speakers,
        )
        line = context.phrasebooks[language].say("sound_test")
        if not await context.queue.async_say(
            Speech([line], speakers, language, Rank.ANNOUNCEMENT, Screens.LOGGED_IN)
        ):
            key = "speakers_silent" if speakers else "no_speakers"
            return await self._async_failed(refusal(RefusedError(key)))
        return self.async_show_form(step_id="test_sound")

    async def _async_try_robot(self) -> dict[str, str]:
        context = async_get_runtime(self.hass).context
        settings = async_settle(context, None, preset="classic", speakers=())
        if (robot := context.robots.get(settings.robot)).answers_aloud:
            raise RefusedError("note_room_speaker")
        question = context.phrasebooks[settings.language].say("test_question")
        start = monotonic()
        answer = await robot.async_ask(question, settings)
        return {
            "robot": async_robot_name(self.hass, settings.robot),
            "question": question,
            "answer": fill(answer, _ANSWER_WIDTH, subsequent_indent="    "),
            "seconds": f"{monotonic() - start:.1f}",
        }

    async def _async_failed(self, error: HomeAssistantError) -> ConfigFlowResult:
        key, details = str(error.translation_key), error.translation_placeholders or {}
        cause = await async_message(
            self.hass,
            self.hass.config.language,
            _TEST_FAILURES.get(key, key),
            **details,
        )
        return self.async_abort(
            reason="test_failed", description_placeholders={"cause": cause}
        )
