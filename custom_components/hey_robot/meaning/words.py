"""Splits text into words."""

import re

from ..letters import without_accents

# "What's" and "auto's" are one word each, and "l'eau" is two.
_INNER_APOSTROPHE = re.compile(r"['’`](?=(?:[sdmt]|re|ve|ll)\b(?!['’`]))")
_WORD = re.compile(r"[0-9]+(?:\.[0-9]+)?|[a-z]+")


def split_words(text: str) -> list[str]:
    """Return the words as they are spoken: no case, accents or punctuation."""
    plain = without_accents(text).replace("œ", "oe")
    return _WORD.findall(_INNER_APOSTROPHE.sub("", plain))
