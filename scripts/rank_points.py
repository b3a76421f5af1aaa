"""Set the points in grids/en/ by how many ways there are to win each card.

The Pocket Robot is asked "What is X?" about every subject in its encyclopedia. Each
of those questions that is legal for a card and captures it is one way to win it.
Run it as `python -m scripts.rank_points`, then `python -m scripts.build_packs`.
"""

from collections.abc import Callable, Sequence
import csv
from dataclasses import replace
from functools import cache
from pathlib import Path

from custom_components.hey_robot.game import Card
from custom_components.hey_robot.packs import read_pack
from custom_components.hey_robot.pocket import load_pocket_robot
from custom_components.hey_robot.pocket.files import read_lines, split_line
from custom_components.hey_robot.referee import load_referee

ENGLISH = Path(__file__).parent.parent / "grids/en"
# The average of 2.1 leaves a margin over the 31 points that every deal needs.
EASY_SHARE = 0.25
HARD_SHARE = 0.35
STEM_LENGTH = 4


def way_counter() -> Callable[[str], int]:
    """Ask about every subject, and return what counts a word's ways to win."""
    robot, referee = load_pocket_robot(), load_referee("en")
    subjects = {split_line(line)[0][0] for line in read_lines("knowledge/en/*.txt")}
    questions = (f"What is {subject}?" for subject in subjects)
    answers = {question: robot.answer(question).lower() for question in questions}

    @cache
    def ways(word: str) -> int:
        # Judging only the answers that hold its first letters keeps this quick.
        stem = word.lower()[:STEM_LENGTH]
        return sum(
            referee.judge(word, answer).captured and not referee.check(word, question)
            for question, answer in answers.items()
            if stem in answer
        )

    return ways


def ranked(cards: Sequence[Card], ways: Callable[[str], int]) -> list[Card]:
    """Return the cards with new points. Of two that tie, the longer word is harder."""
    order = sorted(cards, key=lambda c: (-ways(c.word), len(c.word), c.key))
    easy = set(order[: round(EASY_SHARE * len(order))])
    hard = set(order[-round(HARD_SHARE * len(order)) :])
    return [replace(c, points=1 if c in easy else 3 if c in hard else 2) for c in cards]


def main() -> None:
    """Rewrite each English pack, keeping its order and its hints."""
    ways = way_counter()
    for path in sorted(ENGLISH.glob("*.csv")):
        pack = read_pack(path.name, path.read_bytes())
        if pack.problems:
            raise SystemExit(f"Fix {path.name} first: {pack.problems[0]}")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(("word", "points", "hint"))
            writer.writerows(
                (card.word, card.points, card.hint) for card in ranked(pack.cards, ways)
            )


if __name__ == "__main__":
    main()
