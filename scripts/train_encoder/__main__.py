"""Train the encoder: `python -m scripts.train_encoder`. See docs/pocket-robot.md.

English is distilled first. The other languages are then placed in its space.
"""

import argparse
from zlib import crc32

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize
from wordfreq import top_n_list, zipf_frequency

from custom_components.hey_robot.meaning import DIMENSIONS, Encoder
from custom_components.hey_robot.meaning.encoder import DATA, LEVELS

from . import texts
from .descriptions import descriptions
from .student import Student, association, imitation, train
from .teacher import ENGLISH, MULTILINGUAL, embed

# An article tells the teacher the language: "un cane" is a dog, and "cane" a stick.
_ARTICLES = {"de": "ein", "fr": "un", "es": "un", "nl": "een", "it": "un"}
# The English words through which the other languages are placed.
_BRIDGE_WORDS = 16_000
_SAME_WORD = 0.3
# The step that loses least when a bell curve is rounded to 16 levels.
_STEP = 0.335


def centered(vectors: Tensor) -> Tensor:
    """Take away what all the vectors have in common."""
    return normalize(vectors - vectors.mean(0))


def rarity(language: str, spellings: dict[str, str]) -> Tensor:
    """Return a first guess, from 0 to 1, at how much each word tells."""
    zipf = torch.tensor([zipf_frequency(word, language) for word in spellings.values()])
    return ((8 - zipf) / 5).clamp(0.1, 1)


def facts(language: str) -> list[tuple[str, str]]:
    """Pair each sentence of an encyclopedia with the name of its entry."""
    return [
        (text, names[0]) for names, some in texts.entries(language) for text in some
    ]


def train_english() -> None:
    """Distil the English teacher, and learn what definitions and facts are about."""
    spellings, described = texts.vocabulary("en"), list(descriptions())
    definitions = {text for text, word in described if word in spellings}
    # A fixed share of them, so that the teacher's earlier work stays of use.
    definitions = {text for text in definitions if crc32(text.encode()) % 5 < 3}
    sentences = texts.sentences("en") + sorted(definitions)
    words = centered(embed(ENGLISH, list(spellings.values())))
    targets = centered(embed(ENGLISH, sentences))
    axes = torch.linalg.svd(torch.vstack([words, targets]), full_matrices=False).Vh
    # A random turn spreads the variance evenly, which suits the rounding.
    turn = torch.linalg.qr(torch.randn(DIMENSIONS, DIMENSIONS)).Q
    shrink = axes[:DIMENSIONS].T @ turn
    student = Student(spellings, words @ shrink, rarity("en", spellings))
    losses = [
        imitation(student, sentences, targets @ shrink),
        association(student, described, 0.15),
        association(student, facts("en"), 0.2),
    ]
    save("en", list(spellings), train(student, losses, 800))


def train_other(language: str) -> None:
    """Start each word from the English ones that it resembles, and go on from there."""
    common = set(top_n_list("en", _BRIDGE_WORDS))
    bridge = {w: s.lower() for w, s in texts.vocabulary("en").items() if w in common}
    in_english = Encoder("en")
    english = normalize(torch.from_numpy(in_english.word_vectors(list(bridge))))
    theirs = centered(embed(MULTILINGUAL, list(bridge.values())))
    ridge = theirs.T @ theirs + torch.eye(theirs.shape[1])
    mapping = torch.linalg.solve(ridge, theirs.T @ english)
    spellings, sentences = texts.vocabulary(language), texts.sentences(language)
    phrases = [f"{_ARTICLES[language]} {word}" for word in spellings.values()]
    words = centered(embed(MULTILINGUAL, list(spellings.values())))
    words = normalize(words + 2 * centered(embed(MULTILINGUAL, phrases)))
    nearest = [(30 * some @ theirs.T).softmax(1) @ english for some in words.split(999)]
    start = centered(normalize(words @ mapping) + torch.vstack(nearest))
    # English knows more of a name or loanword, unless it is a false friend.
    own = normalize(torch.from_numpy(in_english.word_vectors(list(spellings))))
    shared = torch.tensor([word in in_english for word in spellings])
    shared &= (own * start).sum(1) > _SAME_WORD
    start = normalize(start + own * shared[:, None])
    student = Student(spellings, start, rarity(language, spellings))
    # Turning this language alone would take it out of the shared space.
    student.turn.requires_grad_(False)
    targets = centered(embed(MULTILINGUAL, sentences)) @ mapping
    losses = [
        imitation(student, sentences, targets),
        association(student, facts(language), 0.3),
    ]
    save(language, list(spellings), train(student, losses, 200))


def save(language: str, words: list[str], vectors: Tensor) -> None:
    """Write the vectors in the order of the alphabet, at half a byte a coordinate."""
    order = sorted(range(len(words)), key=words.__getitem__)
    exact = (vectors[order] / vectors.norm(dim=1).median()).numpy()
    scales = _STEP * np.sqrt((exact**2).mean(axis=1))
    levels = np.floor(exact / scales[:, None] + LEVELS / 2).clip(0, LEVELS - 1)
    first, second = np.hsplit(levels.astype(np.uint8), 2)
    np.savez_compressed(
        DATA / f"{language}.npz",
        words=np.frombuffer(" ".join(sorted(words)).encode(), np.uint8),
        levels=first * LEVELS + second,
        scales=scales,
    )


def main() -> None:
    """Train the languages that are named, or all. New English calls for all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=["en", *_ARTICLES])
    for language in parser.parse_args().languages:
        torch.manual_seed(0)
        train_english() if language == "en" else train_other(language)


if __name__ == "__main__":
    main()
