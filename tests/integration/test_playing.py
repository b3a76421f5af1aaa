"""A game on a bare install, through the actions and entities."""

import asyncio

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
import pytest

from .table import WORDS, refused

GALLEON = {"word": "ship", "question": "What is a galleon?"}


def card(game, word):
    return next(card for card in game["cards"] if card["word"] == word)


async def test_before_the_first_game(table):
    idle = await table.get_game()
    assert (idle["status"], idle["cards"], table.state("status")) == (
        "idle",
        [],
        "idle",
    )
    assert idle.keys() == (await table.deal()).keys()


async def test_a_capture_by_the_pocket_robot(hass, table):
    await table.deal(teams=["Owls", "Larks"])
    assert (await table.select_word(word="SHIP"))["selected_word"] == "ship"
    game = await table.ask(question="What is a galleon?")

    turn = game["last_turn"]
    assert (turn["team"], turn["outcome"], turn["points"]) == (1, "captured", 2)
    assert turn["answer"][slice(*turn["span"])] == turn["matched"] == "ship"
    assert (game["status"], game["current_team"]) == ("placing_bonus", 1)
    assert (game["bonus_choices"], game["selected_word"]) == (["moon", "fish"], None)
    score = hass.states.get("sensor.hey_robot_team_1_score")
    assert (score.state, score.attributes["team"]) == ("2", "Owls")

    game = await table.place_bonus(word="Moon")
    assert card(game, "moon")["bonus"] == 1
    assert table.state("current_team") == "Larks"
    assert table.events == [
        *("game_started", "turn_started"),
        *("card_picked", "captured", "bonus_placed", "turn_started"),
    ]


async def test_other_cards_in_the_answer_capture_nothing(table):
    await table.deal()
    game = await table.ask(word="moon", question="What is a galleon?")
    assert game["last_turn"]["outcome"] == "missed"
    assert (card(game, "moon")["bonus"], card(game, "ship")["captured_by"]) == (1, None)


async def test_a_whole_game_and_taking_the_win_back(hass, table):
    await table.deal()
    game = await table.finish()
    assert (game["winner"], game["current_team"], table.state("winner")) == (
        1,
        None,
        "Red",
    )
    assert table.events[-2:] == ["captured", "game_finished"]
    event = hass.states.get("event.hey_robot_game").attributes
    assert (event["team_name"], event["team_1_score"]) == (
        "Red",
        game["teams"][0]["score"],
    )

    overruled = await table.overrule()
    assert (overruled["winner"], overruled["last_turn"]["outcome"]) == (None, "missed")
    assert await table.undo() == game | {
        "revision": game["revision"] + 2,
        "can_redo": True,
        "stepped": {"back": True, "kind": "overrule", "word": None},
    }
    assert (await table.undo())["status"] == "waiting_for_question"
    assert (await table.end_game())["status"] == "idle"


async def test_a_foul_keeps_the_turn_until_the_table_allows_it(table):
    dealt = await table.deal()
    game = await table.ask(word="ship", question="What is a pirate ship?")
    assert (game["foul"]["kind"], game["selected_word"]) == ("form", "ship")
    assert (game["revision"], game["last_turn"]) == (dealt["revision"], None)
    await table.ask(word="ship", question="What is a pirate ship?")
    assert table.events[2:] == ["foul"]

    game = await table.ask(question="What is a pirate ship?", force=True)
    assert (game["foul"], game["turns_played"]) == (None, 1)


async def test_a_reported_answer_is_cleaned_and_refereed(table):
    await table.deal()
    game = await table.report_answer(
        word="ship", answer="<think>ship</think>A **boat**."
    )
    assert (game["last_turn"]["answer"], game["last_turn"]["outcome"]) == (
        "A boat.",
        "missed",
    )
    game = await table.report_answer(word="ship", answer="Your shipment is late.")
    assert (game["last_turn"]["matched"], game["last_turn"]["points"]) == (
        "shipment",
        3,
    )


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("ask", {"question": "What is a galleon?"}),
        ("ask", {"question": "What is a galleon?", "revision": 1}),
        ("report_answer", {"captured": False}),
    ],
)
async def test_twenty_taps_play_one_turn(table, action, data):
    await table.deal()
    taps = [getattr(table, action)(word="moon", **data) for _ in range(20)]
    results = await asyncio.gather(*taps, return_exceptions=True)
    assert sum(isinstance(result, HomeAssistantError) for result in results) == 19
    assert (await table.get_game())["turns_played"] == 1


@pytest.mark.parametrize(
    ("action", "data", "key"),
    [
        ("ask", {"question": "What is a galleon?"}, "no_target"),
        ("ask", GALLEON | {"word": "boat"}, "unknown_word"),
        ("ask", GALLEON | {"question": "x" * 301}, "too_long"),
        ("ask", GALLEON | {"question": " \n"}, "blank"),
        ("ask", GALLEON | {"question": "🚢?"}, "blank"),
        ("ask", GALLEON | {"revision": 0}, "stale_revision"),
        ("ask", GALLEON | {"revision": 1.5}, "invalid_field"),
        ("ask", GALLEON | {"colour": "red"}, "invalid_field"),
        ("ask", {"word": "ship"}, "invalid_field"),
        ("report_answer", {"word": "ship"}, "answer_or_captured"),
        (
            "report_answer",
            {"word": "ship", "answer": "a", "captured": True},
            "answer_or_captured",
        ),
        ("report_answer", {"word": "ship", "answer": "x" * 2001}, "too_long"),
        ("report_answer", {"word": "ship", "answer": "<br>"}, "blank"),
        ("place_bonus", {"word": "ship"}, "no_token_to_place"),
        ("overrule", {}, "nothing_to_overrule"),
        ("undo", {}, "nothing_to_undo"),
        ("rematch", {}, "game_not_over"),
        ("pause_timer", {}, "no_timer"),
        ("hint", {"word": "ship"}, "no_hint"),
        ("listen", {"word": "ship"}, "no_listener"),
        ("start_game", {}, "game_in_progress"),
    ],
)
async def test_a_refusal_changes_nothing(table, action, data, key):
    game = await table.deal()
    with refused(key):
        await getattr(table, action)(**data)
    assert await table.get_game() == game


async def test_refusals_while_placing_and_after_the_end(table):
    with refused("no_game"):
        await table.ask(**GALLEON)
    await table.deal()
    await table.ask(**GALLEON)
    with refused("place_token_first"):
        await table.select_word(word="moon")
    with refused("not_a_bonus_choice"):
        await table.place_bonus(word="dragon")
    await table.place_bonus(word="moon")
    with refused("card_captured"):
        await table.ask(**GALLEON)
    await table.finish()
    with refused("game_over"):
        await table.swap_word(word=WORDS[-1])


async def test_read_only_users_watch(table, hass_read_only_user):
    watcher = Context(user_id=hass_read_only_user.id)
    game = await table.deal()
    for action, data in (("ask", GALLEON), ("end_game", {}), ("invite", {})):
        with refused("watch_only"):
            await getattr(table, action)(watcher, **data)
    with refused("watch_only"):
        await table.undo(Context(user_id="deleted"))
    assert await table.get_game(watcher) == game


async def test_ordinary_users_play_but_do_not_manage(hass, table, hass_admin_user):
    user = await hass.auth.async_create_user("Player", group_ids=["system-users"])
    await table.start_game(Context(user_id=user.id))
    with refused("admins_only"):
        await table.delete_history(Context(user_id=user.id))
    assert (await table.delete_history(Context(user_id=hass_admin_user.id)))[
        "games"
    ] == []


async def test_the_buttons(hass, table):
    async def press(name):
        data = {"entity_id": f"button.hey_robot_{name}"}
        await hass.services.async_call("button", "press", data, blocking=True)

    await press("new_game")
    word = (await table.get_game())["cards"][0]["word"]
    await table.report_answer(word=word, captured=False)
    await press("undo")
    assert (await table.get_game())["last_turn"] is None
    with refused("no_listener"):
        await press("listen")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            {"answer": "Two **ships**."},
            {"captured": True, "matched": "ships", "foul": None},
        ),
        ({"answer": "Friendship."}, {"captured": False, "matched": None}),
        ({"question": "What rhymes with hip?"}, {"captured": False, "foul": "rhyme"}),
        ({"answer": "Two ships.", "language": "pl-PL"}, {"captured": False}),
        ({}, {"captured": False, "foul": None, "reason": None}),
    ],
)
async def test_judge_needs_no_game(table, data, expected):
    assert expected.items() <= (await table.judge(word="ship", **data)).items()


async def test_a_sensor_is_written_only_when_it_changes(hass, table):
    await table.deal()
    score = hass.states.get("sensor.hey_robot_team_2_score")
    reported = score.last_reported
    await table.take_turn("ship", captured=True)
    assert hass.states.get(score.entity_id).last_reported == reported
    await table.deal(teams=["Owls", "Foxes"], replace=True)
    assert hass.states.get(score.entity_id).attributes["team"] == "Foxes"
