"""The words and the shape of an utterance, as the classifier sees them."""

from collections.abc import Container, Iterator
from itertools import pairwise
import re

from ..letters import without_accents

# Stands in for a card's name, so that any card reads the same.
CARD = "_card_"

_WORD = re.compile(r"\w+")
_NUMBER = re.compile(r"\d+")
_PIECE = 4
_LONGEST = 14


def words_of(text: str) -> list[str]:
    """Return the words, without what speech-to-text is careless about."""
    return _WORD.findall(_NUMBER.sub("0", without_accents(text)))


def features_of(text: str, common: Container[str]) -> set[str]:
    """Return the features. In a shape, every word that is not `common` looks alike."""
    words = words_of(text)
    shape = [word if word in common else "*" for word in words]
    found = {
        f"length {min(len(words), _LONGEST)}",
        f"uncommon {min(shape.count('*'), 5)}",
        f"repeats {len(set(words)) * 2 <= len(words)}",
        f"mark {_final_mark(text)}",
        f"opening {' '.join(shape[:3])}",
        *(f"word {word}" for word in words),
        *(f"piece {piece}" for word in words for piece in _pieces(word)),
    }
    for row in (words, shape):
        padded = ["^", *row, "$"]
        found.update(f"pair {a} {b}" for a, b in pairwise(padded))
        found.update(f"three {' '.join(padded[at : at + 3])}" for at in range(len(row)))
    return found


def _pieces(word: str) -> Iterator[str]:
    padded = f"^{word}$"
    return (padded[at : at + _PIECE] for at in range(len(padded) - _PIECE + 1))


def _final_mark(text: str) -> str:
    text = text.rstrip()
    if text.endswith(("...", "…", "-", "—", ",")):
        return "…"
    return text[-1:] if text.endswith(("?", "!")) else ""
