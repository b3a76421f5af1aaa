"""The blueprints: how they are installed, and each of them run."""

from pathlib import Path
import shutil

from homeassistant.core import callback
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.hey_robot import blueprint_files

from .lamps import BLUE, GREEN, RED, WARM
from .table import MODEL, until

SHIPPED = Path(blueprint_files.__file__).with_name("blueprints")
LIGHTS = {"lights": ["light.lamp", "light.strip"]}
TEMPLATE = "{{ 6 * 7 }}"
IN_THE_DEN = {"speakers": ["assist_satellite.den"]}


@pytest.fixture
def automate(hass, table, caplog):
    """Make an automation of each (blueprint, inputs), and add any others."""

    async def make(*uses, others=()):
        automations = [
            {"use_blueprint": {"path": f"hey_robot/{name}.yaml", "input": inputs}}
            for name, inputs in uses
        ] + list(others)
        assert await async_setup_component(
            hass, "automation", {"automation": automations}
        )
        states = [state.state for state in hass.states.async_all("automation")]
        assert states == ["on"] * len(automations), caplog.text

    return make


@pytest.fixture
def folder(hass):
    return Path(hass.config.path("blueprints/automation/hey_robot"))


def texts(folder):
    return {path.stem: path.read_text() for path in folder.iterdir()}


async def run_out(hass):
    await hass.async_block_till_done(wait_background_tasks=True)


def assert_restored(lamp, strip):
    assert (lamp.look, strip.look) == (
        (True, WARM, 90, "off"),
        (False, WARM, 90, "off"),
    )


async def test_an_update_spares_what_the_user_changed(
    table, folder, tmp_path, monkeypatch
):
    assert texts(folder) == texts(SHIPPED)
    (folder / "button.yaml").write_text("mine")
    (folder / "flash_lights.yaml").unlink()
    newer = shutil.copytree(SHIPPED, tmp_path / "newer")
    for path in newer.iterdir():
        path.write_text("newer")
    monkeypatch.setattr(blueprint_files, "_SOURCE", newer)
    await table.reload()
    assert texts(folder) == {
        "button": "mine",
        "announce_score": "newer",
        "celebrate_win": "newer",
    }


async def test_removal_keeps_those_that_are_edited_or_used(
    hass, table, automate, folder
):
    await automate(("announce_score", {}))
    (folder / "button.yaml").write_text("mine")
    await hass.config_entries.async_remove(table.entry.entry_id)
    assert set(texts(folder)) == {"announce_score", "button"}


@pytest.mark.parametrize("options", [IN_THE_DEN | {"commentary": "brief"}])
async def test_the_score_waits_for_the_token_and_is_never_said_twice(
    hass, house, table, automate
):
    async def scores_after(move):
        await run_out(hass)
        house.den.said.clear()
        await move
        await run_out(hass)
        return " ".join(house.den.said).count("Red has")

    await automate(("announce_score", {}))
    await table.deal(winning_score=4)
    await table.report_answer(word="ship", captured=True)
    await until(lambda: any("token on" in line for line in house.den.said))
    await table.place_bonus(word="moon")
    await run_out(hass)
    *earlier, turn, score = house.den.said
    assert turn.endswith("Blue, your turn.")
    assert score.startswith("Red has 2")
    assert "Red has" not in " ".join(earlier)
    await table.take_turn("dragon", captured=False)
    assert await scores_after(table.report_answer(word="moon", captured=True)) == 1
    assert await scores_after(table.undo()) == 1


async def test_the_score_waits_for_the_robot(hass, house, provider, table, automate):
    await automate(("announce_score", {"speakers": [house.kitchen.entity_id]}))
    await table.deal(robot=MODEL, speakers=[house.den.entity_id], winning_score=2)
    await hass.async_block_till_done(wait_background_tasks=True)
    house.den.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: "A ship." in house.den.said)
    assert not house.kitchen.said
    house.den.free.set()
    await until(lambda: house.kitchen.said)
    assert "Red has 2 points" in house.kitchen.said[0]


async def test_overlapping_flashes_restore_the_lights(hass, lamps, table, automate):
    await automate(("flash_lights", LIGHTS))
    await table.deal()
    await table.take_turn("ship", captured=True)
    await table.take_turn("dragon", captured=False)
    await table.overrule()
    await table.overrule()
    await run_out(hass)
    assert [color for color in lamps[0].shown if color != WARM] == [RED, BLUE]
    assert_restored(*lamps)


async def test_a_broken_light_does_not_strand_the_others(hass, lamps, table, automate):
    await automate(("flash_lights", LIGHTS))
    lamps[1].failures = 100
    await table.deal()
    await table.take_turn("ship", captured=True)
    await run_out(hass)
    assert lamps[0].shown == [RED, WARM]
    assert_restored(*lamps)


@pytest.mark.parametrize("during", [False, True])
async def test_a_flash_does_not_undo_a_turn_color(hass, lamps, table, automate, during):
    turn_color = {
        "triggers": {"trigger": "hey_robot.turn_started", "options": {"team": 2}},
        "actions": {
            "action": "light.turn_on",
            "target": {"entity_id": "light.lamp"},
            "data": {"color_name": "lime"},
        },
    }
    await automate(("flash_lights", LIGHTS | {"seconds": 10}), others=[turn_color])
    await table.deal()
    await table.report_answer(word="ship", captured=True)
    if during:
        await until(lambda: lamps[0].shown)
    await table.place_bonus(word="moon")
    await run_out(hass)
    assert lamps[0].look == (True, GREEN, 90, "off")


@pytest.mark.parametrize("options", [{}, LIGHTS])
async def test_blueprints_and_the_game_share_the_lights(hass, lamps, table, automate):
    party = LIGHTS | {"team_2_color": list(GREEN)}
    await automate(("flash_lights", LIGHTS), ("celebrate_win", party))
    await table.deal(winning_score=2, first_team=2)
    await table.take_turn("ship", captured=True)
    await run_out(hass)
    assert BLUE in lamps[0].shown
    assert lamps[0].shown.count(GREEN) == 14
    assert_restored(*lamps)


@pytest.mark.parametrize("options", [IN_THE_DEN])
async def test_the_finale_waits_for_the_host(hass, house, table, automate):
    finale = async_mock_service(hass, "test", "finale")
    await automate(("celebrate_win", {"finale": [{"action": "test.finale"}]}))
    await table.deal(winning_score=2)
    await run_out(hass)
    house.den.free.clear()
    await table.take_turn("ship", captured=True)
    await until(lambda: house.den.said[1:])
    assert not finale
    house.den.free.set()
    await until(lambda: finale)
    assert house.den.said[-1] == "Three cheers for Red!"


async def test_nobody_is_cheered_without_a_winner(hass, lamps, table, automate):
    await automate(("celebrate_win", LIGHTS))
    await table.deal(mode="coop")
    await table.finish()
    await run_out(hass)
    assert table.events[-1] == "game_finished"
    assert not lamps[0].shown


async def test_templates_in_names_and_answers_stay_text(
    hass, house, provider, table, automate
):
    messages = []
    hass.bus.async_listen(
        "call_service",
        callback(
            lambda call: messages.append(call.data["service_data"].get("message"))
        ),
    )
    await automate(("announce_score", {}), ("celebrate_win", {}))
    await table.deal(
        teams=[TEMPLATE, "Blue"],
        winning_score=2,
        robot=MODEL,
        speakers=[house.den.entity_id],
    )
    provider.agent.replies.append(f"A ship, {TEMPLATE}.")
    await table.ask(word="ship", question="What is a galleon?")
    await until(lambda: any("Three cheers" in line for line in house.den.said))
    await hass.async_block_till_done(wait_background_tasks=True)
    assert f"Three cheers for {TEMPLATE}!" in messages
    assert not any("42" in line for line in house.den.said)


@pytest.mark.parametrize(("start", "listen"), [("start", "listen"), ("play", "play")])
@pytest.mark.parametrize("options", [{"speakers": ["assist_satellite.den"]}])
async def test_a_button_starts_listens_and_undoes(
    hass, house, table, automate, start, listen
):
    async def press(command):
        hass.bus.async_fire(command)
        await hass.async_block_till_done()
        return await table.get_game()

    await automate(
        *(
            ("button", {"command": c, "press": [{"trigger": "event", "event_type": c}]})
            for c in {start, listen, "undo"}
        )
    )
    game = await press(start)
    assert game["status"] == "waiting_for_question"

    await table.select_word(word=game["cards"][0]["word"])
    house.den.replies.put_nowait("What is the capital of Peru?")
    assert "Peru" in (await press(listen))["last_turn"]["question"]
    assert (await press("undo"))["last_turn"] is None

    await table.finish()
    assert (await press(start))["game_id"] != game["game_id"]


async def test_announcing_elsewhere_waits_too(no_waiting, house, provider, table):
    await table.deal(robot=MODEL, speakers=[house.den.entity_id])
    await table.hass.async_block_till_done(wait_background_tasks=True)
    house.den.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(word="ship", question="What is a galleon?")
    await table.announce(message="Dinner.", speakers=[house.echo.entity_id])
    await until(lambda: "A ship." in house.den.said)
    assert not house.echo.said
    house.den.free.set()
    await until(lambda: house.echo.said == ["Dinner."])
