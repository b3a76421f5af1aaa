"""The board as a picture, and the sensors for a small display."""

from datetime import timedelta
from io import BytesIO
import subprocess
import sys

from homeassistant.components import image
from homeassistant.util import dt as dt_util
from PIL import Image, ImageChops, ImageFont
import pytest

from custom_components.hey_robot.show import canvas, picture

from .table import MODEL, WORDS, until

BOARD = "image.hey_robot_board"
# The palette may shift a color a little.
RED, BLUE, GOLD = (
    pytest.approx(color, abs=4)
    for color in ((0xD4, 0x2A, 0x46), (0x1C, 0x62, 0xE0), (0xFF, 0xC9, 0x33))
)
# Points that no text covers.
FIRST_CARD, SECOND_CARD, PLATE_1, PLATE_2 = (220, 145), (530, 145), (60, 30), (900, 30)


async def fetch(hass):
    fetched = await image.async_get_image(hass, BOARD)
    assert fetched.content_type == "image/png"
    return Image.open(BytesIO(fetched.content)).convert("RGB")


async def test_the_picture_follows_a_turn(hass, table):
    assert (await fetch(hass)).size == (1280, 720)
    await table.deal()
    assert (await fetch(hass)).getpixel(PLATE_1) == RED
    await table.select_word(word="ship")
    assert (await fetch(hass)).getpixel(FIRST_CARD) == GOLD
    await table.report_answer(captured=True)
    placing = await fetch(hass)
    assert (placing.getpixel(FIRST_CARD), placing.getpixel(SECOND_CARD)) == (RED, GOLD)
    await table.place_bonus(word="moon")
    next_turn = await fetch(hass)
    assert next_turn.getpixel(PLATE_2) == BLUE
    assert next_turn.getpixel(PLATE_1) != RED


async def test_a_verdict_waits_for_its_answer(hass, house, provider, table):
    await table.deal(robot=MODEL, speakers=[house.den.entity_id])
    await table.select_word(word="ship")
    await hass.async_block_till_done(wait_background_tasks=True)
    before, state = await fetch(hass), hass.states.get(BOARD).state
    house.den.free.clear()
    provider.agent.replies.append("A ship.")
    await table.ask(question="What is a galleon?")
    await until(lambda: "A ship." in house.den.said)
    assert ImageChops.difference(before, await fetch(hass)).getbbox() is None
    assert (hass.states.get(BOARD).state, table.state("card")) == (state, "2")
    house.den.free.set()
    await until(lambda: hass.states.get(BOARD).state != state)
    assert (await fetch(hass)).getpixel(FIRST_CARD) == RED
    assert table.state("card") == "unknown"


@pytest.mark.parametrize("mode", ["versus", "coop"])
async def test_the_longest_texts_stay_inside_their_cards(hass, table, mode):
    words = ["W" * 40, "fox 🦊", "a " + "m" * 38, "日本語", *WORDS[4:]]
    await table.deal(words=words, teams=["M" * 40, "🐋 Whales"], mode=mode)
    drawn, card = await fetch(hass), picture.CARD
    gap = card.x + card.width, card.y, card.x + card.width + 12, picture.HEIGHT
    assert len(drawn.crop(gap).getcolors()) == 1
    await table.finish()
    assert ImageChops.difference(drawn, await fetch(hass)).getbbox()


async def test_every_built_in_card_has_its_letters_and_is_large(table):
    packs = (await table.get_packs())["packs"]
    words = {
        card["word"]
        for pack in packs
        for card in (await table.get_pack(pack=pack["id"]))["cards"]
    }
    font = ImageFont.truetype(canvas.FONT, 20)
    missing = bytes(font.getmask("日"))
    assert not [c for c in set("".join(words)) if bytes(font.getmask(c)) == missing]
    room = picture.word_box(picture.CARD)
    assert min(canvas.fit(word, room, picture.WORD_SIZE)[1] for word in words) >= 30


def test_the_drawing_code_waits_to_be_needed():
    check = (
        "import sys, custom_components.hey_robot.image;"
        "assert 'PIL.ImageFont' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", check], check=True)


async def test_a_pick_fires_once_and_shows_what_is_at_stake(hass, table):
    await table.deal()
    await table.take_turn("ship", captured=False)
    table.events.clear()
    await table.select_word(word="SHIP")
    await table.select_word(word="ship")
    assert table.events == ["card_picked"]
    event = hass.states.get("event.hey_robot_game").attributes
    assert (event["team"], event["word"], event["points"]) == (2, "ship", 3)
    card = hass.states.get("sensor.hey_robot_card")
    assert (card.state, card.attributes["word"]) == ("3", "ship")
    assert not [s for s in hass.states.async_all() if "ship" in s.state + s.name]


async def test_the_end_of_the_turn_follows_the_clock(table):
    def seconds_left():
        ends = dt_util.parse_datetime(table.state("turn_ends"))
        return ends and (ends - dt_util.utcnow()) / timedelta(seconds=1)

    await table.deal(turn_seconds=600)
    assert 500 < seconds_left() <= 600
    await table.pause_timer()
    assert seconds_left() is None
    await table.resume_timer()
    assert 500 < seconds_left() <= 600
    await table.end_game()
    assert seconds_left() is None
