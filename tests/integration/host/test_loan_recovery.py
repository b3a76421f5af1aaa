"""A lent satellite comes back, whatever happens meanwhile."""

import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import entity_registry as er, restore_state
import pytest

from custom_components.hey_robot.host.loans import Loans

from ..table import MODEL, full_disk
from .lounge import EARS, LOUNGE, OPTIONS, OURS, USUAL, add_pipeline, hosted
from .talking import HOST


@pytest.fixture
def options():
    return OPTIONS


async def crash(table):
    """Start again from what is on disk, with nothing given back."""
    with patch.object(Loans, "async_give_back"):
        await table.hass.config_entries.async_unload(table.entry.entry_id)


async def test_given_back_while_offline(hass, lounge, chosen, table):
    await table.deal()
    assert await chosen() == OURS
    lounge.first.set_online(False)
    await hass.config_entries.async_unload(table.entry.entry_id)
    lounge.first.set_online(True)
    assert lounge.first.state == USUAL


@pytest.mark.parametrize("restored", [OURS, USUAL, "preferred"])
async def test_a_crash_loses_no_loan(hass, lounge, chosen, table, restored):
    await table.deal()
    await chosen()
    await crash(table)
    await lounge.first.async_select_option(restored)
    await hass.config_entries.async_setup(table.entry.entry_id)
    assert await chosen() == OURS
    await table.end_game()
    assert await chosen() == USUAL


async def test_a_loan_waits_for_its_satellite_to_load(hass, lounge, chosen, table):
    await table.deal()
    await chosen()
    hass.states.async_remove(lounge.first.entity_id)
    await table.end_game()
    await table.reload()
    assert await chosen() == OURS
    lounge.first.async_write_ha_state()
    assert await chosen() == USUAL


async def test_the_return_is_on_disk_at_once(hass_storage, lounge, chosen, table):
    await table.deal()
    await chosen()
    await table.end_game()
    await chosen()
    saved = [each["state"] for each in hass_storage[restore_state.STORAGE_KEY]["data"]]
    assert {s["entity_id"]: s["state"] for s in saved}[lounge.first.entity_id] == USUAL


async def test_a_deleted_pipeline_becomes_the_preferred(store, chosen, table):
    await table.deal()
    await chosen()
    await store.async_delete_item(
        next(each.id for each in store.async_items() if each.name == USUAL)
    )
    await table.end_game()
    assert await chosen() == "preferred"


@pytest.mark.parametrize("crashed", [False, True])
async def test_removal_leaves_nothing(hass, store, chosen, table, crashed):
    await table.deal()
    await chosen()
    store.async_set_preferred_item(hosted(hass)[0].id)
    if crashed:
        await crash(table)
    await hass.config_entries.async_remove(table.entry.entry_id)
    assert await chosen() == USUAL
    assert not hosted(hass)
    assert not list(Path(hass.config.path(".storage")).glob("hey_robot*"))  # noqa: ASYNC240


async def rename_entity(hass, entity_id):
    er.async_get(hass).async_update_entity(entity_id, new_entity_id=f"{entity_id}_new")


async def rename_pipeline(store, name, new_name):
    [pipeline] = [each.to_json() for each in store.async_items() if each.name == name]
    await store.async_update_item(pipeline.pop("id"), pipeline | {"name": new_name})


UPSETS = {
    "select renamed": lambda hass, store, lounge: rename_entity(
        hass, lounge.first.entity_id
    ),
    "satellite renamed": lambda hass, store, lounge: rename_entity(hass, LOUNGE),
    "host renamed": lambda hass, store, lounge: rename_entity(hass, HOST),
    "ears renamed": lambda hass, store, lounge: rename_entity(hass, EARS),
    "pipeline renamed": lambda hass, store, lounge: rename_pipeline(
        store, OURS, "Quiz"
    ),
    "pipeline deleted": lambda hass, store, lounge: store.async_delete_item(
        hosted(hass)[0].id
    ),
    "name taken": lambda hass, store, lounge: add_pipeline(store, OURS),
}


@pytest.mark.parametrize("upset", UPSETS)
async def test_a_loan_outlasts_an_upset(
    hass, store, provider, lounge, chosen, table, upset
):
    await table.deal()
    await chosen()
    await UPSETS[upset](hass, store, lounge)
    await chosen()
    await lounge.hear("Ship, what is a galleon?")
    assert provider.agent.requests
    await table.end_game()
    assert await chosen() == USUAL


async def test_a_renamed_usual_pipeline_is_found_again(store, chosen, table):
    await table.deal()
    await chosen()
    await rename_pipeline(store, USUAL, "Night")
    await table.end_game()
    assert await chosen() == "Night"


@pytest.mark.parametrize("options", [{"robot": MODEL}])
async def test_a_damaged_ledger_strands_no_satellite(hass, lounge, chosen, table):
    await table.deal()
    await lounge.hear("We pick ship")
    await crash(table)
    await hass.async_add_executor_job(
        Path(hass.config.path(".storage/hey_robot.host")).write_text, "{"
    )
    await hass.config_entries.async_setup(table.entry.entry_id)
    assert await chosen() == OURS
    assert len(hosted(hass)) == 1
    await table.end_game()
    assert await chosen() == "preferred"


async def test_a_loan_saved_in_format_1_is_repaid(hass, store, lounge, chosen, table):
    await hass.config_entries.async_unload(table.entry.entry_id)
    await lounge.first.async_select_option(OURS)
    loan = {"chooser": lounge.first.entity_id, "usual": USUAL}
    data = {"pipeline": hosted(hass)[0].id, "loans": {LOUNGE: loan}}
    saved = json.dumps({"version": 1, "key": "hey_robot.host", "data": data})
    await hass.async_add_executor_job(
        Path(hass.config.path(".storage/hey_robot.host")).write_text, saved
    )
    await hass.config_entries.async_setup(table.entry.entry_id)
    assert await chosen() == USUAL


async def test_disabling_strands_no_satellite_that_is_not_loaded(
    hass, lounge, chosen, table
):
    await table.deal()
    await chosen()
    hass.states.async_remove(lounge.first.entity_id)
    await hass.config_entries.async_set_disabled_by(
        table.entry.entry_id, ConfigEntryDisabler.USER
    )
    assert await chosen() == "preferred"
    await table.hass.config_entries.async_set_disabled_by(table.entry.entry_id, None)
    await table.end_game()
    assert await chosen() == USUAL


async def test_a_full_disk_keeps_no_satellite(lounge, chosen, table):
    await table.deal()
    await chosen()
    with full_disk():
        await lounge.hear("Stop the game")
        await lounge.hear("Yes")
        assert lounge.first.state == USUAL
    assert "could not be saved" in str(lounge.events)
