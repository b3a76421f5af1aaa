"""The game's own pipeline, and the satellites that it borrows."""

from unittest.mock import patch

from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.hey_robot.errors import failure
from custom_components.hey_robot.storage import SavedFile

from .. import fakes
from ..table import MODEL, until
from .lounge import EARS, OPTIONS, OURS, USUAL, add_pipeline, hosted, repair_cause
from .talking import CAPTURE, HOST, NORMAL, SHIP, pass_time


@pytest.fixture
def options():
    return OPTIONS


@pytest.mark.parametrize("options", [{}])
async def test_nothing_is_made_or_switched_unasked(hass, chosen, table):
    await table.deal()
    assert await chosen() == USUAL
    assert not hosted(hass)


async def test_the_pipeline_follows_the_game(hass, chosen, table):
    [pipeline] = hosted(hass)
    assert (pipeline.name, pipeline.prefer_local_intents) == (OURS, False)
    assert (pipeline.stt_engine, pipeline.tts_engine) == (EARS, "tts.voice")
    assert (pipeline.wake_word_entity, pipeline.wake_word_id) == ("wake_word.a", "b")
    await table.deal(language="de")
    assert await chosen() == OURS
    [pipeline] = hosted(hass)
    assert (pipeline.stt_language, pipeline.tts_language) == ("de-DE", "de-DE")
    await table.end_game()
    assert await chosen() == USUAL
    await table.reload()
    assert [each.language for each in hosted(hass)] == ["en"]


async def test_a_turn_on_a_borrowed_satellite(provider, lounge, chosen, table):
    await table.deal()
    provider.agent.replies.append(SHIP)
    assert await chosen() == OURS
    lounge.said.clear()
    await lounge.hear("Ship, what is a galleon?")
    await chosen()
    assert lounge.said == [SHIP, CAPTURE]
    assert not [event for event in lounge.events if event.type == "tts-start"]


async def test_a_doubt_raised_through_the_trigger_is_the_hosts(lounge, chosen, table):
    await table.deal()
    await chosen()
    await lounge.hear("We pick sheep")
    assert "Did you mean ship?" in str(lounge.events)
    await lounge.hear("Yes")
    assert (await table.get_game())["selected_word"] == "ship"


async def test_given_back_at_a_win_and_borrowed_again(chosen, table):
    await table.deal()
    await table.finish()
    assert await chosen() == OURS
    await pass_time(table.hass, minutes=2)
    assert await chosen() == USUAL
    await table.undo()
    assert await chosen() == OURS


async def test_given_back_when_idle(hass, lounge, chosen, table):
    await table.deal()
    assert await chosen() == OURS
    await pass_time(hass, minutes=61)
    assert await chosen() == USUAL
    await lounge.hear("Let's play Hey Robot")
    assert await chosen() == OURS


async def test_borrowed_once_it_comes_online(lounge, chosen, table):
    fakes.Selector.set_online(lounge, False)
    await table.deal()
    assert await chosen() == USUAL
    fakes.Selector.set_online(lounge, True)
    assert await chosen() == OURS


@pytest.mark.parametrize("choice", ["Home Assistant", "preferred"])
async def test_the_users_own_switch_stands(lounge, chosen, table, choice):
    await table.deal()
    await chosen()
    await lounge.first.async_select_option(choice)
    await table.take_turn("ship", captured=False)
    assert await chosen() == choice
    await table.end_game()
    assert await chosen() == choice


async def test_a_wake_word_that_was_the_hosts_stays_so(lounge, chosen, table):
    await lounge.second.async_select_option(OURS)
    await table.deal()
    assert await chosen() == OURS
    await table.end_game()
    assert await chosen() == USUAL
    assert lounge.second.state == OURS


async def test_no_switch_without_a_saved_loan(hass, chosen, table):
    save = SavedFile.async_save

    async def fail_for_loans(file, value):
        if hasattr(value, "loans"):
            raise failure("save_failed", cause="No space left on device")
        await save(file, value)

    with patch.object(SavedFile, "async_save", fail_for_loans):
        await table.deal()
        assert await chosen() == USUAL
    assert "No space left" in repair_cause(hass)
    await table.select_word(word="ship")
    assert await chosen() == OURS
    assert repair_cause(hass) is None


async def test_no_switch_to_a_deaf_pipeline(hass, chosen, table):
    assert hass.state is CoreState.running
    await table.deal(language="fr")
    await table.select_word(word="ship")
    assert await chosen() == USUAL
    assert "speech-to-text and a voice for the language fr" in repair_cause(hass)


async def test_the_users_own_pipeline_is_left_alone(hass, store, chosen, table):
    await store.async_update_item(
        (ours := hosted(hass)[0]).id,
        {k: v for k, v in ours.to_json().items() if k != "id"} | {"name": "Old"},
    )
    theirs = await add_pipeline(store, OURS, conversation_engine=NORMAL)
    await store.async_delete_item(ours.id)
    await table.deal()
    assert await chosen() == f"{OURS} 2"
    await hass.config_entries.async_remove(table.entry.entry_id)
    assert store.data[theirs.id] == theirs


@pytest.fixture
async def triggered(hass):
    """Give the house sentence triggers, and list what each of them catches."""
    commands = [
        "{anything}",
        "play {music}",
        "turn on the lamp",
        "launch the pudding",
        "who is in the (shed|attic)",
    ]
    automation = {
        "triggers": {"trigger": "conversation", "command": commands},
        "actions": {"event": "triggered"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    return async_capture_events(hass, "triggered")


@pytest.mark.parametrize("options", [{"robot": MODEL}])
@pytest.mark.parametrize("features", [0, 1, 3], ids=["mute", "announces", "listens"])
@pytest.mark.parametrize("opening", ["Let's play Hey Robot", "We pick ship"])
async def test_a_satellite_that_plays_is_lent_with_no_set_up(
    hass, provider, lounge, chosen, table, opening, features
):
    lounge._attr_supported_features = features  # noqa: SLF001
    await table.deal()
    await lounge.hear(opening)
    # Before it has even replied.
    assert (lounge.first.state, lounge.second.state) == (OURS, OURS)
    await table.select_word(word="ship")
    lounge.events.clear()
    provider.agent.replies.append(SHIP)
    await lounge.hear("What is a galleon?")
    lounge.tts_response_finished()
    await until(lambda: SHIP in str([lounge.said, lounge.events]))
    await table.end_game()
    await until(
        lambda: (lounge.first.state, lounge.second.state) == (USUAL, "preferred")
    )


async def test_no_sentence_trigger_hears_a_lent_satellite(
    provider, lounge, chosen, triggered, table
):
    await table.deal()
    await chosen()
    question = "Play Moonlight Sonata on what instrument?"
    for said in ("Turn on the lamp", "We pick piano", question):
        await lounge.hear(said)
    assert provider.agent.requests[-1].text == question
    assert not triggered
    await lounge.hear("Pause the game")
    await lounge.hear("Play some jazz")
    assert len(triggered) == 1


@pytest.mark.parametrize("said", ["Launch the pudding.", "Who is in the shed?"])
async def test_the_households_own_sentence_costs_no_turn(
    provider, lounge, chosen, triggered, table, said
):
    await table.deal()
    await table.select_word(word="ship")
    await chosen()
    await lounge.hear(said)
    assert "pause the game" in str(lounge.events).lower()
    assert not provider.agent.requests
    await lounge.hear(f"Ask the robot {said}")
    assert provider.agent.requests[-1].text == said
    assert not triggered


@pytest.mark.parametrize("options", [{"robot": MODEL}])
async def test_a_pause_gives_the_house_back_until_play_resumes(lounge, chosen, table):
    await table.deal(turn_seconds=60)
    await lounge.hear("We pick ship")
    await lounge.hear("Pause the game")
    assert lounge.first.state == USUAL
    assert (await table.get_game())["timer"]["paused"]
    await table.reload()
    assert await chosen() == USUAL
    await lounge.hear("Let's play Hey Robot")
    assert lounge.first.state == OURS
    assert (await table.get_game())["timer"]["running"]


@pytest.mark.parametrize("options", [{"robot": MODEL}])
async def test_a_satellite_that_joined_is_lent_again_after_a_reload(
    lounge, chosen, table
):
    await table.deal()
    await lounge.hear("We pick ship")
    await table.reload()
    assert await chosen() == OURS
    await table.end_game()
    await chosen()
    await table.deal()
    assert await chosen() == USUAL


@pytest.mark.parametrize("options", [{"robot": MODEL}])
async def test_asking_for_the_score_lends_nothing(lounge, chosen, table):
    await table.deal()
    await lounge.hear("What's the score?")
    assert await chosen() == USUAL


@pytest.mark.parametrize("options", [{"robot": MODEL}])
@pytest.mark.parametrize(
    ("disabled", "cause"),
    [
        (HOST, f"{HOST} is disabled"),
        (EARS, f"{EARS} is disabled"),
        (None, "no enabled entity"),
    ],
)
async def test_a_satellite_that_cannot_be_lent_says_so(
    hass, provider, lounge, table, disabled, cause
):
    for entity_id in (
        [disabled] if disabled else [s.entity_id for s in lounge.selectors]
    ):
        er.async_get(hass).async_update_entity(
            entity_id, disabled_by=er.RegistryEntryDisabler.USER
        )
    if disabled is None:
        lounge.selectors.clear()
    await table.deal()
    for said in ("We pick ship", "Ask the robot what is a galleon"):
        lounge.events.clear()
        await lounge.hear(said)
        [reply] = [e.data["tts_input"] for e in lounge.events if e.type == "tts-start"]
        assert reply.count("takes no questions") == 1
    assert not provider.agent.requests
    assert cause in repair_cause(hass)
