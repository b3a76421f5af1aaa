"""Makes large arrays whose memory goes back to the system when they are dropped.

The C library keeps what one thread frees for that thread. Languages are loaded by
whichever is idle, so ordinary arrays would grow the process with each change.
"""

from collections.abc import Sequence
from math import prod
from mmap import ACCESS_COPY, mmap
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def mapped(shape: tuple[int, ...], kind: DTypeLike) -> NDArray[Any]:
    """Return zeros in pages of their own."""
    pages = mmap(-1, prod(shape) * np.dtype(kind).itemsize, access=ACCESS_COPY)
    return np.ndarray(shape, kind, pages)


def joined(parts: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Return the rows of some arrays of one kind, in pages of their own."""
    shape = (sum(map(len, parts)), *parts[0].shape[1:])
    return np.concatenate(parts, out=mapped(shape, parts[0].dtype))
