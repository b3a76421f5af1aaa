"""A household, or a guest, whose language is not English."""

from homeassistant.helpers import entity_registry as er
import pytest
from yarl import URL

from .test_guests import GALLEON, Phone

GERMAN_NAMES = {
    "stt.hey_robot_host_ears": "Ohren der Spielleitung",
    "button.hey_robot_listen": "Zuhören",
    "button.hey_robot_new_game": "Neues Spiel",
    "button.hey_robot_show_board": "Spielfeld zeigen",
    "button.hey_robot_undo": "Zug zurücknehmen",
    "conversation.hey_robot_host": "Spielleitung",
    "conversation.hey_robot_pocket_robot": "Pocket Robot",
    "event.hey_robot_game": "Spiel",
    "image.hey_robot_board": "Spielfeld",
    "sensor.hey_robot_card": "Gewählte Karte",
    "sensor.hey_robot_turn_ends": "Zug endet",
    "sensor.hey_robot_current_team": "Team am Zug",
    "sensor.hey_robot_status": "Status",
    "sensor.hey_robot_team_1_score": "Punktestand Team 1",
    "sensor.hey_robot_team_2_score": "Punktestand Team 2",
    "sensor.hey_robot_winner": "Sieger",
}


@pytest.fixture
async def german_home(hass):
    """Ask for this before `table`."""
    await hass.config.async_update(language="de")


async def test_entities_have_english_ids_and_german_names(hass, german_home, table):
    entities = er.async_entries_for_config_entry(
        er.async_get(hass), table.entry.entry_id
    )
    assert {each.entity_id: each.original_name for each in entities} == GERMAN_NAMES


@pytest.mark.parametrize(
    ("language", "refusal"),
    [
        ("fr", "Ce n’est pas le tour de votre équipe\xa0: c’est Owls qui joue."),
        ("fr-CA", "Ce n’est pas le tour de votre équipe\xa0: c’est Owls qui joue."),
        ("ja", "It is not your team's turn: Owls is playing."),
    ],
)
async def test_a_guest_is_refused_in_the_language_of_their_page(
    german_home, table, hass_client_no_auth, language, refusal
):
    await table.deal(teams=["Owls", "Foxes"], language="en")
    link = URL((await table.invite())["url"]).path
    web = await hass_client_no_auth()
    phone = Phone(await web.ws_connect(f"{link}/ws?language={language}"))
    await phone.send("subscribe", key="a-phone-of-its-own")
    await phone.send("join", name="Aunt", team=2)
    assert await phone.send("ask", **GALLEON) == "not_your_turn"
    assert phone.message["error"]["message"] == refusal
