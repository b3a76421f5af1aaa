"""The sidebar panel's pages."""

from playwright.sync_api import expect

from .screen import PANEL, PHONE, TV, assert_accessible, button, deal, expect_heading


def test_an_ended_game_is_in_the_history_until_deleted(home, open_page):
    deal(home, teams=["Owls", "Cats"])
    home.game(
        "report_answer", word="ship", question="What is a galleon?", answer="A ship."
    )
    page = open_page(home, PANEL, **PHONE)
    button(page, "More").click()
    button(page, "End game").click()
    page.get_by_role("dialog", name="End this game?").get_by_role(
        "button", name="End game"
    ).click()
    expect(button(page, "Classic")).to_be_visible()

    page.get_by_role("link", name="History").click()
    page.get_by_role("button", name="Owls 3 Cats 0").click()
    expect(page.get_by_role("dialog")).to_contain_text("What is a galleon?")
    page.keyboard.press("Escape")
    assert_accessible(page)
    button(page, "Delete all").click()
    button(page, "Delete").click()
    expect(page.get_by_text("Games appear here when they end.")).to_be_visible()

    deal(home, winning_score=3, best_of=3)
    home.game("report_answer", word="ship", captured=True)
    expect(button(page, "Delete Red 3 – Blue 0")).to_be_visible()
    button(page, "Delete all").click()
    expect(page.get_by_role("dialog")).to_contain_text("This ends the series.")


def test_the_printed_sheet_has_the_grid_track_and_rules(home, open_page):
    deal(home)
    page = open_page(home, f"{PANEL}/print")
    sheet = page.frame_locator("iframe[title='Sheet to print']")
    expect(sheet.get_by_role("list").first.get_by_role("listitem")).to_have_count(16)
    page.get_by_role("combobox", name="Word pack").select_option(
        label="The game on the table"
    )
    for text in ("thermometer", "16 WIN", "Not allowed"):
        expect(sheet.get_by_text(text).first).to_be_visible()
    home.game("swap_word", word="thermometer")
    expect(sheet.get_by_text("thermometer")).to_have_count(0)
    assert_accessible(page)

    page.set_content(sheet.locator("html").evaluate("(root) => root.outerHTML"))
    for paper in ("A4", "Letter"):
        for landscape in (False, True):
            assert b"/Count 1\n" in page.pdf(format=paper, landscape=landscape)


def test_tv_view_shows_the_join_code_and_keeps_the_screen_on(home, open_page):
    deal(home)
    page = open_page(home, PANEL, **TV)
    page.evaluate(
        """() => navigator.wakeLock.request = async () => {
          window.awake = (window.awake ?? 0) + 1;
          return { release: () => window.awake-- };
        }"""
    )
    button(page, "TV view").click()
    button(page, "Show the join code").click()
    expect(page.get_by_role("img", name="QR code to join")).to_be_in_viewport(ratio=1)
    assert page.evaluate("awake") == 1
    assert_accessible(page)
    button(page, "Close").click()
    expect(button(page, "Undo")).to_be_visible()
    expect_heading(page, "Red, pick a card")
    assert page.evaluate("awake") == 0
