"""A scripted Ollama server, and Home Assistant's real integration set up for one."""

from collections import deque
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
import json
import re
import time

from . import LOOPBACK, wait_for
from .server import Server

MODEL = "rig:latest"


@dataclass
class Reply:
    """An answer streamed word by word. With `error`, the text is a failure's."""

    text: str
    delay: float = 0
    seconds_per_word: float = 0
    error: bool = False


class FakeOllama(Server):
    """Gives the replies of `script` in turn, and records every chat in `requests`."""

    def __init__(self):
        super().__init__()
        self.requests = []
        self.replies = deque()

    def script(self, *replies):
        """Set the next replies, as text or Reply. After them it knows nothing."""
        self.replies = deque(Reply(r) if isinstance(r, str) else r for r in replies)

    def serve(self, connection, address):
        _Api(connection, address, self)


class _Api(BaseHTTPRequestHandler):
    def do_GET(self):
        self._begin(HTTPStatus.OK)
        self._write({"models": [{"model": MODEL, "name": MODEL}]})

    def do_POST(self):
        ollama = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        ollama.requests.append(json.loads(body))
        reply = ollama.replies.popleft() if ollama.replies else Reply("I don't know.")
        time.sleep(reply.delay)
        if reply.error:
            self._begin(HTTPStatus.INTERNAL_SERVER_ERROR)
            self._write({"error": reply.text})
            return
        self._begin(HTTPStatus.OK)
        for word in re.findall(r"\s*\S+", reply.text):
            time.sleep(reply.seconds_per_word)
            self._write_message(word, done=False)
        self._write_message("", done=True)

    def log_message(self, *_):
        pass

    def _begin(self, status):
        self.send_response(status)
        self.end_headers()

    def _write_message(self, content, *, done):
        message = {"role": "assistant", "content": content}
        self._write({"model": MODEL, "message": message, "done": done})

    def _write(self, line):
        self.wfile.write(json.dumps(line).encode() + b"\n")


class OllamaEntry:
    """The Ollama integration's config entry for the server on a loopback port."""

    def __init__(self, home, port):
        self._home = home
        self._id = home.add_integration("ollama", url=f"http://{LOOPBACK}:{port}")

    def add_agent(self, name, **settings):
        """Add a conversation agent, with `prompt` or `llm_hass_api` if given."""
        return self._add("conversation", "conversation", name, settings)

    def add_ai_task(self, name):
        return self._add("ai_task_data", "ai_task", name, {})

    def reconfigure_agent(self, entity_id, **settings):
        entity = self._home.send("config/entity_registry/get", entity_id=entity_id)
        start = {"subentry_id": entity["config_subentry_id"]}
        self._submit("conversation", start, settings, entity_id)

    def _add(self, kind, domain, name, settings):
        entity_id = f"{domain}.{name.lower()}"
        self._submit(kind, {}, {"name": name, **settings}, entity_id)
        return entity_id

    def _submit(self, kind, start, settings, entity_id):
        home = self._home
        start = {"handler": [self._id, kind], **start}
        with home.subscribe("config_entries/subscribe") as changes:
            home.flow(
                "subentries/flow", start, {"model": MODEL, "num_ctx": 2048} | settings
            )
            states = (
                change["entry"]["state"]
                for batch in changes
                for change in batch
                if change["entry"]["entry_id"] == self._id
            )
            # Each change reloads the entry. These tests consume the stream in order.
            assert "setup_in_progress" in states
            assert "loaded" in states
        wait_for(lambda: home.state(entity_id) not in (None, "unavailable"))
