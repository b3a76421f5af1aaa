"""Draws cards from a pack."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set as AbstractSet
from dataclasses import replace
from itertools import combinations, islice
from random import Random

from ..game import GRID_SIZE, Card

# With this many points on the table, one team must reach 16.
MIN_TOTAL = 31
# With this few cards left to deal, it matters which of them are left for last.
_LAST_CARDS = 3 * GRID_SIZE
# A larger pack is dealt from a random part of it, so that a deal takes no longer.
_SHORTLIST = 2000
# A pack in which so many cards in a row do not fit has hardly any that do.
_MOST_TRIES = 200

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
    shortlist = _shortlist(cards, dealt, random)
    pool = _harder_cards(shortlist) if harder else shortlist
    shuffled = random.sample(pool, len(pool))
    fresh = [card for card in shuffled if card.key not in dealt]
    if len(fresh) <= _LAST_CARDS:
        fresh = _relatives_first(fresh, related)
    stale = [card for card in shuffled if card.key in dealt]
    order = _in_proportion(fresh) + _in_proportion(stale)

    grid: list[Card] = []
    for card in order[:_MOST_TRIES]:
        if len(grid) < GRID_SIZE and _fits(card, grid, related):
            grid.append(card)
    # Two forms of one word make a poorer game, but better than none.
    grid += islice((card for card in order if card not in grid), GRID_SIZE - len(grid))
    # A pack of low values would have to repeat its few high cards in every deal.
    can_keep_up = _total(pool) * GRID_SIZE >= MIN_TOTAL * len(pool)
    _raise_total(grid, order if can_keep_up else fresh, dealt, related)
    random.shuffle(grid)

    used_up: set[str] = set()
    if len(fresh) < GRID_SIZE:
        least = min(card.points for card in pool)
        used_up = {card.key for card in cards if card.points >= least}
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
    shortlist = _shortlist(cards, dealt, random)
    order = sorted(
        random.sample(shortlist, len(shortlist)),
        key=lambda card: (card.key in dealt, abs(card.points - points)),
    )
    spare = next((c for c in order[:_MOST_TRIES] if _fits(c, seen, related)), None)
    return spare and replace(spare, points=points)


def _shortlist(
    cards: Sequence[Card], dealt: AbstractSet[str], random: Random
) -> list[Card]:
    """Return a small pack whole, and of a large one a part that has fresh cards."""
    if len(cards) <= _SHORTLIST:
        return list(cards)
    part = [cards[at] for at in random.sample(range(len(cards)), _SHORTLIST)]
    if sum(card.key not in dealt for card in part) > _LAST_CARDS:
        return part
    fresh = islice((card for card in cards if card.key not in dealt), _SHORTLIST)
    return [*fresh, *(card for card in part if card.key in dealt)]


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


def _relatives_first(cards: Sequence[Card], related: Related) -> list[Card]:
    """Order cards so that the pack's last deal is not left two forms of one word."""
    relatives = Counter(
        card.key
        for pair in combinations(cards, 2)
        if related(pair[0].word, pair[1].word)
        for card in pair
    )
    return sorted(cards, key=lambda card: -relatives[card.key])


def _total(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def _raise_total(
    grid: list[Card], offers: Sequence[Card], dealt: AbstractSet[str], related: Related
) -> None:
    """Trade cheap cards up until the grid cannot run out before a win."""
    # Cards that only fill up the pack's last deal are the first to go.
    for fillers_only in (True, False):
        held = [card for card in grid if card.key in dealt or not fillers_only]
        tries = _MOST_TRIES
        for card in offers:
            if not tries or not held or _total(grid) >= MIN_TOTAL:
                break
            cheapest = min(held, key=lambda card: card.points)
            others = (other for other in grid if other is not cheapest)
            if card.points <= cheapest.points:
                continue
            tries -= 1
            if _fits(card, others, related):
                grid[grid.index(cheapest)] = held[held.index(cheapest)] = card
