"""Fits one vector to each word, so that their sums behave like a teacher's vectors."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding_bag, normalize

from custom_components.hey_robot.meaning import split_words

type Bag = list[int]

_BATCH = 512
_SHARPNESS = 20
_OWN_RATE = 3e-3


class Student(nn.Module):
    """Word vectors. What all words share lets rare ones learn from common ones."""

    def __init__(self, words: Iterable[str], start: Tensor, rarity: Tensor) -> None:
        super().__init__()
        self.rows = {word: row for row, word in enumerate(words)}
        self.start, self.rarity = normalize(start), rarity[:, None]
        size = start.shape[1]
        self.turn = nn.Parameter(torch.eye(size))
        self.weigh = nn.Sequential(nn.Linear(size + 1, 32), nn.Tanh(), nn.Linear(32, 1))
        self.own = nn.Embedding.from_pretrained(
            torch.zeros_like(start), freeze=False, sparse=True
        )

    def bag(self, text: str) -> Bag:
        """Return the rows of a text's words."""
        return [self.rows[word] for word in split_words(text) if word in self.rows]

    def vectors(self, rows: Tensor) -> Tensor:
        """Return words' vectors."""
        start, rarity = self.start[rows], self.rarity[rows]
        weights = rarity * self.weigh(torch.hstack([start, rarity])).exp()
        return weights * (start @ self.turn + self.own(rows))

    def forward(self, bags: Sequence[Bag]) -> Tensor:
        """Return texts' unit vectors."""
        rows, places = torch.tensor([row for bag in bags for row in bag]).unique(
            return_inverse=True
        )
        starts = torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)
        return normalize(embedding_bag(places, self.vectors(rows), starts, mode="sum"))


def imitation(
    student: Student, texts: Sequence[str], targets: Tensor
) -> Callable[[Random], Tensor]:
    """Return a loss for straying from the teacher, alone and in what lies near what."""
    bags = list(map(student.bag, texts))
    usable = [at for at, bag in enumerate(bags) if bag]

    def loss(random: Random) -> Tensor:
        batch = random.sample(usable, 4 * _BATCH)
        ours, theirs = student([bags[at] for at in batch]), normalize(targets[batch])
        our_view, their_view = (
            _SHARPNESS * some @ others.T
            for some, others in (ours.chunk(2), theirs.chunk(2))
        )
        distance = 1 - (ours * theirs).sum(1).mean()
        return 2 * distance + cross_entropy(our_view, their_view.softmax(1))

    return loss


def association(
    student: Student, pairs: Iterable[tuple[str, str]], weight: float
) -> Callable[[Random], Tensor]:
    """Return a loss for not finding a name from a text that describes it."""
    bags = [
        (description, name)
        for text, called in pairs
        if len(name := student.bag(called)) == len(split_words(called))
        and (description := [row for row in student.bag(text) if row not in name])
    ]

    def loss(random: Random) -> Tensor:
        texts, names = zip(*random.sample(bags, _BATCH), strict=True)
        likeness = _SHARPNESS * student(texts) @ student(names).T
        return weight * cross_entropy(likeness, torch.arange(_BATCH))

    return loss


def train(
    student: Student, losses: Sequence[Callable[[Random], Tensor]], steps: int
) -> Tensor:
    """Return every word's trained vector."""
    shared = [student.turn, *student.weigh.parameters()]
    optimizers = [
        torch.optim.Adam(shared, 2e-3),
        torch.optim.SparseAdam(student.own.parameters(), _OWN_RATE),
    ]
    schedules = [torch.optim.lr_scheduler.LinearLR(o, 1, 0, steps) for o in optimizers]
    random = Random(0)
    for _ in range(steps):
        student.zero_grad()
        sum(loss(random) for loss in losses).backward()
        for stepper in (*optimizers, *schedules):
            stepper.step()
    with torch.no_grad():
        return student.vectors(torch.arange(len(student.rows)))
