"""Set the points in grids/en/ by the chance that a question wins each card.

The chance is a card's share of wins on the questions in points.jsonl, blended with a
forecast from signs that any word has. Run it as `python -m scripts.rank_points`, then
`python -m scripts.build_packs`. It needs Debian's wordnet-base.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
import csv
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.pocket import read_cards, read_cases
from custom_components.hey_robot.game import Card
from custom_components.hey_robot.meaning import Vectors, split_words
from custom_components.hey_robot.packs import read_pack
from custom_components.hey_robot.pocket import load_pocket_robot
from custom_components.hey_robot.pocket.wording import Wording
from custom_components.hey_robot.referee import load_referee
from scripts.build_referee.sources import Synset, read_wordnet

ENGLISH = Path(__file__).parent.parent / "grids/en"
# The average of 2.07 leaves a margin over the 31 points that every deal needs.
EASY_SHARE = 0.2
HARD_SHARE = 0.27
# The forecast counts for as much as this many questions.
_FORECAST_WORTH = 6
# WordNet's files of animals, artifacts, body parts, food, places, objects, people,
# plants and substances
_TANGIBLE = {5, 6, 8, 13, 15, 17, 18, 20, 27}
_STEPS = 20


def concreteness(senses: Sequence[Synset]) -> float:
    """Return how much of a word's use is for things, by the order of its senses."""
    weights = 1 / np.arange(1, len(senses) + 1)
    tangible = [sense.topic in _TANGIBLE for sense in senses]
    return float(np.average(tangible, weights=weights)) if senses else 1


def sign_reader() -> Callable[[str], list[float]]:
    """Return what gives the signs of how easy a word is."""
    book, wording = load_pocket_robot("en").encyclopedia, Wording("en")
    senses = read_wordnet().senses
    mentions, in_definitions = defaultdict(set), defaultdict(set)
    for _, sentences in book:
        for sentence in sentences:
            for stem in wording.stems(split_words(sentence)):
                mentions[stem].add(sentence)
        for stem in wording.stems(split_words(sentences[0])):
            in_definitions[stem].add(sentences[0])

    def signs(word: str) -> list[float]:
        words = split_words(word)
        stems = wording.stems(words)
        counts = [
            len(set.intersection(*(mentions[stem] for stem in stems))),
            len(set.intersection(*(in_definitions[stem] for stem in stems))),
            sum(len(sentences) for _, sentences in book.named(words)[:1]),
        ]
        return [1, concreteness(senses["_".join(words)]), *np.log1p(counts)]

    return signs


def forecast(signs: Vectors, wins: Vectors, tries: Vectors) -> Vectors:
    """Fit a logistic regression by Newton's method, and return each word's chance."""
    weights = np.zeros(signs.shape[1])
    for _ in range(_STEPS):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T * (tries * chances * (1 - chances)) @ signs
        weights += np.linalg.solve(curvature, signs.T @ (wins - tries * chances))
    return chances


def win_chances() -> dict[str, float]:
    """Return the chance for each built-in card, by its word in lower case."""
    answer, judge = load_pocket_robot("en").answer, load_referee("en").judge
    words = list(read_cards("en"))
    wins, tries = np.zeros((2, len(words)), np.float32)
    for case in read_cases("en", "points"):
        if case.word.casefold() in words:
            at = words.index(case.word.casefold())
            wins[at] += judge(case.word, answer(case.question)).captured
            tries[at] += 1
    expected = forecast(np.array(list(map(sign_reader(), words))), wins, tries)
    blended = (wins + _FORECAST_WORTH * expected) / (tries + _FORECAST_WORTH)
    return dict(zip(words, blended.tolist(), strict=True))


def ranked(cards: Sequence[Card], chances: Mapping[str, float]) -> list[Card]:
    """Return the cards with new points."""
    order = sorted(cards, key=lambda card: -chances[card.word.casefold()])
    easy = set(order[: round(EASY_SHARE * len(order))])
    hard = set(order[-round(HARD_SHARE * len(order)) :])
    return [replace(c, points=1 if c in easy else 3 if c in hard else 2) for c in cards]


def main() -> None:
    """Rewrite each English pack, keeping its order and its hints."""
    chances = win_chances()
    for path in sorted(ENGLISH.glob("*.csv")):
        pack = read_pack(path.name, path.read_bytes())
        if pack.problems:
            raise SystemExit(f"Fix {path.name} first: {pack.problems[0]}")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(("word", "points", "hint"))
            writer.writerows(
                (card.word, card.points, card.hint)
                for card in ranked(pack.cards, chances)
            )


if __name__ == "__main__":
    main()
