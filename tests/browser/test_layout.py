"""What matters is on show with no scrolling, and nothing covers it."""

from playwright.sync_api import expect
import pytest

from tests.rig.home import DASHBOARD

from .screen import PANEL, SMALL_PHONE, button, card, deal, join, question_box

LONG_QUESTION = (
    "What do you call the very large wooden vessel with three masts and many cannons "
    "that Spanish sailors once used for carrying their gold across the Atlantic Ocean?"
)
LONG_ANSWER = (
    "That would be a galleon, a large multi-decked sailing ship which European states "
    "used as an armed cargo carrier from the sixteenth century to the eighteenth, "
    "during what historians call the Age of Sail."
)
UNCOVERED = """(node) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return [top + 3, bottom - 3].every((y) =>
    node.contains(node.getRootNode().elementFromPoint((left + right) / 2, y)));
}"""


def expect_on_show(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
        part.page.wait_for_function(UNCOVERED, arg=part.element_handle(), timeout=9000)


@pytest.mark.parametrize(
    "path", [PANEL, DASHBOARD, None], ids=["panel", "card", "guest"]
)
def test_a_whole_turn_fits_a_small_phone(home, open_page, path):
    deal(home, turn_seconds=600)
    if path:
        page = open_page(home, path, **SMALL_PHONE)
        tools = [button(page, "Undo"), button(page, "Swap")]
    else:
        page, tools = open_page(None, home.game("invite")["url"], **SMALL_PHONE), []
        join(page, "Ann", "Blue")
    board = [card(page, "ship"), card(page, "library")]
    verdict = page.get_by_text("Red got “ship”")

    home.game("report_answer", word="ship", question=LONG_QUESTION, answer=LONG_ANSWER)
    expect_on_show(verdict, *board)
    home.game("place_bonus", word="moon")
    home.game("select_word", word="honey")
    expect_on_show(verdict, question_box(page), *board, *tools)
    home.game("ask", question="What is a honeybee?")
    expect_on_show(
        page.get_by_text("Foul! Blue: What is a honeybee?"),
        verdict,
        question_box(page),
        *board,
        *tools,
    )


def test_a_tv_shows_all_of_a_long_turn(home, open_page):
    deal(home, turn_seconds=600)
    tv = open_page(home, f"{PANEL}/tv", viewport={"width": 1280, "height": 720})
    answer = f"{LONG_ANSWER} {LONG_ANSWER[:150]}."
    home.game("report_answer", word="ship", question=LONG_QUESTION, answer=answer)
    expect_on_show(tv.get_by_text(LONG_QUESTION), tv.get_by_text("Red got “ship”"))
