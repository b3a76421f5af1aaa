"""Teach the Pocket Robot to weigh evidence: `python -m scripts.train_ranking`.

It learns from the tuning questions in tests/pocket/cases/ and from WordNet's
definitions of things that are on no card. Run it after a change to the encoder or to
the evidence.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from benchmarks.pocket import read_cases
from custom_components.hey_robot.meaning import Vectors
from custom_components.hey_robot.pocket import POCKET_LANGUAGES, load_pocket_robot
from custom_components.hey_robot.pocket.ranking import WEIGHTS
from custom_components.hey_robot.pocket.wording import Wording
from scripts.train_encoder.descriptions import descriptions

# A question's possible answers: the evidence for each, which are right, and whether
# the question is from WordNet.
type Lesson = tuple[Vectors, NDArray[np.bool_], bool]

_HIDDEN = 48
_STEPS = 1500
_BATCH = 32
_RATE = 0.01
_DECAY = 0.02


def questions(language: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each word and question to learn from, and whether it is from WordNet."""
    for case in read_cases(language, "tuning*"):
        yield case.word, case.question, False
    if language == "en":
        firsts = {word: text for text, word in [*descriptions(spare=True)][::-1]}
        for word in sorted(firsts)[::2]:
            yield word, f"What is {firsts[word].partition(';')[0]}?", True


def lessons(language: str) -> Iterator[Lesson]:
    """Yield a lesson for each question whose answer the search finds."""
    robot, wording = load_pocket_robot(language), Wording(language)
    vocabulary = robot.encyclopedia.vocabulary
    for word, question, from_wordnet in questions(language):
        if findings := robot.trivia.find(robot.hear(question)):
            right = np.isin(
                findings.stems, vocabulary.stem_numbers(wording.plain(word).split())
            )
            if right.any():
                yield findings.evidence, right, from_wordnet


def fit(taught: list[Lesson]) -> dict[str, Vectors]:
    """Make the right answers likely, by gradient descent with Adam."""
    rows = np.vstack([evidence for evidence, _, _ in taught])
    middle, spread = rows.mean(axis=0), rows.std(axis=0)
    random = np.random.default_rng(0)
    inner = random.normal(0, 0.1, (len(middle), _HIDDEN)).astype(np.float32)
    bias, outer = np.zeros(_HIDDEN, np.float32), inner[0].copy()
    # WordNet's words are rarer than cards. These weights absorb that, and are dropped.
    quirks = np.zeros_like(middle)
    weights = (inner, bias, outer, quirks)
    drifts, swings = ([np.zeros_like(w) for w in weights] for _ in range(2))
    for step in range(_STEPS):
        slopes = [_DECAY * _BATCH * w for w in weights]
        for number in random.choice(len(taught), _BATCH):
            evidence, right, from_wordnet = taught[number]
            scaled = (evidence - middle) / spread
            hidden = np.tanh(scaled @ inner + bias)
            scores = hidden @ outer + from_wordnet * scaled @ quirks
            odds = np.exp(scores - scores.max()) + 1e-20
            error = odds / odds.sum() - odds * right / odds[right].sum()
            back = np.outer(error, outer) * (1 - hidden**2)
            slopes[0] += scaled.T @ back
            slopes[1] += back.sum(axis=0)
            slopes[2] += error @ hidden
            slopes[3] += from_wordnet * error @ scaled
        for w, slope, drift, swing in zip(weights, slopes, drifts, swings, strict=True):
            drift[:] += 0.1 * (slope - drift)
            swing[:] += 0.01 * (slope**2 - swing)
            w[:] -= _RATE * (1 - step / _STEPS) * drift / (np.sqrt(swing) + 1e-8)
    inner /= spread[:, None]
    return {"inner": inner, "bias": bias - middle @ inner, "outer": outer}


def main() -> None:
    """Write the weights."""
    taught = [lesson for language in POCKET_LANGUAGES for lesson in lessons(language)]
    np.savez(WEIGHTS, **fit(taught))


if __name__ == "__main__":
    main()
