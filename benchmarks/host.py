"""What the host makes of things said while a card is picked.

To add people's own English, name files of JSON lines, with a `question` or a `text`:
python -m benchmarks.host questions.jsonl remarks.jsonl
"""

from collections import Counter
from collections.abc import Iterable, Iterator
import csv
import json
from pathlib import Path
from statistics import quantiles
import sys
from time import perf_counter

from custom_components.hey_robot.host.cards import Cards
from custom_components.hey_robot.host.request import Request
from custom_components.hey_robot.host.script import host_languages, load_scripts
from custom_components.hey_robot.host.understanding import Board, understand
from custom_components.hey_robot.referee import load_referee
from custom_components.hey_robot.utterances import load_classifier

from .report import HOST_COLUMNS, Row, print_table

ROOT = Path(__file__).parents[1]


def fate(request: Request) -> str:
    """Return whether a request is played at once, after one yes, or not at all."""
    if request.question is None:
        return "none"
    doubts = (not request.card_is_sure) + (not request.question_is_sure)
    return ("played", "confirmed", "none")[doubts]


def read_all(language: str, texts: Iterable[str]) -> Iterator[tuple[Request, float]]:
    """Yield what each text is taken for, and the milliseconds that took."""
    pack = next((ROOT / "grids" / language).glob("classic*.csv"))
    words = [
        row["word"] for row in csv.DictReader(pack.read_text("utf-8").splitlines())
    ]
    cards = words[:: len(words) // 16][:16]
    scripts = list(load_scripts([language, "en"]).values())
    board = Board(Cards(cards, cards, scripts[0], load_referee(language)), cards[0])
    classifier = load_classifier(language)
    for text in texts:
        start = perf_counter()
        request = understand(text, scripts, board, classifier, to_host=True)
        yield request, 1000 * (perf_counter() - start)


def _row(title: str, language: str, questions: list[str], others: list[str]) -> Row:
    read = list(read_all(language, [*questions, *others]))
    asked = Counter(fate(request) for request, _ in read[: len(questions)])
    said = Counter(fate(request) for request, _ in read[len(questions) :])
    return (
        title,
        len(questions),
        100 * asked["played"] / len(questions),
        100 * (asked["played"] + asked["confirmed"]) / len(questions),
        len(others),
        100 * said["played"] / len(others),
        100 * said["confirmed"] / len(others),
        quantiles((took for _, took in read), n=20)[-1],
    )


def _cases(path: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def measure() -> Iterator[Row]:
    """Measure the held-out cases of each language."""
    for language in sorted(host_languages()):
        cases = _cases(ROOT / "tests" / "host" / "held_out" / f"{language}.jsonl")
        questions = [case["text"] for case in cases if case["kind"] == "question"]
        others = [case["text"] for case in cases if case["kind"] != "question"]
        yield _row(f"Held out, {language}", language, questions, others)


if __name__ == "__main__":
    people = [case for name in sys.argv[1:] for case in _cases(Path(name))]
    rows = list(measure())
    if people:
        questions = [case["question"] for case in people if "question" in case]
        remarks = [case["text"] for case in people if "text" in case]
        rows.append(_row("People's", "en", questions, remarks))
    print_table("host", HOST_COLUMNS, rows)
