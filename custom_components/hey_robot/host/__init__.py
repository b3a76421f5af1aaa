"""Playing by voice: the host, Listen, and the sentences of the normal assistant."""

from .host import Host
from .listen import LISTEN_COMMANDS
from .loans import async_remove_pipeline
from .request import Utterance

__all__ = ["LISTEN_COMMANDS", "Host", "Utterance", "async_remove_pipeline"]
