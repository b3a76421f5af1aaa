"""Draws cards from a pack."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set as AbstractSet
from dataclasses import replace
from random import Random

from ..game import GRID_SIZE, Card, RefusedError

# With this many points on the table, one team must reach 16.
MIN_TOTAL = 31

type Related = Callable[[str, str], bool]


def draw_grid(
    cards: Sequence[Card],
    dealt: AbstractSet[str],
    related: Related,
    random: Random,
    *,
    harder: bool = False,
) -> tuple[tuple[Card, ...], set[str]]:
    """Draw sixteen cards, those not yet dealt first.

    Returns them with the keys that count as dealt from now on.
    """
    pool = _harder_cards(cards) if harder else cards
    shuffled = random.sample(pool, len(pool))
    fresh = _in_proportion(card for card in shuffled if card.key not in dealt)
    order = fresh + _in_proportion(card for card in shuffled if card.key in dealt)

    grid: list[Card] = []
    for card in order:
        if _fits(card, grid, related):
            grid.append(card)
        if len(grid) == GRID_SIZE:
            break
    else:
        raise RefusedError("pack_too_small", count=len(grid))
    _raise_total(grid, order, related)
    random.shuffle(grid)

    used_up = {card.key for card in pool} if len(fresh) < GRID_SIZE else set()
    return tuple(grid), set(dealt) - used_up | {card.key for card in grid}


def draw_spare(
    cards: Sequence[Card],
    points: int,
    seen: Sequence[Card],
    dealt: AbstractSet[str],
    related: Related,
    random: Random,
) -> Card | None:
    """Draw a card of the given value that is unlike every card seen in this game."""
    order = sorted(
        random.sample(cards, len(cards)),
        key=lambda card: (card.key in dealt, abs(card.points - points)),
    )
    spare = next((card for card in order if _fits(card, seen, related)), None)
    return spare and replace(spare, points=points)


def _fits(card: Card, others: Iterable[Card], related: Related) -> bool:
    return not any(
        card.key == other.key or related(card.word, other.word) for other in others
    )


def _harder_cards(cards: Sequence[Card]) -> Sequence[Card]:
    easiest = min(card.points for card in cards)
    harder = [card for card in cards if card.points > easiest]
    return harder if len(harder) >= 2 * GRID_SIZE else cards


def _in_proportion(cards: Iterable[Card]) -> list[Card]:
    """Order cards so that any run from the start has the whole's mix of values."""
    cards = list(cards)
    totals, placed = Counter(card.points for card in cards), Counter[int]()

    def position(card: Card) -> float:
        placed[card.points] += 1
        return (placed[card.points] - 0.5) / totals[card.points]

    return sorted(cards, key=position)


def _raise_total(grid: list[Card], order: Iterable[Card], related: Related) -> None:
    """Trade the cheapest cards up until the grid cannot run out before a win."""
    grid.sort(key=lambda card: card.points)
    for card in order:
        if sum(held.points for held in grid) >= MIN_TOTAL:
            return
        if card.points > grid[0].points and _fits(card, grid[1:], related):
            grid[0] = card
            grid.sort(key=lambda held: held.points)
