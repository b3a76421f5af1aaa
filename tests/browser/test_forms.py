"""Every form, first untouched and then as people fill it in."""

from playwright.sync_api import expect

from .screen import (
    PANEL,
    SMALL_PHONE,
    assert_accessible,
    button,
    card,
    deal,
    expect_heading,
    question_box,
)


def open_new_game(page):
    button(page, "More").click()
    button(page, "New game").click()


def expect_a_deal(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("gridcell")).to_have_count(16)


def test_start_game_takes_every_presets_own_values(home, model, open_page):
    page = open_page(home, PANEL)
    page.get_by_role("radio", name="Quiz").check()
    page.get_by_text("Words and house rules").click()
    button(page, "Start game").click()
    expect_a_deal(page)

    for preset in home.send("hey_robot/get_setup")["presets"]:
        open_new_game(page)
        page.get_by_text("Words and house rules").click()
        page.get_by_role("combobox", name="Based on").select_option(preset["id"])
        button(page, "Start game").click()
        expect_a_deal(page)
        assert home.game("get_game")["rules"] == preset["rules"]


def test_a_preset_says_what_it_does_and_the_choices_are_remembered(home, open_page):
    deal(home)
    page = open_page(home, PANEL, **SMALL_PHONE)
    open_new_game(page)
    page.get_by_role("textbox", name="Team 1").fill("Owls")
    page.get_by_role("radio", name="Speaker in the room").check()
    expect(page.get_by_text("Owls starts 3 points ahead")).to_be_visible()
    page.get_by_text("Words and house rules").click()
    page.get_by_role("spinbutton", name="Points to win").fill("9")
    seconds = page.get_by_role("spinbutton", name="Seconds per turn")
    seconds.fill("5")
    button(page, "With children").click()
    expect(seconds).to_be_focused()
    seconds.fill("50")
    assert_accessible(page)
    button(page, "With children").click()
    expect_a_deal(page)

    page.reload()
    open_new_game(page)
    expect(page.get_by_text("Points to win: 9")).to_be_visible()
    button(page, "Classic").click()
    expect_a_deal(page)
    game = home.game("get_game")
    assert (game["teams"][0]["name"], game["robot"]) == ("Owls", "room_speaker")
    assert (game["rules"]["winning_score"], game["rules"]["head_start"]) == (9, 0)

    open_new_game(page)
    button(page, "Reset").click()
    button(page, "Classic").click()
    expect_a_deal(page)
    assert home.game("get_game")["rules"]["winning_score"] == 16


def test_empty_forms_point_at_their_field_and_errors_are_in_view(home, open_page):
    deal(home)
    host = open_page(home, PANEL, **SMALL_PHONE)
    card(host, "ship").click()
    button(host, "Ask").click()
    expect(question_box(host)).to_be_focused()
    question_box(host).fill("?")
    button(host, "Ask").click()
    expect(host.get_by_role("alert")).to_have_text("The question has no words in it.")
    question_box(host).fill("What is a")
    host.get_by_role("link", name="History").click()
    expect_heading(host, "Past games")
    host.get_by_role("link", name="Play").click()
    expect(question_box(host)).to_have_value("What is a")

    button(host, "Invite").click()
    button(host, "Let it in").click()
    code = host.get_by_role("textbox", name="Code on the TV")
    expect(code).to_be_focused()
    code.fill("0000")
    code.press("Enter")
    expect(host.get_by_role("alert").filter(has_text="code")).to_be_in_viewport(
        ratio=0.9
    )

    guest = open_page(None, home.game("invite")["url"], **SMALL_PHONE)
    button(guest, "Join Red").click()
    expect(guest.get_by_role("textbox", name="Your name")).to_be_focused()


def test_a_double_tap_opens_the_rules_in_play_and_a_series_is_warned_of(
    home, open_page
):
    deal(
        home,
        preset="party",
        head_start=1,
        turn_seconds=600,
        free_rephrase=True,
        fouls_cost_turn=True,
        hints=0,
    )
    page = open_page(home, PANEL, **SMALL_PHONE)
    expect_heading(page, "Red, pick a card")
    # However slow the machine, no time passes between the two taps.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    button(page, "More").dblclick(delay=80)
    page.clock.resume()
    button(page, "Rules").click()
    sheet = page.get_by_role("dialog")
    expect(sheet.locator("ul > li")).to_have_text(
        [
            "Red starts 1 point ahead.",
            "Best of 3 games.",
            "600 seconds per turn.",
            "Questions of up to 8 words.",
            "Players take turns to ask.",
            "A second try after a miss.",
            "A foul costs the turn.",
            "No hints.",
        ]
    )
    expect(sheet).to_contain_text("Once a team has 16, the round is played out")
    expect(sheet).to_have_attribute("closedby", "any")
    page.touchscreen.tap(2, 2)
    open_new_game(page)
    expect(sheet).to_contain_text("This ends the game in progress and its series.")
