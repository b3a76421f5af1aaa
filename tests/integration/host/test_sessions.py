"""Starting, pausing and ending, and who may."""

import pytest

from custom_components.hey_robot.voice.outputs import speaking_time

from ..table import MODEL, WORDS
from .talking import HOST, NORMAL


@pytest.mark.parametrize(
    ("text", "preset"),
    [
        ("Let's play hay robot", ("classic", 0)),
        ("Let's play Hey Robot with the kids", ("children", 3)),
        ("Let's play Hey Robot in party mode", ("party", 0)),
    ],
)
@pytest.mark.parametrize("agent", [HOST, NORMAL])
async def test_a_game_starts(table, say, agent, text, preset):
    assert "wins the toss" in await say(text, agent, listens=agent == HOST)
    rules = table.entry.runtime_data.coordinator.game.settings.rules
    assert (rules.equal_turns, rules.head_start) == (preset[0] == "party", preset[1])


@pytest.mark.parametrize("options", [{"robot": MODEL, "commentary": "answers"}])
async def test_a_quiet_host_still_answers_every_move(table, say):
    assert "Turns left: 16." in await say("Let's play Hey Robot together", listens=True)
    first = (await table.get_game())["cards"][0]["word"]
    assert await say("Swap this card") == "Pick a card first."
    await say(f"We pick {first}")
    assert (await say("Give us a hint")).startswith(f"For {first}, try this: ")
    assert (await say("Swap this card")).startswith("The new card is ")
    assert await say("Undo") == "Turns left: 16."


async def test_the_timer(table, say):
    await table.deal(turn_seconds=60)
    coordinator = table.entry.runtime_data.coordinator
    assert await say("Pause the timer") == "The clock is stopped."
    assert coordinator.checkpoint.timer_paused
    assert await say("Resume the game", NORMAL) == "The clock is running."
    assert not coordinator.checkpoint.timer_paused


@pytest.mark.parametrize("agent", [HOST, NORMAL])
async def test_a_read_only_user_watches(table, say, hass_read_only_user, agent):
    await table.deal()
    before = await table.get_game()
    for text in (
        "we pick ship",
        "stop the game",
        "we're ready",
        "let's play hey robot",
    ):
        reply = await say(text, agent, user=hass_read_only_user)
        assert reply == "You can watch this game, but not make moves."
    assert "Red has 0" in await say("what's the score", agent, user=hass_read_only_user)
    assert await table.get_game() == before


async def test_no_words_are_left(table, say):
    await table.deal(winning_score=50)
    for word in WORDS:
        await table.take_turn(word, captured=True)
    assert await say("Which words are left?") == await say("Whose turn is it?")


async def test_a_language_that_the_host_does_not_speak(provider, table, say):
    await table.deal(language="sv")
    provider.agent.replies.append("Ett ship.")
    assert (
        await say("Ship, vad är en galeon?", language="sv", listens=True) == "Ett ship."
    )
    assert table.state("team_1_score") == "2"


async def test_a_game_in_german(provider, table, say):
    await table.deal(language="de", teams=["Rot", "Blau"], words=["Schiff", *WORDS[1:]])
    provider.agent.replies.append("Ein Schiff.")
    reply = await say("Schiff was ist eine Galeere?", language="de", listens=True)
    assert reply.startswith("Ein Schiff. Rot holt Schiff und bekommt 2 Punkte.")
    score = await say("Wie steht es?", NORMAL, language="de-CH")
    assert score == "Rot hat 2 Punkte, Blau hat 0 Punkte."


async def test_the_first_game_opens_with_a_lesson(table, say):
    opening = await say("Let's play Hey Robot", listens=True)
    lesson = await say("How do you play?")
    assert "token" in lesson
    assert lesson.endswith("The first team with 16 points wins.")
    assert opening.index(lesson) < opening.index("wins the toss")
    assert opening.endswith("Shall I read you the board?")
    assert 15 < speaking_time(opening.partition(lesson)[0] + lesson) < 25
    await table.end_game()
    assert lesson not in await say("Let's play Hey Robot", listens=True)


async def test_the_lesson_can_be_skipped(table, say):
    assert "token" not in await say(
        "Let's play Hey Robot, skip the rules", listens=True
    )
    assert "your turn" in await say("Skip")


async def test_the_board_is_read_with_its_values(table, say):
    await say("New game", listens=True)
    board = await say("Yes please")
    for card in (await table.get_game())["cards"]:
        worth = board.partition(f"For {card['points']} point")[2].partition("For ")[0]
        assert card["word"] in worth


@pytest.mark.parametrize(
    "text", ["Stop the game", "New game", "Play again", "Start a party game"]
)
async def test_ending_or_replacing_is_confirmed_and_can_be_undone(
    table, say, converse, text
):
    await table.deal()
    before = await table.take_turn("ship", captured=True)
    assert "Shall I end this game" in await say(text, listens=True)
    await say("No")
    assert await table.get_game() == before
    await say(text, listens=True)
    await converse("Yes")
    assert (await table.get_game())["game_id"] != before["game_id"]
    await say("Undo", NORMAL)
    assert (await table.get_game())["cards"] == before["cards"]


async def test_the_normal_assistant_is_told_twice(table, say):
    await table.deal()
    assert "once more" in await say("Stop the game", NORMAL)
    assert table.state("status") != "idle"
    await say("Stop the game", NORMAL)
    assert table.state("status") == "idle"


async def test_teams_are_named(table, say):
    await table.deal()
    assert (await say("We're the Sharks.")).startswith("Welcome, Sharks!")
    await say("We are the flying pigs")
    await table.take_turn("ship", captured=False)
    await say("We're the best!", listens=True)
    await say("No")
    assert [team["name"] for team in (await table.get_game())["teams"]] == [
        "Sharks",
        "Flying pigs",
    ]


@pytest.mark.parametrize(
    ("teams", "score"),
    [
        (["🐱", "🐶"], "Team 1 has 0 points, Team 2 has 0 points."),
        (["Sharks", "Blue"], "Team Sharks has 0 points, Blue has 0 points."),
        (["A-Team", "Steamers"], "A-Team has 0 points, Team Steamers has 0 points."),
    ],
)
async def test_any_name_fits_the_sentence(table, say, teams, score):
    await table.deal(teams=teams)
    assert await say("What's the score?") == score


async def test_a_pack_a_goal_and_a_manner_are_chosen(provider, table, say):
    await table.deal(teams=["Owls", "Bats"])
    assert "Animal kingdom" in await say("Which packs are there?")
    assert "with 10 points wins" in await say("Let's play to ten points")
    assert "literal, helpful" in await say("Make the robot dance")
    assert "now grumpy" in await say("Make the robot grumpy")
    await say("Use the animal pack", listens=True)
    game = await table.get_game()
    animals = {card["word"] for card in (await table.get_pack(pack="animals"))["cards"]}
    assert {card["word"] for card in game["cards"]} <= animals
    assert (game["teams"][0]["name"], game["rules"]["winning_score"]) == ("Owls", 10)
    await table.ask(word=game["cards"][0]["word"], question="Why?")
    assert "grumpy" in provider.agent.requests[0].extra_system_prompt


async def test_a_setting_that_cannot_be_had_is_explained(table, say):
    await table.deal(robot="conversation.hey_robot_pocket_robot")
    await table.take_turn("ship", captured=True)
    assert "from 1 to 50" in await say("Play to infinity")
    assert "from 3 to 50" in await say("Play to 2 points")
    assert "only one manner" in await say("Make the robot grumpy")
    assert "only one manner" in await say("Make the robot dance")
    assert "The packs are" in await say("Use the xylophone pack")
    assert "Shall I end" in await say("Use the food pack", listens=True)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("to twelve points", "winning_score", 12),
        ("with the food pack", "winning_score", 16),
    ],
)
async def test_a_game_starts_with_a_setting(table, say, text, field, value):
    assert f"with {value} points wins" in await say(
        f"Let's play Hey Robot {text}", NORMAL
    )
    assert (await table.get_game())["rules"][field] == value
