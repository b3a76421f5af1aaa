"""What the browser tests share: a known deal, and ways to play and inspect a screen."""

import re

from playwright.sync_api import expect

from tests.rig import REPOSITORY

AXE = REPOSITORY / "frontend/node_modules/axe-core/axe.min.js"
PANEL = "/hey-robot"
PHONE = {"viewport": {"width": 320, "height": 640}}
SMALL_PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
TV = {"viewport": {"width": 1920, "height": 1080}}

GRID = {
    "ship": 3, "moon": 1, "helicopter": 3, "honey": 2,
    "piano": 2, "volcano": 3, "ice cream": 1, "fish": 2,
    "umbrella": 1, "king": 2, "giraffe": 2, "window": 2,
    "thermometer": 3, "pizza": 1, "snow": 2, "library": 2,
}  # fmt: skip


def deal(home, **fields):
    """Start a game on GRID, with Red to play."""
    words = [{"word": word, "points": points} for word, points in GRID.items()]
    known = {"words": words, "teams": ["Red", "Blue"], "first_team": 1}
    return home.game("start_game", **(known | fields), replace=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def confirm(page, question, action):
    page.get_by_role("dialog", name=question).get_by_role("button", name=action).click()


def card(page, word):
    name = re.compile(f"^{re.escape(word)}, ")
    return page.get_by_role("grid").get_by_role("button", name=name)


def question_box(page):
    return page.get_by_role("textbox", name="Your question")


def ask(page, word, question):
    card(page, word).click()
    expect(card(page, word)).to_have_attribute("aria-pressed", "true")
    question_box(page).fill(question)
    button(page, "Ask").click()


def expect_heading(page, text):
    expect(page.get_by_role("heading", name=text)).to_be_visible()


def expect_scores(page, *scores):
    shown = page.get_by_role("group", name="Scores").locator("p > b")
    expect(shown).to_have_text([str(score) for score in scores])


def join(page, name, team):
    page.get_by_role("textbox", name="Your name").fill(name)
    button(page, f"Join {team}").click()
    expect(page.get_by_text(f"{name}, playing for {team}")).to_be_visible()


def assert_accessible(page):
    """Run axe on all that is ours, in both themes, and check that nothing spills."""
    if not page.evaluate("!!window.axe"):
        page.evaluate(AXE.read_text())
    ours = page.locator(
        "hey-robot-card, hey-robot-panel, html:not(:has(home-assistant))"
    )
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        violations = ours.evaluate(
            """async (root) => {
              await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
              const { violations } = await axe.run(root, { iframes: false });
              return violations.flatMap(({ nodes }) =>
                nodes.map((node) => `${node.html} ${node.failureSummary}`));
            }"""
        )
        assert not violations, "\n".join([theme, *violations])
    assert ours.evaluate("(root) => root.scrollWidth <= root.clientWidth")
