"""A small network over an utterance's words, shape and meaning."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..meaning import Vectors, load_encoder
from .features import features_of

DATA = Path(__file__).parent / "data"


def hashed(features: Iterable[str]) -> NDArray[np.uint32]:
    """Return the numbers that features are stored under."""
    return np.array([crc32(feature.encode()) for feature in features], np.uint32)


class Classifier:
    """One language's network, made by scripts/train_utterances.py. Thread-safe."""

    def __init__(self, language: str) -> None:
        self._language = language
        with np.load(DATA / f"{language}.npz") as data:
            self._kinds: list[str] = data["kinds"].tolist()
            self._common = frozenset(data["common"].tolist())
            self._features: NDArray[np.uint32] = data["features"]
            self._by_feature: NDArray[np.int8] = data["by_feature"]
            self._scale = float(data["scale"])
            self._by_meaning: Vectors = data["by_meaning"]
            self._bias: Vectors = data["bias"]
            self._by_unit: Vectors = data["by_unit"]

    def classify(self, text: str) -> dict[str, float]:
        """Return each kind of utterance with its probability. This may block."""
        numbers = hashed(features_of(text, self._common))
        rows = np.searchsorted(self._features, numbers).clip(
            max=len(self._features) - 1
        )
        known = rows[self._features[rows] == numbers]
        meaning = load_encoder(self._language).encode([text])[0]
        hidden = self._by_feature[known].sum(axis=0) * self._scale
        hidden = np.maximum(hidden + meaning @ self._by_meaning + self._bias, 0)
        scores = hidden @ self._by_unit
        odds = np.exp(scores - scores.max())
        return dict(zip(self._kinds, (odds / odds.sum()).tolist(), strict=True))


@lru_cache(maxsize=1)
def load_classifier(language: str) -> Classifier | None:
    """Read a language's network, if it has one. This blocks."""
    known = {path.stem for path in DATA.glob("*.npz")}
    return Classifier(language) if language in known else None
