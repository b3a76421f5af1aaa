"""Outwit is offered against a language model, and teaches its trick."""

from playwright.sync_api import expect

from .screen import PANEL, SMALL_PHONE, assert_accessible, button, card

TRICK = "Why does the body need calcium?"


def test_the_tile_the_tip_and_the_rules_teach_the_trick(home, model, open_page):
    page = open_page(home, PANEL, **SMALL_PHONE)
    expect(button(page, "Classic")).to_be_visible()
    expect(button(page, "Outwit")).to_have_count(0)

    page.get_by_text("Words and house rules").click()
    based_on = page.get_by_role("combobox", name="Based on")
    hints = page.get_by_role("spinbutton", name="Hints per team")
    expect(based_on).to_contain_text("Classic")
    expect(based_on).not_to_contain_text("Outwit")

    page.get_by_text("Quiz", exact=True).click()
    expect(hints).to_be_visible()
    based_on.select_option("outwit")
    expect(hints).to_have_count(0)
    expect(page.get_by_role("combobox", name="Personality")).to_have_count(0)
    first = page.locator(".presets > div").first
    expect(first).to_contain_text(TRICK)
    expect(first).to_contain_text("Equal turns, then sudden death. No hints.")
    expect(first).to_contain_text("Suggested")
    assert_accessible(page)
    button(page, "Outwit").click()
    expect(page.get_by_role("grid")).to_be_visible()
    expect(page.get_by_text(TRICK)).to_be_visible()

    card(page, home.game("get_game")["cards"][0]["word"]).click()
    expect(button(page, "Why…")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    button(page, "More").click()
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text(TRICK)
    expect(page.get_by_role("dialog")).to_contain_text("No hints.")
