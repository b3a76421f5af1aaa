"""Turns a pack's bytes into lines that are short enough for any pattern.

One regular expression or string method holds the interpreter for as long as it runs,
even in another thread, so nothing slow is ever given the whole file.
"""

from collections.abc import Iterator
import io
import re
from time import sleep
from typing import NamedTuple

import chardet

from ..game import RefusedError

MAX_PACK_BYTES = 1_000_000

# What editors and spreadsheets write in Europe and the Americas.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "mac-roman"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254"),
)
_LONGEST_LINE = 2000
# About a millisecond's work for whoever reads the lines.
_LINES_AT_A_STRETCH = 100
_CHARACTERS_AT_A_STRETCH = 500
_DOCUMENT = re.compile(r"\{\\rtf|%PDF|<[!?]|<html")
# Quizlet can export all on one line: "otter,a mammal;ship,a vessel;".
_SEMICOLONS_END_ROWS = re.compile(r"(?:[^\r\n\t,;]++[\t,][^\r\n;]++;){8}")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_INVISIBLE = re.compile(
    r"[\x1a\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# A word stays together with the points that follow it.
_UP_TO_LAST_WORD = re.compile(r".*[\t;|,](?! ?\d? ?(?:[\t;|,]|$))")


class FileLine(NamedTuple):
    """A line of the file. A very long one comes in pieces."""

    number: int
    text: str
    continued: bool
    # The end of this piece, which is cut short and begins the next one too.
    repeated: str


def decode(data: bytes) -> str:
    """Return a file's text."""
    if len(data) > MAX_PACK_BYTES:
        raise RefusedError("pack_too_large")
    found = chardet.detect(data, max_bytes=MAX_PACK_BYTES, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise RefusedError("pack_not_text")
    return data.decode(found["encoding"], errors="replace")


def visible(text: str) -> str:
    """Remove the characters that nobody can see, and so nobody could type."""
    return _INVISIBLE.sub("", text)


def split_lines(text: str) -> Iterator[FileLine]:
    """Yield the lines without their invisible characters, whatever ends them."""
    if _DOCUMENT.match(text):
        raise RefusedError("pack_not_text")
    if _SEMICOLONS_END_ROWS.match(text, endpos=_LONGEST_LINE):
        text = text.replace(";", "\n")
    source = io.StringIO(text, newline=None)
    number, rest, continued = 1, "", False
    while piece := rest + source.readline(_LONGEST_LINE - len(rest)):
        if _NOT_TEXT.search(piece):
            raise RefusedError("pack_not_text")
        if not number % _LINES_AT_A_STRETCH or len(piece) > _CHARACTERS_AT_A_STRETCH:
            # Or each turn of the event loop would wait 5 ms for the interpreter.
            sleep(0)
        rest = ""
        unfinished = len(piece) == _LONGEST_LINE and not piece.endswith("\n")
        if unfinished and (cells := _UP_TO_LAST_WORD.match(piece)):
            rest = piece[cells.end() :]
        # Word processors have line breaks of their own.
        for index, line in enumerate(visible(piece).splitlines() or [""]):
            number += bool(index)
            yield FileLine(number, line, continued and not index, rest)
        number += not unfinished
        continued = unfinished
