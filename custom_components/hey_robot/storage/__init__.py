"""What the game keeps on disk."""

from .file import SavedFile, async_remove_files
from .history import History, PastGame
from .table import Table, dealt_file, table_file

__all__ = [
    "History",
    "PastGame",
    "SavedFile",
    "Table",
    "async_remove_files",
    "dealt_file",
    "table_file",
]
