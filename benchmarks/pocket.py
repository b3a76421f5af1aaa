"""Measure the Pocket Robot: `python -m benchmarks.pocket`."""

from collections.abc import Callable
import json
from pathlib import Path
from random import Random
import re
from statistics import mean, quantiles
from time import thread_time
import tracemalloc

from custom_components.hey_robot.pocket import PocketRobot, load_pocket_robot
from custom_components.hey_robot.pocket.files import FOLDER, read_lines
from custom_components.hey_robot.referee import load_referee

type Row = tuple[str, float, float | None, str]

CASES = Path(__file__).parents[1] / "tests/pocket/cases"
# What a look-up of WordNet's definitions won of the same questions.
BASELINES = {"dev": 55.0}
OTHER_CARDS = 30

OPENINGS = ("hey robot, ", "um, ", "okay so ", "can you tell me ", "uh, do you know ")
CLOSINGS = ("", " please", ", thanks")
CHILD_SPELLINGS = (
    (r"^wh", "w"),
    (r"ph", "f"),
    (r"ck", "k"),
    (r"nk", "nck"),
    (r"c(?=[aour])", "k"),
    (r"c(?=[ei])", "s"),
    (r"([a-z])\1", r"\1"),
    (r"ea", "ee"),
    (r"igh", "i"),
    (r"tion", "shun"),
    (r"(?<=..)[eo]r$", "a"),
    (r"(?<=...)[ae](?=[ln]$)", ""),
    (r"(?<=..[^aeiou])le$", "el"),
    (r"(?<=....)e$", ""),
    (r"(?<=...)y$", "ee"),
    (r"ie", "ei"),
    (r"(?<=..[^aeiou])[aio](?=[^aeiou][aeiou].)", "e"),
)


def with_filler(question: str, random: Random) -> str:
    """Add a greeting, a hesitation and perhaps some manners."""
    words = question.rstrip("?").split()
    words.insert(random.randrange(len(words)), random.choice(("um", "uh", "er")))
    return f"{random.choice(OPENINGS)}{' '.join(words)}{random.choice(CLOSINGS)}?"


def as_transcribed(question: str, _: Random) -> str:
    """Drop case and punctuation, as some speech-to-text engines do."""
    return re.sub(r"[?,:'!]|\.$", "", question.lower().replace("-", " "))


def as_a_child_spells(question: str, random: Random) -> str:
    """Misspell half of the words that offer a chance."""

    def misspell(match: re.Match[str]) -> str:
        spellings = {re.sub(*rule, match[0], count=1) for rule in CHILD_SPELLINGS}
        wrong = sorted(spellings - {match[0]})
        return random.choice(wrong) if wrong and random.random() < 0.5 else match[0]

    return re.sub("[a-z]{4,}", misspell, as_transcribed(question, random))


STYLES: dict[str, Callable[[str, Random], str]] = {
    "with filler": with_filler,
    "as speech-to-text": as_transcribed,
    "misspelled by rule": as_a_child_spells,
}


def read_cases(path: Path, field: str = "question") -> list[tuple[str, str]]:
    """Return each case's target word and question."""
    cases = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(case["word"], case[field]) for case in cases]


def percent_captured(words_and_answers: list[tuple[str, str]]) -> float:
    """Return how often the referee finds the word in the answer."""
    judge = load_referee("en").judge
    return 100 * mean(judge(word, text).captured for word, text in words_and_answers)


def measure_play(name: str, cases: list[tuple[str, str]]) -> list[Row]:
    """Measure one file of questions, as written and in each other style."""
    answer = load_pocket_robot().answer
    random = Random(0)
    answers = [(word, answer(question)) for word, question in cases]
    cards = sorted({word for word, _ in cases})
    others = [
        (card, text)
        for word, text in answers
        for card in random.sample(cards, OTHER_CARDS)
        if card != word
    ]
    label = f"Pocket Robot, {len(cases)} {name} questions"
    rows: list[Row] = [
        (f"{label}: wins", percent_captured(answers), BASELINES.get(name), "%"),
        (f"{label}: hits on another card", percent_captured(others), None, "%"),
    ]
    for style, restyle in STYLES.items():
        restyled = [(word, answer(restyle(text, random))) for word, text in cases]
        rows.append((f"{label}: wins {style}", percent_captured(restyled), None, "%"))
    return rows


def measure_spelling() -> list[Row]:
    """Measure questions misspelled one by one, which no rule here would produce."""
    answer = load_pocket_robot().answer
    rows: list[Row] = []
    for field in ("question", "misspelled"):
        cases = read_cases(CASES / "child_spelling.jsonl", field)
        wins = percent_captured([(word, answer(text)) for word, text in cases])
        spelling = "spelled right" if field == "question" else "misspelled"
        label = f"Pocket Robot, {len(cases)} children's questions: wins {spelling}"
        rows.append((label, wins, None, "%"))
    return rows


def milliseconds(work: Callable[..., object], *arguments: str) -> float:
    """Time one call by the processor, so that a busy machine matters little."""
    start = thread_time()
    work(*arguments)
    return 1000 * (thread_time() - start)


def measure_cost(questions: list[str]) -> list[Row]:
    """Measure time, memory and size."""
    times = [milliseconds(load_pocket_robot().answer, text) for text in questions]
    load = min(milliseconds(PocketRobot) for _ in range(3))
    tracemalloc.start()
    _robot = PocketRobot()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    files = [path for path in FOLDER.rglob("*.*") if path.suffix != ".pyc"]
    entries = sum(1 for _ in read_lines("knowledge/en/*.txt"))
    return [
        (
            "Pocket Robot: answer, 95th percentile of CPU time",
            quantiles(times, n=20)[-1],
            None,
            "ms",
        ),
        ("Pocket Robot: load, CPU time", load, None, "ms"),
        ("Pocket Robot: memory", kept / 1e6, None, "MB"),
        ("Pocket Robot: memory while loading", peak / 1e6, None, "MB"),
        (
            "Pocket Robot: on disk",
            sum(p.stat().st_size for p in files) / 1e6,
            None,
            "MB",
        ),
        ("Pocket Robot: encyclopedia", entries, None, "entries"),
    ]


def measure() -> list[Row]:
    """Return rows of what was measured, our figure, any baseline and the unit."""
    files = {
        path.stem.removeprefix("questions_"): read_cases(path)
        for path in sorted(CASES.glob("questions_*.jsonl"))
    }
    rows = [row for name, cases in files.items() for row in measure_play(name, cases)]
    rows += measure_spelling()
    return rows + measure_cost([text for cases in files.values() for _, text in cases])


if __name__ == "__main__":
    for what, ours, baseline, unit in measure():
        versus = "" if baseline is None else f" (baseline {baseline:g})"
        print(f"{what}: {ours:,.1f} {unit}{versus}")
