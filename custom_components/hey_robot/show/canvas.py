"""Smooth shapes and fitted text, on Pillow."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
import re
from typing import NamedTuple
import unicodedata

from PIL import Image, ImageDraw, ImageFont

FONT = Path(__file__).parent / "font" / "board.ttf"

_LINE_HEIGHT = 1.05
_SMALLEST_TEXT = 20
_OVERSAMPLING = 4
# Emoji and what joins them, for which the font has only an empty box.
_PICTURE_CATEGORIES = {"So", "Sk", "Cf", "Mn"}


class Box(NamedTuple):
    """A rectangle."""

    x: int
    y: int
    width: int
    height: int

    def inset(self, across: int, down: int) -> Box:
        """Return the box within a margin."""
        x, y, width, height = self
        return Box(x + across, y + down, width - 2 * across, height - 2 * down)


class Canvas:
    """A picture being drawn. All of it blocks."""

    def __init__(self, size: tuple[int, int], color: str) -> None:
        self._image = Image.new("RGB", size, color)
        self._draw = ImageDraw.Draw(self._image)

    def rounded(self, box: Box, radius: int, color: str) -> None:
        """Fill a box with round corners. Pillow's own are jagged."""
        x, y, width, height = box
        right, bottom = x + width, y + height
        self._image.paste(color, (x + radius, y, right - radius, bottom))
        self._image.paste(color, (x, y + radius, right, bottom - radius))
        for left in (x, right - 2 * radius):
            for top in (y, bottom - 2 * radius):
                self._image.paste(color, (left, top), _disc(radius))

    def disc(self, x: int, y: int, radius: int, color: str) -> None:
        """Fill a circle around a point."""
        self._image.paste(color, (x - radius, y - radius), _disc(radius))

    def diamond(self, x: int, y: int, radius: int, color: str) -> None:
        """Fill a square that stands on a corner."""
        corners = (x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)
        self._draw.polygon(corners, color)

    def text(self, box: Box, text: str, largest: int, color: str) -> None:
        """Centre text in a box, as large as fits on one line or two."""
        lines, size = fit(_without_pictures(text), box, largest)
        for row, line in enumerate(lines):
            offset = (row - (len(lines) - 1) / 2) * size * _LINE_HEIGHT
            centre = box.x + box.width // 2, round(box.y + box.height / 2 + offset)
            self._draw.text(centre, line, color, _font(size), anchor="mm")

    def png(self) -> bytes:
        """Return the picture. A palette halves its size, and the time to pack it."""
        file = BytesIO()
        paletted = self._image.quantize(method=Image.Quantize.FASTOCTREE)
        paletted.save(file, "PNG", compress_level=1)
        return file.getvalue()


def fit(text: str, box: Box, largest: int) -> tuple[list[str], int]:
    """Return the lines and the size that make a text largest within a box."""
    font = _font(largest)

    def size(lines: list[str]) -> int:
        widest = max(1, *map(font.getlength, lines))
        by_height = box.height / len(lines) / _LINE_HEIGHT
        return int(min(largest, largest * box.width / widest, by_height))

    def broken(place: int) -> list[str]:
        return [text[:place].strip(), text[place:].strip()]

    middle, choices = len(text) // 2, [[text]]
    if gaps := [gap.end() for gap in re.finditer("[ -](?=.)", text)]:
        choices.append(broken(min(gaps, key=lambda place: abs(place - middle))))
    best = max(choices, key=size)
    if size(best) < _SMALLEST_TEXT:
        best = max(best, broken(middle), key=size)
    return best, max(size(best), 1)


def _without_pictures(text: str) -> str:
    kept = (c for c in text if unicodedata.category(c) not in _PICTURE_CATEGORIES)
    return " ".join("".join(kept).split()) or text


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
    return mask.reduce(_OVERSAMPLING)
