"""The comments that say how a pack is to be read, such as "# language: de"."""

from dataclasses import dataclass, field
import re

from ..game import RefusedError
from .layout import ALL_COLUMNS
from .lines import split_lines

_SETTING = re.compile(
    r'[\s,;"]*+#\s*+(language|column|(?:guid|notetype|deck|tags) column)'
    r'\s*+[:=]([^,;"]*)',
    re.IGNORECASE,
)
_LANGUAGE_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z\d]++){0,3}")
_COLUMN_NUMBER = re.compile(r"[1-9][0-9]?")
_MOST_SETTINGS = 100
_ALL = "all"
_AT_THE_END = re.compile(r"\n+# (?:language|column): \w+\s*\Z")
_LONGEST_ENDING = 100


@dataclass(slots=True)
class PackSettings:
    """What a pack says of itself."""

    language: str | None = None
    column: int | None = None
    # Anki's exports name the columns that hold its own bookkeeping.
    ruled_out: set[int] = field(default_factory=set)
    # The lines that could not be understood.
    mistakes: dict[int, RefusedError] = field(default_factory=dict)


def is_setting(line: str) -> bool:
    """Return whether a comment is one of these."""
    return bool(_SETTING.match(line))


def read_settings(text: str) -> PackSettings:
    """Find the settings on any line. The first language counts, and the last column."""
    settings, seen = PackSettings(), 0
    for line in split_lines(text):
        if "#" not in line.text or not (named := _SETTING.match(line.text)):
            continue
        if (seen := seen + 1) > _MOST_SETTINGS:
            break
        name, value = named[1].lower(), named[2].strip().lower()
        number = int(value) if _COLUMN_NUMBER.fullmatch(value) else None
        if name == "language":
            if code := _LANGUAGE_CODE.fullmatch(value):
                settings.language = settings.language or code[1]
            else:
                settings.mistakes[line.number] = RefusedError("pack_bad_language")
        elif name != "column":
            settings.ruled_out.add(number or 0)
        elif number or value == _ALL:
            settings.column = number or ALL_COLUMNS
        else:
            settings.mistakes[line.number] = RefusedError("pack_bad_column")
    return settings


def with_settings(text: str, language: str | None, column: int | None) -> str:
    """Add settings at the end, so that each line keeps its number."""
    text = text.rstrip("\r\n") + "\n"
    if column is not None:
        text += f"# column: {column or _ALL}\n"
    return text + (f"# language: {language}\n" if language else "")


def without_settings(text: str) -> str:
    """Remove what `with_settings` added."""
    body, ending = text[:-_LONGEST_ENDING], text[-_LONGEST_ENDING:]
    return body + _AT_THE_END.sub("\n", _AT_THE_END.sub("\n", ending))
