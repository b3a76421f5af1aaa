"""Measure the Pocket Robot: `python -m benchmarks.pocket [people's questions]`."""

import argparse
from collections.abc import Callable, Iterator, Sequence
import csv
from itertools import groupby
import json
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from time import thread_time
from typing import NamedTuple

from custom_components.hey_robot.meaning import load_encoder
from custom_components.hey_robot.pocket import (
    POCKET_LANGUAGES,
    PocketRobot,
    load_pocket_robot,
)
from custom_components.hey_robot.referee import load_referee

from .manners_of_asking import STYLES
from .report import Row, print_table

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests/pocket/cases"
OTHER_CARDS = 30


class Case(NamedTuple):
    """A question that is meant to win a card."""

    word: str
    question: str
    style: str


def read_file(path: Path, field: str = "question") -> list[Case]:
    """Return the cases in a file of JSON lines."""
    cases = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        Case(c["word"], c[field], c.get("source") or c.get("style", "")) for c in cases
    ]


def read_cases(language: str, name: str) -> list[Case]:
    """Return the cases in a language's files whose names match."""
    paths = sorted(CASES.glob(f"{language}/{name}.jsonl"))
    return [case for path in paths for case in read_file(path)]


def read_cards(language: str) -> dict[str, dict[str, str]]:
    """Return the built-in cards by word. The classic pack's row comes first."""
    paths = sorted(
        ROOT.glob(f"grids/{language}/*.csv"), key=lambda p: "classic" in p.name
    )
    rows = (r for p in paths for r in csv.DictReader(p.read_text("utf-8").splitlines()))
    return {row["word"].casefold(): row for row in rows}


def percent_won(language: str, cases: Sequence[Case]) -> float:
    """Return how often the referee finds the word in the robot's answer."""
    answer, judge = load_pocket_robot(language).answer, load_referee(language).judge
    return 100 * mean(
        judge(case.word, answer(case.question)).captured for case in cases
    )


def measure_play(language: str, label: str, cases: Sequence[Case]) -> Iterator[Row]:
    """Measure wins, shrugs and luck on one set of questions."""
    robot, judge = load_pocket_robot(language), load_referee(language).judge
    answers = [(case.word, robot.answer(case.question)) for case in cases]
    cards, random = sorted(read_cards(language)), Random(0)
    others = [
        (card, text)
        for word, text in answers
        for card in random.sample(cards, OTHER_CARDS)
        if card != word.casefold()
    ]
    for what, shares in (
        ("wins", (judge(*pair).captured for pair in answers)),
        ("shrugs", (text == robot.shrug for _, text in answers)),
        ("hedges", (text.startswith(robot.trivia.hedges) for _, text in answers)),
        ("says another card", (judge(*pair).captured for pair in others)),
    ):
        yield f"{language}, {len(cases)} {label}: {what}", 100 * mean(shares), None, "%"


def measure_points(language: str, cases: Sequence[Case]) -> Iterator[Row]:
    """Measure whether a card that is worth more is harder to win."""
    cards = read_cards(language)
    for points in "123":
        some = [
            c for c in cases if cards.get(c.word.casefold(), {}).get("points") == points
        ]
        label = f"{language}, {len(some)} on cards worth {points}: wins"
        yield label, percent_won(language, some), None, "%"


def measure_manners() -> Iterator[Row]:
    """Measure English questions that are put in other manners."""
    cases = read_cases("en", "held_out") + read_cases("en", "held_out_plain")
    random = Random(0)
    for style, restyle in STYLES.items():
        restyled = [c._replace(question=restyle(c.question, random)) for c in cases]
        yield (
            f"en, {len(cases)} held-out: wins {style}",
            percent_won("en", restyled),
            None,
            "%",
        )
    for field in ("question", "misspelled"):
        cases = read_file(CASES / "en/child_spelling.jsonl", field)
        label = f"en, {len(cases)} children's questions: wins, {field}"
        yield label, percent_won("en", cases), None, "%"


def milliseconds(work: Callable[[str], object], argument: str) -> float:
    """Time one call by the processor, so that a busy machine matters little."""
    start = thread_time()
    work(argument)
    return 1000 * (thread_time() - start)


def load_afresh(language: str) -> PocketRobot:
    """Load a robot with nothing kept from before."""
    load_encoder.cache_clear()
    return PocketRobot(language)


def measure_cost(language: str, cases: Sequence[Case]) -> Iterator[Row]:
    """Measure time. Memory is in footprint.py."""
    robot = load_pocket_robot(language)
    answer = robot.answer
    times = [milliseconds(answer, case.question) for case in cases]
    yield f"{language}: answer, 95th percentile", quantiles(times, n=20)[-1], 10, "ms"
    longest = " ".join(case.question for case in cases)
    yield (
        f"{language}: answer to the longest question",
        milliseconds(answer, longest),
        None,
        "ms",
    )
    load = min(milliseconds(load_afresh, language) for _ in range(3))
    yield f"{language}: load", load, 1000, "ms"
    yield f"{language}: encyclopedia", len(robot.encyclopedia), None, "entries"


def measure() -> Iterator[Row]:
    """Yield rows of what was measured, our figure, any goal and the unit."""
    for language in POCKET_LANGUAGES:
        cases = read_cases(language, "held_out")
        yield from measure_play(language, "held-out questions", cases)
        yield from measure_points(language, cases)
        yield from measure_cost(language, cases)
        if language == "en":
            plain = read_cases("en", "held_out_plain")
            yield from measure_play("en", "plain held-out questions", plain)
            dealt = read_cases("en", "held_out_points")
            yield from measure_play("en", "on any classic card", dealt)
            yield from measure_points("en", dealt)
            yield from measure_manners()


def measure_people(path: Path) -> Iterator[Row]:
    """Measure English questions in a file with `source`, `word` and `question`."""
    cases = sorted(read_file(path), key=lambda case: case.style)
    for source, some in groupby(cases, lambda case: case.style):
        yield from measure_play("en", f"from {source}", list(some))
    yield from measure_points("en", cases)
    yield from measure_cost("en", cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", nargs="?", type=Path)
    path = parser.parse_args().questions
    rows = list(measure_people(path) if path else measure())
    print_table("pocket", ("What", "Ours", "Goal", "Unit"), rows)
