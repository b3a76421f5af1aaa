"""What the game keeps on disk."""

from .checkpoint import CalledFoul, Checkpoint, checkpoint_file, dealt_file
from .file import SavedFile, async_remove_files
from .history import History, PastGame

__all__ = [
    "CalledFoul",
    "Checkpoint",
    "History",
    "PastGame",
    "SavedFile",
    "async_remove_files",
    "checkpoint_file",
    "dealt_file",
]
