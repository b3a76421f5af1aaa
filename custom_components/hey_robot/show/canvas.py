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
# The size at which widths are measured.
_UNITS = 1000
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


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    advance: int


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
        for left in (x, right - 2 * radius):
            side = left, y + radius, left + 2 * radius, bottom - radius
            self._image.paste(color, side)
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
            glyphs = [_glyph(character, size) for character in line]
            x = box.x + (box.width - sum(glyph.advance for glyph in glyphs)) // 2
            y = round(box.y + box.height / 2 + offset)
            for mask, left, top, advance in glyphs:
                self._draw.bitmap((x + left, y + top), mask, color)
                x += advance

    def png(self) -> bytes:
        """Return the picture. A palette halves its size, and the time to pack it."""
        file = BytesIO()
        paletted = self._image.quantize(method=Image.Quantize.FASTOCTREE)
        paletted.save(file, "PNG", compress_level=1)
        return file.getvalue()


def fit(text: str, box: Box, largest: int) -> tuple[list[str], int]:
    """Return the lines and the size that make a text largest within a box."""

    def size(lines: list[str]) -> int:
        widest = max(1, *(sum(map(_width, line)) for line in lines))
        by_height = box.height / len(lines) / _LINE_HEIGHT
        return int(min(largest, _UNITS * box.width / widest, by_height))

    def broken(place: int) -> list[str]:
        return [text[:place].strip(), text[place:].strip()]

    middle, choices = len(text) // 2, [[text]]
    if gaps := [gap.end() for gap in re.finditer("[ -](?=.)", text)]:
        choices.append(broken(min(gaps, key=lambda place: abs(place - middle))))
    best = max(choices, key=size)
    if size(best) < _SMALLEST_TEXT:
        best = max(best, broken(middle), key=size)
    # With fewer sizes, fewer glyphs have to be made.
    return best, max(size(best) // 2 * 2, 2)


def _without_pictures(text: str) -> str:
    kept = (c for c in text if unicodedata.category(c) not in _PICTURE_CATEGORIES)
    return " ".join("".join(kept).split()) or text


@lru_cache(maxsize=1024)
def _width(character: str) -> float:
    return _font(_UNITS).getlength(character)


@lru_cache(maxsize=1024)
def _glyph(character: str, size: int) -> _Glyph:
    """Return a character as drawn. Pillow would draw it afresh each time."""
    font = _font(size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="lm"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="lm")
    return _Glyph(mask, left, top, round(font.getlength(character)))


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
    return mask.reduce(_OVERSAMPLING)
