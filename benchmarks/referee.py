"""Measure the referee's mistakes and cost beside the best judge that libraries offer.

Run `python -m benchmarks.referee` on Linux. Each case file in tests/referee/cases is
reported separately. See referee_baseline.py for what the baseline needs.
"""

import argparse
from collections.abc import Iterator
import json
import os
from pathlib import Path
import subprocess
import sys
import time
from typing import Any

from custom_components.hey_robot.referee import load_referee
from custom_components.hey_robot.speakable import spoken_text

from .referee_baseline import Judge, load_baseline, staged_wordnet

type Row = tuple[str, float, float | None, str]
type Case = dict[str, Any]

_ROOT = Path(__file__).parents[1]
_CASES = _ROOT / "tests" / "referee" / "cases"
_RUNS = 3
_COSTS = {
    "Clean and judge an answer, first pass": "µs",
    "Clean and judge an answer, second pass": "µs",
    "Load time": "ms",
    "Added memory": "MB",
}


def measure() -> list[Row]:
    """Return rows of (what, ours, baseline, unit)."""
    with staged_wordnet() as environment:
        ours, theirs = (_best_of_runs(name, environment) for name in _JUDGES)
    rows: list[Row] = [
        (f"Capture errors, {name}", errors, theirs["errors"][name], "%")
        for name, errors in ours["errors"].items()
    ]
    rows += _other_rows()
    rows += [(what, ours[what], theirs[what], unit) for what, unit in _COSTS.items()]
    return rows


def _load_ours(language: str = "en") -> Judge:
    referee = load_referee(language)
    return lambda word, answer: referee.judge(word, spoken_text(answer)).captured


_JUDGES = {"ours": _load_ours, "baseline": load_baseline}


def _case_sets(key: str) -> dict[tuple[str, str], list[Case]]:
    """Return the cases that have a key, by their language and the name of their set."""
    sets: dict[tuple[str, str], list[Case]] = {}
    for path in sorted(_CASES.glob("*.jsonl")):
        for case in map(json.loads, path.read_text("utf-8").splitlines()):
            if key in case:
                language = case.get("language", "en")
                sets.setdefault((language, path.stem), []).append(case)
    return sets


def _share(outcomes: list[bool]) -> float:
    return 100 * sum(outcomes) / max(1, len(outcomes))


def _errors(judge: Judge, cases: list[Case]) -> float:
    return _share([judge(c["word"], c["answer"]) != c["captured"] for c in cases])


def _other_rows() -> Iterator[Row]:
    """Yield the figures that have no baseline: other languages, and fouls."""
    for (language, name), cases in _case_sets("answer").items():
        if language != "en":
            what = f"Capture errors, {name}, {language} ({len(cases)} cases)"
            yield what, _errors(_load_ours(language), cases), None, "%"
    for (language, name), cases in _case_sets("question").items():
        check = load_referee(language).check
        for title, is_foul in (("Fouls caught", True), ("Legal ones flagged", False)):
            flagged = [
                check(case["word"], case["question"]) is not None
                for case in cases
                if bool(case.get("foul")) is is_foul
            ]
            if flagged:
                what = f"{title}, {name}, {language} ({len(flagged)} cases)"
                yield what, _share(flagged), None, "%"


def _missed_forms(path: Path) -> Iterator[Row]:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    for language in sorted({case["language"] for case in cases}):
        own = [c | {"captured": True} for c in cases if c["language"] == language]
        what = f"Missed forms, {language} ({len(own)} cases)"
        yield what, _errors(_load_ours(language), own), None, "%"


def _best_of_runs(judge: str, environment: dict[str, str]) -> dict[str, Any]:
    command = [sys.executable, "-m", "benchmarks.referee", "--probe", judge]
    runs = [
        json.loads(subprocess.check_output(command, cwd=_ROOT, env=environment))
        for _ in range(_RUNS)
    ]
    return {**runs[0], **{what: min(run[what] for run in runs) for what in _COSTS}}


def _resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _probe(name: str) -> dict[str, Any]:
    """Measure one judge on the English cases, in processor time and a fresh process."""
    sets = {
        f"{stem} ({len(cases)} cases)": cases
        for (language, stem), cases in _case_sets("answer").items()
        if language == "en"
    }
    count = sum(map(len, sets.values()))
    memory, start = _resident_megabytes(), time.process_time()
    judge = _JUDGES[name]()
    judge("ship", "Nothing here matches.")  # The libraries load lazily.
    load = (time.process_time() - start) * 1e3
    passes = []
    for _ in range(2):
        start = time.process_time()
        errors = {label: _errors(judge, cases) for label, cases in sets.items()}
        passes.append((time.process_time() - start) * 1e6 / count)
    costs = (*passes, load, _resident_megabytes() - memory)
    return {"errors": errors, **dict(zip(_COSTS, costs, strict=True))}


def main() -> None:
    """Print the figures as a Markdown table."""
    parser = argparse.ArgumentParser(description="Measure the referee.")
    parser.add_argument("--probe", choices=_JUDGES, help=argparse.SUPPRESS)
    parser.add_argument(
        "--forms",
        type=Path,
        help="JSON lines of language, word and answer, all captures",
    )
    arguments = parser.parse_args()
    if arguments.probe:
        print(json.dumps(_probe(arguments.probe)))
        return
    rows = _missed_forms(arguments.forms) if arguments.forms else measure()
    print("| What | Ours | Baseline | Unit |\n|---|---|---|---|")
    for what, ours, baseline, unit in rows:
        theirs = "" if baseline is None else f"{baseline:.1f}"
        print(f"| {what} | {ours:.1f} | {theirs} | {unit} |")


if __name__ == "__main__":
    main()
