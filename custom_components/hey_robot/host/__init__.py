"""Playing by voice: the host, and the game's sentences for the normal assistant."""

from .dialogue import Response, Utterance
from .host import Host
from .loans import async_remove_pipeline

__all__ = ["Host", "Response", "Utterance", "async_remove_pipeline"]
