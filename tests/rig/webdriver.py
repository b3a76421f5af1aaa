"""The system's own Firefox and WebKit, with their default rules on playing sound.

Playwright drives only its own builds of the two, so these speak WebDriver.
"""

from contextlib import ExitStack, suppress
from itertools import count
import json
import os
import signal
import subprocess

import requests
from websockets.sync.client import connect

from . import LOOPBACK, wait_for
from .client import TIMEOUT
from .server import free_port

ENTER = "\ue007"
WIDTH, HEIGHT = 1200, 900


class _Browser(ExitStack):
    """Ends every process that it started, on exit."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._sound_socket = folder / "sound"

    def tap(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        press = [{"type": t, "button": 0} for t in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    def type(self, text):
        keys = [{"type": t, "value": key} for key in text for t in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": keys})

    def _start_sound_server(self):
        """Give the browser a speaker, without which Firefox fails every line."""
        modules = (
            "module-null-sink",
            f"module-native-protocol-unix auth-anonymous=1 socket={self._sound_socket}",
        )
        options = ("-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm")
        self._start(["pulseaudio", *options, *(f"--load={m}" for m in modules)])
        wait_for(self._sound_socket.exists)

    def _start(self, command, env=(), **options):
        own = {"HOME": str(self._folder), "PULSE_SERVER": f"unix:{self._sound_socket}"}
        env = os.environ | own | dict(env)
        process = subprocess.Popen(command, env=env, process_group=0, **options)
        self.enter_context(process)
        self.callback(os.killpg, process.pid, signal.SIGKILL)
        return process


def _once_it_listens(attempt):
    def tried():
        with suppress(ConnectionError, requests.ConnectionError):
            return attempt()

    return wait_for(tried, TIMEOUT)


class Firefox(_Browser):
    def start(self):
        self._start_sound_server()
        port, self._ids = free_port(), count()
        program = os.environ.get("FIREFOX", "firefox-esr")
        profile = ("--profile", self._folder, "--window-size", f"{WIDTH},{HEIGHT}")
        self._start(
            [program, "--headless", *profile, f"--remote-debugging-port={port}"]
        )
        self._socket = self.enter_context(
            _once_it_listens(lambda: connect(f"ws://{LOOPBACK}:{port}/session"))
        )
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._send(
            "browsingContext.navigate", context=self._tab, url=url, wait="complete"
        )

    def evaluate(self, expression):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def _perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def _send(self, method, **params):
        command = {"id": next(self._ids), "method": method, "params": params}
        self._socket.send(json.dumps(command))
        reply = json.loads(self._socket.recv(TIMEOUT))
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit(_Browser):
    def start(self):
        self._start_sound_server()
        screen = ("-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp")
        xvfb = self._start(["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE)
        env = {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        self._start(["WebKitWebDriver", f"--port={port}"], env)
        self._url = f"http://{LOOPBACK}:{port}/session"
        session = _once_it_listens(lambda: self._send("", capabilities={}))
        self._url += f"/{session['sessionId']}"
        self._send("/window/rect", width=WIDTH, height=HEIGHT)

    def open(self, url):
        self._send("/url", url=url)

    def evaluate(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, source):
        self._send("/actions", actions=[source])

    def _send(self, path, **body):
        response = requests.post(self._url + path, json=body, timeout=TIMEOUT)
        assert response.ok, response.text
        return response.json()["value"]
