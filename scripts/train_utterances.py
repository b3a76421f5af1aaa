"""Train the host's classifiers: python -m scripts.train_utterances.

The examples are those in wordlists/utterances, with more questions from the hints, the
Pocket Robot's tuning cases and its encyclopedia. It takes about a minute.
"""

from collections import Counter
from collections.abc import Iterator
import csv
from dataclasses import dataclass
from hashlib import sha256
from itertools import batched
import json
from pathlib import Path
from random import Random
import re
from typing import Self

import numpy as np
from numpy.typing import NDArray

from custom_components.hey_robot import meaning
from custom_components.hey_robot.utterances import CARD, features
from custom_components.hey_robot.utterances.classifier import DATA, hashed
from custom_components.hey_robot.utterances.features import features_of, words_of

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "wordlists" / "utterances"
KNOWLEDGE = ROOT / "custom_components" / "hey_robot" / "pocket" / "knowledge"

COMMON_WORDS = 130
FEATURES = 13000
UNITS = 32
EPOCHS = 12
BATCH = 32
RATE = 0.04
DROPOUT = 0.4
# The encoder's vector counts for about as much as the words and the shape together.
MEANING_WEIGHT = 6
# Coarse weights pack well, and their errors cancel in a sum of a hundred.
LEVELS_A_DEVIATION = 2
DRAWN = 700
REMARKS = {"talk", "yes", "no", "cancel", "repeat", "house"}

# What parts a thing's name from its description, and how to ask about the latter.
IS_A = {
    "en": (" is (?=an? |the )", "What is"),
    "de": (" ist (?=eine? |d(?:er|ie|as) )", "Was ist"),
    "fr": (" est (?=une? |l[ea] )", "C'est quoi"),
    "es": (" es (?=una? |el |la )", "Qué es"),
    "nl": (" is (?=een |de |het )", "Wat is"),
    "it": (" è (?=un[ao' ]|il |l[ao] )", "Che cos'è"),
}

type Example = tuple[str, str]


def fingerprint(language: str) -> str:
    """Return what changes whenever a classifier has to be trained again."""
    encoder = Path(meaning.__file__).parent / "data" / f"{language}.npz"
    sources = (EXAMPLES / f"{language}.txt", encoder, Path(features.__file__))
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def written_examples(language: str) -> Iterator[Example]:
    """Yield each line of the language's examples, with its kind."""
    kind = ""
    for line in (EXAMPLES / f"{language}.txt").read_text("utf-8").splitlines():
        if heading := re.fullmatch(r"\[(\w+)\]", line):
            kind = heading[1]
        elif line and not line.startswith("#"):
            yield line.replace("{card}", CARD), kind


def asked_questions(language: str) -> list[str]:
    """Return the hints and the tuning questions."""
    found = set()
    for path in (ROOT / "grids" / language).glob("*.csv"):
        rows = csv.DictReader(path.read_text("utf-8").splitlines())
        found.update(row["hint"] for row in rows if row.get("hint"))
    for path in (ROOT / "tests" / "pocket" / "cases" / language).glob("*tuning*.jsonl"):
        found.update(
            json.loads(line)["question"]
            for line in path.read_text("utf-8").splitlines()
        )
    return sorted(found)


def derived_questions(language: str, random: Random) -> Iterator[str]:
    """Yield bare descriptions, facts less their last word, and halves of sayings."""
    sentences, sayings = [], []
    for path in sorted((KNOWLEDGE / language).glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            names, *facts = line.split(" | ")
            if facts and path.name.startswith("sayings"):
                sayings.append(names.split("; ")[0].split())
            else:
                sentences += facts
    is_a, what_is = IS_A[language]
    parted = [
        parts for s in sentences if len(parts := re.split(is_a, s, maxsplit=1)) == 2
    ]
    for name, description in random.sample(parted, min(DRAWN, len(parted))):
        words = description.rstrip(".").split()
        bare = " ".join(words[random.randint(0, 1) :])
        yield random.choice(
            (bare, bare, f"{what_is} {' '.join(words)}?", f"{what_is} {name}?")
        )
    for sentence in random.sample(sentences, DRAWN // 3):
        yield sentence.rpartition(" ")[0]
    for words in sayings:
        if len(words) > 3:
            yield " ".join(
                words[: random.randint(max(3, len(words) // 2), len(words) - 1)]
            )


def examples(language: str, random: Random) -> tuple[list[Example], set[str]]:
    """Return the examples to train on, and the language's common words."""
    written = list(written_examples(language))
    counts = Counter(word for text, _ in written for word in set(words_of(text)))
    common = {
        word
        for word, _ in sorted(counts.items(), key=lambda c: (-c[1], c[0]))[
            :COMMON_WORDS
        ]
    }
    asked = asked_questions(language)
    asked = random.sample(asked, min(2 * DRAWN, len(asked)))
    found = 2 * written + [
        (q, "question") for q in (*asked, *derived_questions(language, random))
    ]

    for text, kind in (*written, *((question, "question") for question in asked)):
        words = text.rstrip("?.!").split()
        rare = [at for at, word in enumerate(words) if not {*words_of(word)} <= common]
        if (
            kind in ("question", "talk")
            and rare
            and len(words) > 2
            and random.random() < 0.3
        ):
            # Any word may happen to be on the board.
            at = random.choice(rare)
            found.append((" ".join([*words[:at], CARD, *words[at + 1 :]]), kind))
        if (
            kind == "question"
            and text.endswith("?")
            and rare
            and 1 < rare[0] < 5
            and random.random() < 0.15
        ):
            found.append(
                (" ".join(words[: rare[0]]) + random.choice(("", "...")), "unfinished")
            )
    return [*found, *varied_remarks(written, asked, common, random)], common


def varied_remarks(
    written: list[Example], asked: list[str], common: set[str], random: Random
) -> Iterator[Example]:
    """Yield remarks with a rare word in them, and remarks that run on into another.

    Questions have the wider vocabulary, so any rare word would otherwise make one.
    """
    remarks = [(text, kind) for text, kind in written if kind in REMARKS]
    vocabulary = sorted({word for text in asked for word in words_of(text)} - common)
    # Questions to other people are the hardest kind, and few beside those to the robot.
    yield from 2 * [(text, kind) for text, kind in remarks if text.endswith("?")]
    for text, kind in remarks:
        words = text.split()
        rare = [at for at, word in enumerate(words) if not {*words_of(word)} <= common]
        if rare and len(words) - len(rare) > 1 and not text.endswith("?"):
            words[random.choice(rare)] = random.choice(vocabulary)
            yield " ".join(words), kind
        if random.random() < 0.3:
            yield f"{text} {random.choice(remarks)[0]}", "talk"


class Network:
    """One hidden layer, trained by Adagrad with features dropped at random."""

    def __init__(self, feature_count: int, kind_count: int) -> None:
        self._random = np.random.default_rng(0)
        shapes = (
            (feature_count, UNITS),
            (meaning.DIMENSIONS, UNITS),
            (1, UNITS),
            (UNITS, kind_count),
        )
        self.weights = [
            self._random.normal(0, 0.02, shape).astype(np.float32) for shape in shapes
        ]
        self._squares = [np.full_like(each, 1e-3) for each in self.weights]

    def learn(
        self,
        rows: list[NDArray[np.intp]],
        meanings: meaning.Vectors,
        kinds: NDArray[np.intp],
    ) -> None:
        """Take one step on a batch of examples."""
        by_feature, by_meaning, bias, by_unit = self.weights
        kept = [each[self._random.random(len(each)) > DROPOUT] for each in rows]
        used = np.unique(np.concatenate(kept))
        present = np.zeros((len(rows), len(used)), np.float32)
        for at, each in enumerate(kept):
            present[at, np.searchsorted(used, each)] = 1 / (1 - DROPOUT)
        hidden = np.maximum(
            present @ by_feature[used] + meanings @ by_meaning + bias, 0
        )
        scores = hidden @ by_unit
        error = np.exp(scores - scores.max(axis=1, keepdims=True))
        error /= error.sum(axis=1, keepdims=True)
        error[np.arange(len(rows)), kinds] -= 1
        back = (error @ by_unit.T) * (hidden > 0)
        gradients = (
            present.T @ back,
            meanings.T @ back,
            back.sum(axis=0),
            hidden.T @ error,
        )
        for layer, gradient in enumerate(gradients):
            part = slice(None) if layer else used
            self._squares[layer][part] += gradient**2
            self.weights[layer][part] -= (
                RATE * gradient / np.sqrt(self._squares[layer][part] + 1)
            )


@dataclass(frozen=True)
class Corpus:
    """One language's examples, as the network takes them."""

    common: set[str]
    features: NDArray[np.uint32]
    rows: list[NDArray[np.intp]]
    meanings: meaning.Vectors
    kinds: list[str]

    @classmethod
    def of(cls, language: str) -> Self:
        """Read and encode the examples, keeping the commonest features."""
        random = Random(language)
        found, common = examples(language, random)
        # Much speech-to-text writes no punctuation.
        texts = [
            text.rstrip("?!.… ") if random.random() < 0.4 else text for text, _ in found
        ]
        numbers = [np.unique(hashed(features_of(text, common))) for text in texts]
        seen, counts = np.unique(np.concatenate(numbers), return_counts=True)
        kept = np.zeros(len(seen), bool)
        kept[np.argsort(-counts, kind="stable")[:FEATURES]] = True
        rows = [
            np.searchsorted(seen[kept], each[kept[np.searchsorted(seen, each)]])
            for each in numbers
        ]
        meanings = meaning.load_encoder(language).encode(texts) * MEANING_WEIGHT
        return cls(common, seen[kept], rows, meanings, [kind for _, kind in found])


def main() -> None:
    """Train one network on all languages, and save each language's share of it.

    Their meanings lie in one space, so each language learns from the others' examples.
    """
    corpora = {language: Corpus.of(language) for language in IS_A}
    rows = [
        row + at * FEATURES
        for at, corpus in enumerate(corpora.values())
        for row in corpus.rows
    ]
    meanings = np.vstack([corpus.meanings for corpus in corpora.values()])
    kinds, labels = np.unique(
        [kind for c in corpora.values() for kind in c.kinds], return_inverse=True
    )

    network, order = (
        Network(len(corpora) * FEATURES, len(kinds)),
        list(range(len(rows))),
    )
    random = Random(0)
    for _ in range(EPOCHS):
        random.shuffle(order)
        for batch in map(list, batched(order, BATCH, strict=False)):
            network.learn([rows[at] for at in batch], meanings[batch], labels[batch])

    by_feature, by_meaning, bias, by_unit = network.weights
    scale = by_feature.std() / LEVELS_A_DEVIATION
    levels = np.round(by_feature / scale).clip(-127, 127).astype(np.int8)
    for at, (language, corpus) in enumerate(corpora.items()):
        np.savez_compressed(
            DATA / f"{language}.npz",
            fingerprint=fingerprint(language),
            kinds=kinds,
            common=sorted(corpus.common),
            features=corpus.features,
            by_feature=levels[at * FEATURES :][: len(corpus.features)],
            scale=scale,
            by_meaning=(by_meaning * MEANING_WEIGHT).astype(np.float16),
            bias=bias[0],
            by_unit=by_unit,
        )


if __name__ == "__main__":
    main()
