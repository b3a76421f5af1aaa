"""Weighs the evidence for each possible answer, as scripts/train_ranking.py taught."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..meaning import Vectors
from .files import FOLDER
from .vocabulary import product

WEIGHTS = FOLDER / "generated/ranking.npz"


@dataclass(frozen=True, slots=True)
class Ranking:
    """A network with one hidden layer, the same for every language."""

    inner: Vectors
    bias: Vectors
    outer: Vectors

    @classmethod
    def load(cls) -> Self:
        """Read the trained weights."""
        with np.load(WEIGHTS) as weights:
            return cls(**weights)

    def chances(self, evidence: Vectors) -> Vectors:
        """Return the chance that each row's word is the one that is asked for."""
        scores = np.tanh(product(evidence, self.inner) + self.bias) @ self.outer
        odds = np.exp(scores - scores.max())
        return np.asarray(odds / odds.sum())
