"""A host, a TV and guests in one game."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from .screen import (
    PANEL,
    PHONE,
    TV,
    ask,
    assert_accessible,
    button,
    card,
    deal,
    expect_heading,
    expect_scores,
    join,
)


def test_a_host_a_tv_and_two_guests(home, model, ollama, open_page):
    deal(home, robot=model, winning_score=5)
    host = open_page(home, PANEL)
    button(host, "Invite").click()
    expect(
        host.get_by_role("img", name="QR code to join").locator("path")
    ).to_be_visible()
    link = host.get_by_role("textbox", name="Guests’ link").input_value()

    tv = open_page(None, f"{home.url}/hey_robot/tv", **TV)
    code = tv.get_by_role("heading", level=1).inner_text()
    assert_accessible(tv)
    host.get_by_role("textbox", name="Code on the TV").fill(code)
    button(host, "Let it in").click()
    expect_heading(tv, "Red, pick a card")

    ann, bob = (open_page(None, link, **PHONE) for _ in range(2))
    expect(card(ann, "ship")).to_be_disabled()
    assert_accessible(ann)
    join(ann, "<i>Ann</i>", "Red")
    join(bob, "Bob", "Blue")
    expect(button(host, "Remove <i>Ann</i>")).to_be_visible()
    assert_accessible(host)
    expect(card(bob, "ship")).to_be_disabled()

    ollama.script(
        "A galleon is a ship.", "No idea.", "Bees " + "busily " * 31 + "make honey."
    )
    ask(ann, "ship", "What is a galleon?")
    expect_heading(ann, "put a token")
    card(ann, "moon").click()
    ask(bob, "honey", "What is mead?")
    expect_heading(tv, "Red, pick a card")
    ask(ann, "honey", "What do bees make?")
    for page in (tv, ann, bob):
        expect_heading(page, "Red wins!")
        expect_scores(page, 6, 0)
    assert_accessible(tv)
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight")

    button(host, "Remove Bob").click()
    expect(bob.get_by_text("This invitation has ended")).to_be_visible()
    ann.reload()
    expect(ann.get_by_text("<i>Ann</i>, playing for Red")).to_be_visible()
    button(host, "Revoke link").click()
    for page in (tv, ann):
        expect(page.get_by_text("This invitation has ended")).to_be_visible()


def test_the_host_approves_what_a_guest_asks_the_room_speaker(home, open_page):
    deal(home, robot="room_speaker")
    host = open_page(home)
    guest = open_page(None, home.game("invite")["url"], **PHONE)
    join(guest, "Ann", "Red")
    ask(guest, "ship", "What is a galleon?")
    expect(host.get_by_text("What is a galleon?")).to_be_visible()
    button(host, "Say it to the speaker").click()
    button(host, "Got it").click()
    expect_heading(guest, "Red, put a token")


def test_a_guest_gets_one_language_compressed_and_nothing_foreign(
    home, game, open_page
):
    guest = open_page(None, home.game("invite")["url"], locale="de-AT", **PHONE)
    expect_heading(guest, "Red: Karte wählen")
    loaded = guest.evaluate(
        "performance.getEntriesByType('resource').map((entry) => entry.toJSON())"
    )
    files = [urlsplit(entry["name"]).path.split("/")[-1] for entry in loaded]
    assert sorted(name.split("-")[0] for name in files) == ["de", "guest"]
    for entry in loaded:
        assert entry["name"].startswith(f"{home.url}/hey_robot/")
        assert entry["encodedBodySize"] < entry["decodedBodySize"]
    assert_accessible(guest)
