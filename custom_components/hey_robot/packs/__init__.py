"""Word packs: reading them, finding them, and dealing from them."""

from .columns import MAX_WORD_LENGTH
from .dealing import MIN_TOTAL, draw_grid, draw_spare
from .library import Library, PackInfo, Shelf, stock_pack_id
from .lines import MAX_PACK_BYTES, decode
from .reader import DEFAULT_POINTS, MAX_POINTS, Problem, read_pack, read_text

__all__ = [
    "DEFAULT_POINTS",
    "MAX_PACK_BYTES",
    "MAX_POINTS",
    "MAX_WORD_LENGTH",
    "MIN_TOTAL",
    "Library",
    "PackInfo",
    "Problem",
    "Shelf",
    "decode",
    "draw_grid",
    "draw_spare",
    "read_pack",
    "read_text",
    "stock_pack_id",
]
