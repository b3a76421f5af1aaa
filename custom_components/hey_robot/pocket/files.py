"""Reads the Pocket Robot's plain text files."""

from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).parent


def read_lines(pattern: str) -> Iterator[str]:
    """Yield the lines of the matching files, without titles and blank lines."""
    for path in sorted(FOLDER.glob(pattern)):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                yield line


def size_of(pattern: str) -> int:
    """Return the bytes in the matching files."""
    return sum(path.stat().st_size for path in FOLDER.glob(pattern))


def read_variants(pattern: str) -> dict[str, str]:
    """Map each later word of a line to the line's first word."""
    rows = map(str.split, read_lines(pattern))
    return {variant: word for word, *variants in rows for variant in variants}


def split_line(line: str) -> tuple[list[str], list[str]]:
    """Split `name; other name | Sentence. | Sentence.` into names and sentences."""
    names, *sentences = line.split(" | ")
    return names.split("; "), sentences
