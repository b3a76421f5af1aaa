"""The quick sums over every passage."""

import numpy as np

from custom_components.hey_robot.pocket.totals import Totals


def test_each_different_word_of_a_passage_counts_once():
    random = np.random.default_rng(0)
    passages = [random.integers(20, size=n) for n in random.integers(1, 30, 200)]
    figures = random.random(20, np.float32)
    starts = np.cumsum([0, *map(len, passages)])
    totals = Totals(np.concatenate(passages), starts).of(figures)
    assert np.allclose(totals, [figures[np.unique(words)].sum() for words in passages])
