"""Screens come back by themselves."""

import json

from playwright.sync_api import expect

from tests.rig import INTEGRATION, wait_for
from tests.rig.home import DASHBOARD

from .screen import (
    PANEL,
    PHONE,
    ask,
    button,
    card,
    deal,
    expect_heading,
    expect_scores,
    join,
    question_box,
)

WWW = INTEGRATION / "www"
LOADER = json.loads((WWW / "entries.json").read_text())["loader"]
MAY_LEAVE = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def test_a_restart_keeps_the_question_the_foul_and_the_clock(
    home, model, ollama, open_page
):
    deal(home, robot=model, turn_seconds=600, first_team=2)
    dashboard, panel = open_page(home), open_page(home, PANEL)
    guest = open_page(None, home.game("invite")["url"], **PHONE)
    join(guest, "Bob", "Blue")
    ask(guest, "moon", "What is a full moon?")
    question_box(dashboard).fill("Who was Neil")
    question_box(guest).fill("What orbits the Earth?")
    expect(panel.get_by_text("Foul!")).to_be_visible()
    before = int(guest.get_by_role("timer").inner_text())

    home.stop()
    for page in (dashboard, guest):
        expect(page.get_by_text("Reconnecting…", exact=True)).to_be_visible()
    assert int(guest.get_by_role("timer").inner_text()) <= before
    banner = guest.get_by_text("No need to reload").bounding_box()
    assert banner["y"] > guest.get_by_role("grid").bounding_box()["y"]
    assert not guest.evaluate(MAY_LEAVE)
    home.start()

    expect(panel.get_by_text("Reconnecting…", exact=True)).to_have_count(0)
    expect(panel.get_by_text("Foul!")).to_be_visible()
    expect(question_box(dashboard)).to_have_value("Who was Neil")
    expect(guest.get_by_text("Reconnecting…", exact=True)).to_have_count(0)
    assert guest.evaluate(MAY_LEAVE)
    guest.reload()
    ollama.script("The moon.")
    button(guest, "Ask").click()
    for page in (dashboard, panel, guest):
        expect_scores(page, 0, 1)


def test_a_reload_of_the_integration(home, game, open_page):
    pages = open_page(home), open_page(home, PANEL)
    for page in pages:
        expect_heading(page, "Red, pick a card")
    entry = home.entry("hey_robot")["entry_id"]
    home.call("homeassistant.reload_config_entry", entry_id=entry)
    home.game("select_word", word="moon")
    for page in pages:
        expect_heading(page, "Red, make the robot say moon")


def test_a_cold_load_on_a_slow_link(home, game, open_page):
    """Our small loader arrives long before Home Assistant's own app."""
    page = open_page(home, "/robots.txt")
    network = page.context.new_cdp_session(page)
    network.send(
        "Network.emulateNetworkConditions",
        {
            "offline": False,
            "latency": 100,
            "downloadThroughput": 500_000,
            "uploadThroughput": 100_000,
        },
    )
    page.goto(home.url + DASHBOARD)
    expect_heading(page, "Red, pick a card")


def test_a_cached_page_from_before_an_update(home, game, open_page):
    page = open_page(home, "/robots.txt", service_workers="block")
    old_loader = (WWW / LOADER).read_text().replace("static/card-", "static/gone-")
    page.route(
        f"**/{LOADER}",
        lambda r: r.fulfill(body=old_loader, content_type="text/javascript"),
    )
    page.route(
        "**/entries.json?*", lambda r: r.fulfill(json={"loader": f"{LOADER}?new"})
    )
    page.goto(home.url + DASHBOARD)
    expect_heading(page, "Red, pick a card")


def test_a_question_outlives_a_silently_dead_socket(home, game, ollama, open_page):
    guest = open_page(None, home.game("invite")["url"])
    sockets = []
    guest.route_web_socket(
        "**/ws*", lambda ws: sockets.append((ws, ws.connect_to_server()))
    )
    guest.reload()
    join(guest, "Ann", "Red")
    card(guest, "ship").click()
    question_box(guest).fill("What is a galleon?")

    for end in sockets[-1]:
        end.on_message(lambda _: None)
    ollama.script("A ship.")
    button(guest, "Ask").click()
    expect(button(guest, "Ask")).to_have_attribute("aria-busy", "true")
    expect(guest.get_by_text("Reconnecting…", exact=True)).to_be_visible()
    expect_scores(guest, 3, 0)


def test_a_phone_that_blocks_storage(home, game, open_page):
    guest = open_page(None, home.game("invite")["url"])
    guest.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, name, { get() { throw new Error(name); } })"""
    )
    guest.reload()
    join(guest, "Cy", "Red")
    card(guest, "ship").click()
    question_box(guest).fill("What are ships?")
    expect(guest.get_by_text("Careful:")).to_be_visible()


def test_home_assistants_service_worker_keeps_no_guest_page(home, game, open_page):
    page = open_page(None, home.game("invite")["url"])
    # Home Assistant's own pages do this, but only over HTTPS.
    page.evaluate(
        """async () => {
          await navigator.serviceWorker.register("/sw-modern.js");
          await navigator.serviceWorker.ready;
        }"""
    )
    page.reload()
    expect_heading(page, "Red, pick a card")
    is_kept = "async (url) => !!(await caches.match(url))"
    wait_for(
        lambda: page.evaluate(is_kept, page.locator("script").get_attribute("src"))
    )
    assert not page.evaluate(is_kept, page.url)


def test_a_phone_that_slept_through_the_links_end(home, game, open_page):
    guest = open_page(None, home.game("invite")["url"])
    guest.add_init_script(
        """window.WebSocket = class extends WebSocket {
          set onclose(then) { super.onclose = () => then?.({ code: 1006 }); }
        }"""
    )
    guest.reload()
    expect_heading(guest, "Red, pick a card")
    home.game("invite", revoke=True)
    expect(guest.get_by_text("This invitation has ended")).to_be_visible()
