"""Word packs: reading them, finding them, and dealing from them."""

from .dealing import MIN_TOTAL, draw_grid, draw_spare
from .library import Library, PackInfo, Shelf, stock_pack_id
from .reader import (
    DEFAULT_POINTS,
    MAX_PACK_BYTES,
    MAX_POINTS,
    MAX_WORD_LENGTH,
    Problem,
    read_pack,
)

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
    "draw_grid",
    "draw_spare",
    "read_pack",
    "stock_pack_id",
]
