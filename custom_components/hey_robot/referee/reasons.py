"""Put the reason for a ruling into words, in any of the game's languages."""

from collections.abc import Mapping

from .language import LANGUAGES, read_settings

# Read once on import, which Home Assistant does off the event loop.
_SENTENCES = {code: read_settings(code, "reasons") for code in LANGUAGES}


def reason_text(key: str, placeholders: Mapping[str, str], language: str | None) -> str:
    """Word a reason, in English if the language has no data. Reads no file."""
    sentences = _SENTENCES.get(language or "", _SENTENCES["en"])
    template: str = sentences[key]
    if key.startswith("foul_") and "said" in placeholders:
        template = f"{sentences['quotation']} {template}"
    return template.format_map(placeholders)
