"""What the built-in packs promise."""

from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest

from custom_components.hey_robot import packs
from custom_components.hey_robot.packs import MIN_TOTAL, read_pack, stock_pack_id
from custom_components.hey_robot.pocket import load_pocket_robot
from custom_components.hey_robot.referee import load_referee

from .built_in import CARDS, ENGLISH, GRIDS, PACKS

DATA = Path(packs.__file__).parent / "data"


@pytest.mark.parametrize("pack_id", PACKS)
def test_every_row_is_a_card(pack_id):
    data = (DATA / f"{pack_id}.csv").read_bytes()
    pack = read_pack(f"{pack_id}.csv", data)
    assert pack.problems == []
    assert len(pack.cards) == PACKS[pack_id].size == len(data.splitlines()) - 1


@pytest.mark.parametrize("pack_id", PACKS)
def test_points(pack_id):
    points = [card.points for card in CARDS[pack_id]]
    assert set(points) == {1, 2, 3}
    assert mean(points) >= 2.05


@pytest.mark.parametrize("pack_id", PACKS)
def test_saying_a_word_captures_it(pack_id):
    judge = load_referee(PACKS[pack_id].language).judge
    assert [c.word for c in CARDS[pack_id] if not judge(c.word, c.word).captured] == []


@pytest.mark.parametrize(
    ("language", "classic", "children"),
    [("en", 800, 250), ("de", 800, 200)]
    + [(language, 320, 100) for language in ("fr", "es", "nl", "it")],
)
def test_each_language_has_its_stock_packs(language, classic, children):
    for kind, size in (("classic", classic), ("children", children)):
        pack = PACKS[stock_pack_id(kind, language)]
        assert pack.language == language
        assert pack.size >= size


def test_english_words_and_hints():
    cards = [card for pack_id in ENGLISH for card in CARDS[pack_id]]
    assert len({card.key for card in cards}) >= 1600
    assert len({card.key for card in cards if card.hint}) >= 1200
    assert len({card.key for grid in GRIDS for card in CARDS[grid]}) == 160


@pytest.mark.parametrize("pack_id", ["classic", "children", *GRIDS])
def test_every_card_has_a_hint(pack_id):
    assert [card.word for card in CARDS[pack_id] if not card.hint] == []


@pytest.mark.parametrize("language", ["de", "fr", "es", "nl", "it"])
def test_other_languages_have_hints(language):
    assert all(card.hint for card in CARDS[stock_pack_id("children", language)])
    assert mean(bool(c.hint) for c in CARDS[stock_pack_id("classic", language)]) > 0.9


@pytest.mark.parametrize("pack_id", PACKS)
def test_every_hint_is_legal_and_wins(pack_id):
    language = PACKS[pack_id].language
    referee, robot = load_referee(language), load_pocket_robot(language)
    losing = [
        (card.word, card.hint, foul or answer)
        for card in CARDS[pack_id]
        if card.hint
        for answer, foul in [
            (robot.answer(card.hint), referee.check(card.word, card.hint))
        ]
        if foul or not referee.judge(card.word, answer).captured
    ]
    assert losing == []


@pytest.mark.parametrize("pack_id", GRIDS)
def test_a_fixed_grid_is_a_fair_deal(pack_id):
    related = load_referee("en").related
    words = [card.word for card in CARDS[pack_id]]
    assert sum(card.points for card in CARDS[pack_id]) >= MIN_TOTAL
    assert [pair for pair in combinations(words, 2) if related(*pair)] == []


def test_the_copies_stay_small():
    assert sum(path.stat().st_size for path in DATA.iterdir()) < 250_000
