"""When a release changes an internal, play goes on and a repair says what is lost."""

import ast
from contextlib import suppress
import inspect
from pathlib import Path

from homeassistant.components import (
    assist_pipeline,
    assist_satellite,
    conversation,
    select,
    stt,
    tts,
)
from homeassistant.components.assist_pipeline.pipeline import PipelineStorageCollection
from homeassistant.components.conversation import trigger as sentence_trigger
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir, restore_state, script, trigger
import pytest

from custom_components import hey_robot
from custom_components.hey_robot.caller import Caller, Role
from custom_components.hey_robot.voice import internals

from . import fakes
from .table import MODEL, failed

DEN = "assist_satellite.den"
BREAKS = [
    ("satellites", assist_satellite.const, "DATA_COMPONENT"),
    ("satellites", assist_satellite.const, "PREANNOUNCE_URL"),
    ("satellites", fakes.Satellite, "tts_options"),
    ("satellites", fakes.Satellite, "async_internal_announce"),
    ("satellites", fakes.Satellite, "async_get_configuration"),
    ("voice", tts, "helper"),
    ("voice", tts, "async_create_stream"),
    ("voice", tts.ResultStream, "media_source_id"),
    ("voice", tts.ResultStream, "async_set_message"),
    ("transcription", stt, "async_get_speech_to_text_engine"),
    ("transcription", fakes.Ears, "internal_async_process_audio_stream"),
    ("host", fakes.Satellite, "pipeline_entity_id"),
    ("host", select, "DATA_COMPONENT"),
    ("host", assist_pipeline, "async_setup_pipeline_store"),
    ("host", assist_pipeline, "async_update_pipeline"),
    ("host", PipelineStorageCollection, "async_create_item"),
    ("host", PipelineStorageCollection, "async_add_change_set_listener"),
    ("host", restore_state, "RestoreStateData"),
    ("sentences", trigger, "async_initialize_triggers"),
    ("sentences", sentence_trigger, "get_agent_manager"),
    ("sentences", script, "ScriptRunResult"),
    ("short_answers", conversation, "async_get_chat_log"),
]


@pytest.fixture
def options():
    return {"robot": MODEL, "speakers": [DEN], "host_satellites": [DEN]}


@pytest.fixture
def broken(hass, house, provider, monkeypatch, owner, name):
    real = inspect.getattr_static(owner, name)

    def gone(self):
        # Home Assistant itself would use the new name.
        if inspect.currentframe().f_back.f_globals is vars(internals):
            raise AttributeError(name)
        return real.__get__(self)

    if isinstance(owner, type):
        monkeypatch.setattr(owner, name, property(gone))
    else:
        monkeypatch.delattr(owner, name)
    yield
    monkeypatch.undo()


async def use_every_voice_feature(hass, house, table):
    await table.deal(robot="room_speaker", language="de")
    await table.ask(word="ship", question="Was ist das?")
    house.den.replies.put_nowait("Ein Boot.")
    run = table.entry.runtime_data.async_run
    for use in (
        lambda: table.listen(satellite=DEN),
        lambda: run("transcribe", Caller(Role.ADMIN), {"audio": "SGk="}),
        lambda: conversation.async_converse(hass, "what's the score", None, Context()),
    ):
        await hass.async_block_till_done(wait_background_tasks=True)
        with suppress(HomeAssistantError):
            await use()
    await table.end_game()


@pytest.mark.parametrize(
    ("feature", "owner", "name"), BREAKS, ids=[b[2] for b in BREAKS]
)
async def test_the_board_plays_on(hass, house, provider, broken, table, feature):
    await use_every_voice_feature(hass, house, table)
    await table.deal()
    provider.agent.replies.append("A ship.")
    game = await table.ask(word="ship", question="What is a galleon?")
    await hass.async_block_till_done(wait_background_tasks=True)
    assert game["last_turn"]["outcome"] == "captured"
    assert table.state("team_1_score") == "2"
    assert ir.async_get(hass).async_get_issue("hey_robot", f"lost_{feature}")
    assert await hass.config_entries.async_unload(table.entry.entry_id)


async def test_with_nothing_broken_nothing_is_lost(hass, house, provider, table):
    await use_every_voice_feature(hass, house, table)
    assert not [key for key in ir.async_get(hass).issues if key[0] == "hey_robot"]


async def test_a_microphone_that_crashes_is_not_taken_for_silence(
    house, provider, table
):
    async def crash(_announcement):
        raise ZeroDivisionError

    house.den.async_start_conversation = crash
    await table.deal()
    with failed("listening_failed"):
        await table.listen(word="ship")


def test_no_component_is_imported_from_below_its_root():
    deep = [
        (path.name, node.module)
        for path in Path(hey_robot.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom)
        and str(node.module).startswith("homeassistant.components.")
        and node.module.count(".") > 2
    ]
    assert deep == []
