"""Takes the pictures in docs/images, from a real game against the Pocket Robot."""

from io import BytesIO

from PIL import Image

from tests.rig import REPOSITORY

from .screen import PANEL, button, card, deal, expect_heading, join, question_box

IMAGES = REPOSITORY / "docs/images"
PHONE = {"viewport": {"width": 375, "height": 800}}
GAP = 24
TURNS = [
    ("king", "Who was Tutankhamun?"),
    ("thermometer", "What is a barometer?"),
    ("fish", "What is a salmon?"),
    ("snow", "What is an igloo?"),
    ("library", "What is a cabbage?"),
    ("volcano", "What is Mount Etna?"),
    ("ship", "What is a galleon?"),
]


def shoot(target):
    return Image.open(BytesIO(target.screenshot())).convert("RGB")


def save(name, *pictures):
    """Put pictures side by side."""
    width = sum(picture.width + GAP for picture in pictures) - GAP
    row = Image.new("RGB", (width, pictures[0].height), "#8f88b5")
    for index, picture in enumerate(pictures):
        row.paste(picture, (index * (picture.width + GAP), 0))
    row.save(IMAGES / f"{name}.png", optimize=True)


def test_take_pictures(home, open_page):
    host = open_page(home, PANEL, **PHONE)
    button(host, "Classic").wait_for()
    new_game = shoot(host)

    deal(home, teams=["Foxes", "Whales"])
    for word, question in TURNS:
        if choices := home.game("ask", word=word, question=question, force=True)[
            "bonus_choices"
        ]:
            home.game("place_bonus", word=choices[-1])
    link = home.game("invite")["url"]

    tv = open_page(
        home,
        f"{PANEL}/tv",
        viewport={"width": 1280, "height": 720},
        color_scheme="dark",
    )
    tv.get_by_role("img", name="QR code to join").locator("path").wait_for()
    save("tv", shoot(tv))

    tablet = open_page(home, viewport={"width": 1376, "height": 740})
    expect_heading(tablet, "pick a card")
    save("board", shoot(tablet.locator("hey-robot-game")))

    guest = open_page(None, link, color_scheme="dark", **PHONE)
    join(guest, "Ann", "Whales")
    card(guest, "honey").click()
    question_box(guest).fill("What do bees make?")
    button(host, "Invite").click()
    host.get_by_role("img", name="QR code to join").locator("path").wait_for()
    save("phones", new_game, shoot(guest), shoot(host))
