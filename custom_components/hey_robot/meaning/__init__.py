"""Turns text into vectors that lie close together when their meanings do."""

from .encoder import DIMENSIONS, Encoder, Vectors, load_encoder, unit
from .memory import joined, mapped
from .words import split_words

__all__ = [
    "DIMENSIONS",
    "Encoder",
    "Vectors",
    "joined",
    "load_encoder",
    "mapped",
    "split_words",
    "unit",
]
