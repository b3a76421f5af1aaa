"""Deals are fair and fresh, to the last card of a pack and round again."""

from functools import cache
from itertools import combinations
from operator import eq
from random import Random
from unittest.mock import Mock

import pytest

from custom_components.hey_robot.game import GRID_SIZE, Card
from custom_components.hey_robot.packs import MIN_TOTAL, draw_grid, draw_spare
from custom_components.hey_robot.referee import load_referee

from .built_in import CARDS, DECKS, PACKS

CLASSIC = CARDS["classic"]


def pack_of(*points):
    return [Card(f"word{number}", value) for number, value in enumerate(points)]


def total(grid):
    return sum(card.points for card in grid)


def keys(cards):
    return {card.key for card in cards}


def same_stem(a, b):
    return a.rstrip("s") == b.rstrip("s")


def deals(cards, related, random, cycles):
    """Deal through a pack, checking that no word returns before all have been out."""
    dealt, waiting = set(), keys(cards)
    for _ in range(cycles * len(cards) // GRID_SIZE + 1):
        grid, dealt = draw_grid(cards, dealt, related, random)
        assert len(keys(grid)) == GRID_SIZE
        assert not any(related(a.word, b.word) for a, b in combinations(grid, 2))
        if len(waiting) < GRID_SIZE:
            assert waiting <= keys(grid)
            waiting = keys(cards)
        assert keys(grid) <= waiting
        waiting -= keys(grid)
        yield grid


@pytest.mark.parametrize("pack_id", DECKS)
def test_dealing_through_a_built_in_pack(pack_id):
    related = cache(load_referee(PACKS[pack_id].language).related)
    for grid in deals(CARDS[pack_id], related, Random(pack_id), cycles=3):
        assert total(grid) >= MIN_TOTAL
        assert {card.points for card in grid} == {1, 2, 3}


@pytest.mark.parametrize("size", range(40, 73))
def test_forms_of_one_word_are_not_left_for_last(size):
    cards = pack_of(*[2] * (size - 4))
    cards += [Card(f"{card.word}s", 2) for card in cards[:4]]
    assert len(list(deals(cards, same_stem, Random(size), cycles=1))) > 2


def test_a_pack_of_low_values_is_not_made_to_repeat_its_high_ones():
    cards = pack_of(*[1] * 60, 9, 9, 9, 9)
    totals = [total(grid) for grid in deals(cards, eq, Random(0), cycles=1)]
    assert totals[0] >= MIN_TOTAL > min(totals)


def test_the_total_holds_when_only_easy_cards_are_left():
    dealt = keys(card for card in CLASSIC if card.points > 1)
    assert total(draw_grid(CLASSIC, dealt, eq, Random(0))[0]) >= MIN_TOTAL


def test_a_seed_gives_the_same_deal():
    first, again, other = (
        draw_grid(CLASSIC, set(), eq, Random(seed))[0] for seed in ("a", "a", "b")
    )
    assert first == again != other


def test_harder_cards_leave_out_the_easiest_where_enough_remain():
    grid, _ = draw_grid(CLASSIC, set(), eq, Random(0), harder=True)
    assert {card.points for card in grid} == {2, 3}
    grid, _ = draw_grid(pack_of(*[2] * 20), set(), eq, Random(0), harder=True)
    assert len(grid) == GRID_SIZE


def test_a_pack_with_too_few_unrelated_words_is_still_dealt():
    cards = [*pack_of(*[2] * 15), Card("word0s", 2), Card("word1s", 2)]
    grid, _ = draw_grid(cards, set(), same_stem, Random(0))
    assert len(keys(grid)) == GRID_SIZE
    assert len({card.word.rstrip("s") for card in grid}) == 15


def test_a_huge_pack_of_one_word_is_not_searched_to_the_end():
    related = Mock(return_value=True)
    grid, _ = draw_grid(pack_of(*[1, 3] * 50_000), set(), related, Random(0))
    assert len(keys(grid)) == GRID_SIZE
    assert related.call_count < 1000


def test_the_last_cards_of_a_huge_pack_are_found():
    cards = pack_of(*[2] * 20_000)
    grid, dealt = draw_grid(cards, keys(cards[10:]), eq, Random(0))
    assert keys(cards[:10]) < keys(grid) == dealt


@pytest.mark.parametrize("points", [1, 2, 9])
def test_a_huge_pack_of_one_value_costs_no_more_comparisons(points):
    related = Mock(return_value=False)
    grid, _ = draw_grid(pack_of(*[points] * 100_000), set(), related, Random(0))
    assert total(grid) == points * GRID_SIZE
    assert related.call_count < GRID_SIZE**2


@pytest.mark.parametrize("seed", range(10))
def test_a_spare_is_fresh_and_of_the_same_value(seed):
    random = Random(seed)
    grid, dealt = draw_grid(CLASSIC, keys(CLASSIC[:700]), eq, random)
    spare = draw_spare(CLASSIC, grid[0].points, grid, dealt, eq, random)
    assert spare in CLASSIC
    assert spare.points == grid[0].points
    assert spare.key not in dealt


def test_the_last_spare_takes_the_value_of_the_card_it_replaces():
    grid = pack_of(*[2] * GRID_SIZE)
    cards = [*grid, Card("word0s", 2), Card("last", 5)]
    spare = draw_spare(cards, 2, grid, keys(cards), same_stem, Random(0))
    assert spare == Card("last", 2)
    assert draw_spare(cards, 2, [*grid, spare], set(), same_stem, Random(0)) is None
