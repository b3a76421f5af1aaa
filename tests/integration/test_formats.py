"""What a released version saved opens whole in this one. Never edit the fixtures."""

from dataclasses import asdict
import json
from pathlib import Path
import shutil

from homeassistant.helpers import issue_registry as ir
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .table import Table

FORMATS = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*"))


def cut_to(shape, value):
    """Leave out the fields that have been added since, at any depth."""
    if isinstance(shape, dict):
        return {key: cut_to(shape[key], value[key]) for key in shape}
    if isinstance(shape, list):
        return [cut_to(*pair) for pair in zip(shape, value, strict=True)]
    return value


@pytest.mark.parametrize("saved", FORMATS, ids=lambda path: path.name)
# The saved invitation is still good on this day.
@pytest.mark.freeze_time("2027-01-02 12:00", tick=True)
async def test_a_released_format_opens_whole(hass, house, saved):
    shutil.copytree(saved / "config", hass.config.config_dir, dirs_exist_ok=True)
    expected = json.loads((saved / "expected.json").read_text())
    stored_entry = json.loads((saved / "config_entry.json").read_text())
    entry = MockConfigEntry(**stored_entry)
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    table, runtime = Table(hass, entry), entry.runtime_data

    assert stored_entry["options"].items() <= asdict(runtime.context.options).items()
    game = await table.get_game()
    assert cut_to(expected["game"], game) == expected["game"]
    assert await table.get_history() == expected["history"]
    past = await table.get_recap(game=expected["history"]["games"][0]["id"])
    assert len(past["turns"]) == 16
    assert (await table.get_pack(pack="Ours"))["cards"][0]["points"] == 9
    assert runtime.guest_list.async_describe()["guests"][0]["name"] == "Aunt"

    while game["can_undo"]:
        game = await table.undo()
    assert [team["score"] for team in game["teams"]] == [0, 0]
    await table.start_game(replace=True)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert not [key for key in ir.async_get(hass).issues if key[0] == "hey_robot"]
