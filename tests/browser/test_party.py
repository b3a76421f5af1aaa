"""A host, a TV and guests in one game."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.rig.ollama import Reply

from .screen import (
    PANEL,
    PHONE,
    TV,
    ask,
    assert_accessible,
    button,
    card,
    confirm,
    deal,
    expect_heading,
    expect_scores,
    join,
    question_box,
)


def test_a_host_a_tv_and_two_guests(home, model, ollama, open_page):
    deal(home, robot=model, winning_score=5)
    tv = open_page(None, f"{home.url}/hey_robot/tv", **TV)
    expect(tv.get_by_text("A code then appears here")).to_be_visible()
    assert_accessible(tv)
    host = open_page(home, PANEL)
    button(host, "Invite").click()
    expect(
        host.get_by_role("img", name="QR code to join").locator("path")
    ).to_be_visible()
    link = host.get_by_role("textbox", name="Guests’ link").input_value()

    code = tv.locator("h1.box").inner_text()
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
        expect_heading(page, "Red won!")
        expect_scores(page, 6, 0)
    expect(tv.get_by_text("Red got “honey”")).to_be_in_viewport(ratio=1)
    assert_accessible(tv)
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight")

    expect(tv.get_by_role("img", name="QR code to join")).to_be_in_viewport(ratio=1)

    button(host, "Remove Bob").click()
    confirm(host, "Remove Bob?", "Remove")
    expect(bob.get_by_text("This invitation has ended")).to_be_visible()
    button(host, "Let removed guests back in").click()
    join(bob, "Bob", "Blue")
    ann.reload()
    expect(ann.get_by_text("<i>Ann</i>, playing for Red")).to_be_visible()
    button(host, "Revoke link").click()
    confirm(host, "Revoke the link?", "Revoke link")
    expect(tv.get_by_text("A code then appears here")).to_be_visible()
    expect(ann.get_by_text("This invitation has ended")).to_be_visible()
    ann.reload()
    expect(ann.get_by_text("This invitation has ended")).to_be_visible()


def capture(home, *words):
    for word in words:
        game = home.game("report_answer", word=word, captured=True)
        if game["bonus_choices"]:
            home.game("place_bonus", word=game["bonus_choices"][-1])


def test_a_party_series_and_a_co_op_result(home, open_page):
    deal(home, preset="party", winning_score=5, players=[["Ann", "Max"], ["Bob"]])
    ann = open_page(None, home.game("invite")["url"], **PHONE)
    join(ann, "Ann", "Red")
    expect(ann.get_by_text("Your turn!")).to_be_visible()
    capture(home, "ship", "volcano")
    expect_heading(ann, "Max, pick a card")
    expect(ann.get_by_text("Your turn!")).to_have_count(0)
    capture(home, "thermometer", "helicopter")
    expect(ann.get_by_text("Sudden death!")).to_be_in_viewport(ratio=1)
    capture(home, "library", "moon")
    expect_heading(ann, "Red won!")
    expect(ann.get_by_role("img", name="1 won, best of 3")).to_be_visible()
    assert_accessible(ann)

    game = home.game("rematch")
    while game["status"] != "finished":
        word = next(each["word"] for each in game["cards"] if not each["captured_by"])
        if game["current_team"] == 1:
            capture(home, word)
        else:
            home.game("report_answer", word=word, captured=False)
        game = home.game("get_game")
    expect_heading(ann, "Red won the series!")

    deal(home, preset="coop")
    capture(home, "ship")
    expect_scores(ann, 3, 15)
    for _ in range(15):
        home.game("report_answer", word="king", captured=False)
    expect_heading(ann, "3 points together!")


def test_the_next_step_stays_in_view_on_a_small_phone(home, game, open_page):
    link = home.game("invite")["url"]
    guest = open_page(None, link, viewport={"width": 320, "height": 568})
    join(guest, "Ann", "Red")
    home.game("select_word", word="ship")
    expect(question_box(guest)).to_be_in_viewport(ratio=1)
    home.game("report_answer", answer="A galleon is a ship. " * 8)
    expect(guest.get_by_role("heading", name="put a token")).to_be_in_viewport(ratio=1)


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
    expect_heading(guest, "Rot: Karte wählen")
    loaded = guest.evaluate(
        "performance.getEntriesByType('resource').map((entry) => entry.toJSON())"
    )
    files = [urlsplit(entry["name"]).path.split("/")[-1] for entry in loaded]
    assert {name.split("-")[0] for name in files} == {"chunk", "de", "guest"}
    for entry in loaded:
        assert entry["name"].startswith(f"{home.url}/hey_robot/")
    assert sum(entry["encodedBodySize"] for entry in loaded) < 40_000
    assert_accessible(guest)


def test_rulings_are_in_the_viewers_language_and_examples_in_the_games(
    home, game, model, open_page
):
    guest = open_page(None, home.game("invite")["url"], locale="de", **PHONE)
    expect(guest.get_by_text("Fragt „What is a salmon?“")).to_be_visible()
    foul = home.game("ask", word="ship", question="What is a ship?")["foul"]
    assert foul["reasons"]["de"] != foul["reason"]
    expect(guest.get_by_text(foul["reasons"]["de"])).to_be_visible()
    expect(guest.get_by_text("Foul! Rot: What is a ship?")).to_be_visible()

    deal(home, robot=model, preset="outwit")
    button(guest, "Regeln").click()
    expect(guest.get_by_role("dialog")).to_contain_text("Für „bone“: „Why does the")


def test_teammates_share_a_turn_and_the_host_learns_of_a_failure(
    home, game, ollama, open_page
):
    home.game("invite", revoke=True)
    link = home.game("invite")["url"]
    host = open_page(home, PANEL)
    ann, max_ = (open_page(None, link, **PHONE) for _ in range(2))
    join(ann, "Ann", "Red")
    max_.get_by_role("textbox", name="Your name").fill("ann")
    button(max_, "Join Red").click()
    expect(max_.get_by_role("alert")).to_contain_text("already playing as ann")
    join(max_, "Max", "Red")
    button(max_, "Change").click()
    button(max_, "Cancel").click()

    card(ann, "ship").click()
    question_box(ann).fill("What is a galleon?")
    card(max_, "moon").click()
    expect(ann.get_by_text("Someone has since picked “moon”")).to_be_visible()
    expect_heading(ann, "make the robot say ship")
    expect_heading(host, "make the robot say moon")

    ollama.script(Reply("out of memory", error=True), "A ship.")
    button(ann, "Ask").click()
    for page in (host, max_):
        expect(page.get_by_role("alert")).to_contain_text("did not answer")
    button(host, "Change robot").click()
    expect(button(host, "Quiz")).to_have_attribute("aria-pressed", "true")
    button(ann, "Ask").click()
    expect(max_.get_by_text("Red got “ship”")).to_be_visible()
