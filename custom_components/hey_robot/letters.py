"""Compare words regardless of letter case and accents."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def without_accents(text: str) -> str:
    """Return the text in lower case, as someone with no accent keys would type it."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))
