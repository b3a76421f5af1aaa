"""Screens come back by themselves."""

import json

from playwright.sync_api import expect

from tests.rig import INTEGRATION
from tests.rig.home import DASHBOARD

from .screen import PANEL, PHONE, ask, expect_heading, expect_scores, join

WWW = INTEGRATION / "www"
LOADER = json.loads((WWW / "entries.json").read_text())["loader"]


def test_a_restart_in_mid_game(home, game, ollama, open_page):
    home.game("report_answer", word="ship", captured=True)
    dashboard, panel = open_page(home), open_page(home, PANEL)
    guest = open_page(None, home.game("invite")["url"], **PHONE)
    join(guest, "Bob", "Blue")
    for page in (dashboard, panel):
        expect_scores(page, 3, 0)

    home.stop()
    for page in (dashboard, guest):
        expect(page.get_by_text("Reconnecting…", exact=True)).to_be_visible()
    home.start()

    home.game("place_bonus", word="moon")
    ollama.script("The moon.")
    ask(guest, "moon", "What orbits the Earth?")
    for page in (dashboard, panel, guest):
        expect_scores(page, 3, 2)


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
    page.route("**/entries.json", lambda r: r.fulfill(json={"loader": f"{LOADER}?new"}))
    page.goto(home.url + DASHBOARD)
    expect_heading(page, "Red, pick a card")


def test_a_phone_that_wakes_with_a_dead_socket(home, game, open_page):
    link = home.game("invite")["url"]
    guest = open_page(None, link)
    sockets = []
    guest.route_web_socket(
        "**/ws*", lambda ws: sockets.append((ws, ws.connect_to_server()))
    )
    guest.reload()
    expect_heading(guest, "Red, pick a card")

    for end in sockets[0]:
        end.on_message(lambda _: None)
    home.game("select_word", word="moon")
    guest.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_heading(guest, "Red, make the robot say moon")
    assert len(sockets) == 2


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
