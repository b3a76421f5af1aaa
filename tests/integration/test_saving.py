"""What survives a reload, a full disk and a damaged file."""

import asyncio
import errno
import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.helpers import issue_registry as ir
import pytest

from .table import MODEL, WORDS, failed, full_disk, refused, until


@pytest.fixture
def storage(hass):
    return Path(hass.config.path(".storage"))


async def test_every_move_and_its_undo_survive(table):
    games = [await table.start_game(pack="grid-01", first_team=1, turn_seconds=0)]
    for action, data in (
        ("ask", {"word": "fish", "question": "What is a salmon?"}),
        ("place_bonus", {"word": "moon"}),
        ("swap_word", {"word": "castle"}),
        ("overrule", {}),
        ("hint", {"word": "honey"}),
    ):
        games.append(await getattr(table, action)(**data))
        await table.reload()
        assert await table.get_game() == games[-1]

    revision = games.pop()["revision"]
    for earlier in reversed(games):
        await table.undo()
        await table.reload()
        revision += 1
        assert await table.get_game() == earlier | {
            "revision": revision,
            "can_redo": True,
        }


@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("indent", [None, 2])
async def test_the_history_survives_in_order(table, storage, count, indent):
    for _ in range(count):
        await table.deal()
        await table.report_answer(word="ship", answer="No.", question='[],{"id":1}')
        await table.end_game()
    history = await table.get_history()
    if indent:
        file = storage / "hey_robot.history"
        file.write_text(json.dumps(json.loads(file.read_bytes()), indent=indent))
    await table.reload()
    assert len(history["games"]) == count
    assert await table.get_history() == history


async def test_a_question_in_flight_is_asked_again(provider, table):
    await table.deal(robot=MODEL)
    game = await table.select_word(word="ship")
    provider.agent.replies.append(asyncio.Future())
    asking = asyncio.create_task(table.ask(question="What is a galleon?"))
    await until(lambda: provider.agent.requests)
    await table.reload()
    with refused("question_dropped"):
        await asking
    assert await table.get_game() == game


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("ask", {"word": "ship", "question": "What is a galleon?"}),
        ("undo", {}),
        ("swap_word", {"word": "ship"}),
        ("end_game", {}),
        ("start_game", {"replace": True}),
    ],
)
async def test_a_full_disk_refuses_the_move_and_says_so(table, action, data):
    await table.deal()
    game = await table.take_turn("moon", captured=False)
    events = list(table.events)
    with full_disk(), failed("save_failed") as caught:
        await getattr(table, action)(**data)
    assert "No space left" in str(caught.value)
    assert (await table.get_game(), table.events) == (game, events)
    await table.reload()
    assert await table.get_game() == game


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:100],
        lambda text: "",
        lambda text: "[]",
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: text.replace(
            '"moves":[]', '"moves":[{"kind":"bonus","word":"ship"}]'
        ),
        lambda text: text.replace('"first_team":1', '"first_team":[]'),
        lambda text: text.replace('"moves":[]', '"moves":[{"kind":[]}]'),
    ],
)
async def test_a_damaged_or_newer_save_is_set_aside(hass, table, storage, damage):
    await table.deal()
    saved = storage / "hey_robot.game"
    saved.write_text(damaged := damage(saved.read_text()))
    await table.reload()
    assert table.state("status") == "idle"
    await table.deal()

    repair = ir.async_get(hass).async_get_issue("hey_robot", "set_aside_hey_robot.game")
    assert (storage / repair.translation_placeholders["kept"]).read_text() == damaged


async def test_an_unreadable_save_is_retried_and_left_alone(hass, table):
    game = await table.deal()
    with patch(
        "custom_components.hey_robot.storage.file.SavedFile._read",
        side_effect=OSError(errno.EIO, "I/O error"),
    ):
        await hass.config_entries.async_reload(table.entry.entry_id)
    assert table.entry.state is ConfigEntryState.SETUP_RETRY
    with refused("not_loaded"):
        await table.get_game()
    await table.reload()
    assert await table.get_game() == game


async def test_no_move_is_taken_once_home_assistant_is_stopping(hass, table):
    await table.deal()
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
    await hass.async_block_till_done()
    with refused("not_loaded"):
        await table.select_word(word="ship")


async def test_removal_deletes_the_saves_but_not_own_packs(hass, table, storage):
    pack = Path(hass.config.path("hey_robot/packs/ours.txt"))
    pack.parent.mkdir(parents=True)
    pack.write_text("\n".join([*WORDS, "?"]))  # noqa: ASYNC240
    await table.get_packs()
    await table.start_game()
    await table.end_game()
    await hass.config_entries.async_remove(table.entry.entry_id)
    assert not list(storage.glob("hey_robot.*"))
    assert pack.exists()  # noqa: ASYNC240
    assert not [key for key in ir.async_get(hass).issues if key[0] == "hey_robot"]
    assert "hey-robot" not in hass.data["frontend_panels"]
