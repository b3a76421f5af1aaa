"""Set the points in grids/en/ by how many ways the Pocket Robot has to each card.

A question wins if it meets a sentence that holds the card, and is most likely to meet
one in the card's own entry. So ease is the number of sentences that hold the card,
times the number in its entry.
Run it as `python -m scripts.rank_points`, then `python -m scripts.build_packs`.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
import csv
from dataclasses import replace
from functools import cache
from pathlib import Path

from custom_components.hey_robot.game import Card
from custom_components.hey_robot.meaning import split_words
from custom_components.hey_robot.packs import read_pack
from custom_components.hey_robot.pocket import load_pocket_robot
from custom_components.hey_robot.pocket.wording import Wording

ENGLISH = Path(__file__).parent.parent / "grids/en"
# The average of 2.1 leaves a margin over the 31 points that every deal needs.
EASY_SHARE = 0.25
HARD_SHARE = 0.35


def ease_measure() -> Callable[[str], int]:
    """Index the encyclopedia, and return what gives a word's ease."""
    encyclopedia, wording = load_pocket_robot("en").encyclopedia, Wording("en")
    holding = defaultdict(set)
    for _, sentences in encyclopedia:
        for sentence in sentences:
            for stem in wording.stems(split_words(sentence)):
                holding[stem].add(sentence)

    @cache
    def ease(word: str) -> int:
        words = split_words(word)
        mentions = set.intersection(*(holding[stem] for stem in wording.stems(words)))
        own = sum(len(sentences) for _, sentences in encyclopedia.named(words)[:1])
        return (1 + len(mentions)) * (1 + own)

    return ease


def ranked(cards: Sequence[Card], ease: Callable[[str], int]) -> list[Card]:
    """Return the cards with new points. Of two that tie, the longer word is harder."""
    order = sorted(cards, key=lambda c: (-ease(c.word), len(c.word), c.key))
    easy = set(order[: round(EASY_SHARE * len(order))])
    hard = set(order[-round(HARD_SHARE * len(order)) :])
    return [replace(c, points=1 if c in easy else 3 if c in hard else 2) for c in cards]


def main() -> None:
    """Rewrite each English pack, keeping its order and its hints."""
    ease = ease_measure()
    for path in sorted(ENGLISH.glob("*.csv")):
        pack = read_pack(path.name, path.read_bytes())
        if pack.problems:
            raise SystemExit(f"Fix {path.name} first: {pack.problems[0]}")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(("word", "points", "hint"))
            writer.writerows(
                (card.word, card.points, card.hint) for card in ranked(pack.cards, ease)
            )


if __name__ == "__main__":
    main()
