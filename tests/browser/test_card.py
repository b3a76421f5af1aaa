"""Playing on the card."""

import re

from playwright.sync_api import expect

from tests.rig import wait_for
from tests.rig.ollama import Reply

from .screen import (
    GRID,
    PHONE,
    ask,
    assert_accessible,
    button,
    card,
    deal,
    expect_heading,
    expect_scores,
    question_box,
)


def test_capture_token_overrule_and_undo(home, game, ollama, open_page):
    page = open_page(home, **PHONE)
    expect_heading(page, "Red, pick a card")
    assert_accessible(page)

    ollama.script("🌊 A galleon is one of the <b>great</b> ships.")
    ask(page, "ship", "What is a galleon?")
    expect_heading(page, "Red, put a token on a glowing card")
    expect(page.get_by_role("status").locator("mark")).to_have_text("ships")
    expect(page.get_by_role("button", name="can take the token")).to_have_count(2)
    expect_scores(page, 3, 0)
    assert_accessible(page)

    card(page, "moon").click()
    expect(card(page, "moon")).to_have_accessible_name("moon, 1 point, 1 token")
    button(page, "Overrule").click()
    expect(page.get_by_text("Red missed “ship” (overruled)")).to_be_visible()
    expect_scores(page, 0, 0)
    button(page, "Undo").click()
    expect(card(page, "ship")).to_have_accessible_name(
        "ship, 3 points, captured by Red"
    )


def test_a_foul_shows_while_typing_and_can_be_allowed(game, ollama, page):
    card(page, "ship").click()
    question_box(page).fill("What are ships?")
    expect(page.get_by_text("Careful:")).to_be_visible()
    button(page, "Ask").click()
    expect(page.get_by_text("Foul!")).to_be_visible()
    assert_accessible(page)

    ollama.script("Large boats.")
    button(page, "Allow it").click()
    expect(page.get_by_text("Red missed “ship”")).to_be_visible()
    card(page, "moon").click()
    expect(question_box(page)).to_be_empty()


def test_a_failed_or_cancelled_question_is_kept(game, ollama, page):
    ollama.script(Reply("out of memory", error=True), Reply("A ship.", delay=20))
    ask(page, "ship", "What is a galleon?")
    expect(page.get_by_role("alert")).to_contain_text("Quiz did not answer")
    button(page, "Ask").click()
    expect(page.get_by_role("img", name="Thinking")).to_be_visible()
    button(page, "Cancel").click()
    expect(question_box(page)).to_have_value("What is a galleon?")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_game_goes_on_with_another_robot(home, game, ollama, open_page):
    page = open_page(home, **PHONE)
    ollama.script(Reply("out of memory", error=True))
    ask(page, "ship", "What is a galleon?")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    button(page, "Change robot").click()
    button(page, "Pocket Robot").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Ask").click()
    expect(page.get_by_text("Red got “ship”")).to_be_visible()


def test_a_turn_by_keyboard_alone(game, ollama, page):
    ollama.script(Reply("Etna is a volcano.", delay=0.3))
    card(page, "ship").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(question_box(page)).to_be_focused()
    page.keyboard.type("What is Etna?\n")
    expect(card(page, "moon")).to_be_focused()
    page.keyboard.press("Enter")
    expect_heading(page, "Blue, pick a card")


def test_room_speaker_to_the_win_recap_and_rematch(home, open_page):
    deal(home, robot="room_speaker", winning_score=5)
    page = open_page(home, **PHONE)
    card(page, "ship").click()
    expect_heading(page, "Red, ask out loud")
    assert_accessible(page)
    button(page, "Missed").click()
    expect_heading(page, "Blue, pick a card")
    card(page, "ship").click()
    button(page, "Missed").click()
    expect_heading(page, "Red, pick a card")
    card(page, "ship").click()
    page.get_by_text("Not sure? Ask the referee").click()
    page.get_by_role("textbox", name="What the speaker said").fill("Two ships.")
    button(page, "Judge").click()
    expect_heading(page, "Red won!")
    assert_accessible(page)

    button(page, "Recap").click()
    expect(page.get_by_role("dialog")).to_contain_text("Blue missed “ship”")
    expect(page.get_by_role("dialog")).to_contain_text("Nobody got these")
    assert_accessible(page)
    page.keyboard.press("Escape")
    button(page, "Rematch").click()
    expect(page.get_by_text("Blue to start!", exact=True)).to_be_visible()


def test_hint_swap_and_timer(home, page):
    game = home.game("start_game", hints=2, turn_seconds=120, replace=True)
    first, second, *_ = (each["word"] for each in game["cards"] if each["has_hint"])
    card(page, first).click()
    button(page, "Swap").click()
    expect(card(page, first)).to_have_count(0)

    button(page, "Pause the timer").click()
    expect(button(page, "Resume the timer")).to_be_visible()
    assert home.game("get_game")["timer"]["paused"]

    card(page, second).click()
    page.get_by_role("button", name="Hint").click()
    hint = wait_for(
        lambda: next(
            (c["hint"] for c in home.game("get_game")["cards"] if c["hint"]), None
        )
    )
    button(page, hint).click()
    assert_accessible(page)
    button(page, "Ask").click()
    expect(page.get_by_text(f"got “{second}”")).to_be_visible()


def test_long_words_stay_inside_their_cards(home, open_page):
    long = [
        "Donaudampfschifffahrtsgesellschaft",
        "WWW MMM WWW MMM WWW MMM WWW MMM WWW MMMM",
    ]
    deal(home, words=[*long, *list(GRID)[2:]], teams=["W" * 40, "Blue " * 8])
    page = open_page(home, **PHONE)
    card(page, long[0]).click()
    expect(question_box(page)).to_be_visible()
    spilled = (
        page.get_by_role("grid")
        .get_by_role("button")
        .evaluate_all(
            """(cards) => cards.filter((card) => card.scrollWidth > card.clientWidth
            || card.scrollHeight > card.clientHeight).map((card) => card.ariaLabel)"""
        )
    )
    assert spilled == []
    assert_accessible(page)


def test_undo_takes_back_the_smallest_thing_and_a_double_tap_acts_once(
    home, game, ollama, page
):
    home.game("report_answer", word="ship", captured=True)
    card(page, "moon").dblclick(delay=100)
    expect_heading(page, "Blue, pick a card")

    ollama.script(Reply("Honey.", delay=20))
    ask(page, "honey", "What do bees make?")
    expect(page.get_by_role("img", name="Thinking")).to_be_visible()
    button(page, "Undo").dblclick(delay=100)
    expect(page.get_by_text("Taken back: the question for “honey”.")).to_be_visible()
    expect(question_box(page)).to_have_value("What do bees make?")
    for step in ("picking “honey”", "the token on “moon”", "the turn for “ship”"):
        button(page, "Undo").click()
        expect(page.get_by_text(f"Taken back: {step}.")).to_be_visible()
    assert_accessible(page)
    button(page, "Redo").click()
    expect_scores(page, 3, 0)

    home.game("end_game")
    button(page, "Back to the last game").click()
    expect_scores(page, 3, 0)


def test_a_foul_that_cost_the_turn_can_be_allowed(home, page):
    deal(home, fouls_cost_turn=True)
    ask(page, "ship", "What is a ship?")
    expect_heading(page, "Blue, pick a card")
    button(page, "Allow it").click()
    expect(page.get_by_text("Red got “ship”")).to_be_visible()


def test_a_read_only_user_only_watches(home, game, open_page):
    page = open_page(home.add_user("Ann", "system-read-only"))
    expect(card(page, "ship")).to_be_disabled()
    expect(button(page, "Undo")).to_have_count(0)
    home.game("select_word", word="moon")
    expect_heading(page, "Red, make the robot say moon")


def test_layouts_and_the_editor(home, game, open_page):
    layouts = [
        {"type": "custom:hey-robot-card", "layout": name}
        for name in ("watch", "scores")
    ]
    layouts[0]["grid_options"] = {"rows": 8}
    home.show({"type": "sections", "sections": [{"type": "grid", "cards": layouts}]})
    page = open_page(home)
    expect(page.get_by_role("group", name="Scores")).to_have_count(2)
    expect(page.get_by_role("grid", name="Board")).to_have_count(1)
    expect(card(page, "ship")).to_be_disabled()

    inner, outer = (
        page.locator(name).first.bounding_box()
        for name in ("hey-robot-card ha-card", "hey-robot-card")
    )
    assert inner["height"] == outer["height"] == 8 * 64 - 8

    page.goto(f"{page.url}?edit=1")
    page.locator("hui-card-edit-mode").first.click()
    page.get_by_text("Full game").click()
    expect(
        page.locator("hui-dialog-edit-card").get_by_role(
            "button", name=re.compile("^Undo")
        )
    ).to_be_visible()
    home.show({"type": "panel", "cards": [{"type": "custom:hey-robot-card"}]})
