"""Turns text into vectors that lie close together when their meanings do."""

from .encoder import DIMENSIONS, Encoder, Vectors, load_encoder, unit
from .words import split_words

__all__ = ["DIMENSIONS", "Encoder", "Vectors", "load_encoder", "split_words", "unit"]
