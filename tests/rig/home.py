"""A real Home Assistant process, in a config folder of its own."""

import json
import os
from pathlib import Path
import re
import secrets
import shutil
import subprocess
import sys

from . import INTEGRATION, LOOPBACK, wait_for
from .client import Client, exchange_code
from .server import free_port

# scripts/lib/setup.sh makes the two environments side by side.
OLDEST = Path(sys.prefix)
NEWEST = OLDEST.with_name("hass")

DASHBOARD = "/game-night/board"
USERNAME = "player"
BOOT_TIMEOUT = 180
_LOG_RECORD = re.compile(r"^(?=\d{4}-\d\d-\d\d )", re.MULTILINE)
# Every traceback names the folder that holds the two environments.
_OUR_NAME = "hey.robot(?!/(dev|hass)/)"
_UNTESTED_NOTICE = "has not been tested by Home Assistant"


class Home(Client):
    """A Home Assistant on loopback, and its owner's client.

    `config` adds to configuration.yaml and `env` to the process's environment.
    """

    def __init__(self, folder, *, release=NEWEST, port=None, config=None, env=None):
        self.port = port or free_port()
        super().__init__(f"http://{LOOPBACK}:{self.port}")
        self.folder = Path(folder)
        self.password = secrets.token_urlsafe(9)
        self.process = None
        self._release = release
        self._env = os.environ | (env or {})
        self._log = self.folder / "output.log"
        self._write_config(config or {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def install(self, source=INTEGRATION):
        """Put the integration's folder in place, replacing any earlier one."""
        target = self.folder / "custom_components" / "hey_robot"
        if target.exists():
            shutil.rmtree(target)
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))

    def start(self):
        """Boot, and on the first boot create the owner."""
        boots = self._boots()
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [self._release / "bin" / "hass", "-c", self.folder, "--skip-pip"],
                cwd=self.folder,
                env=self._env,
                stdout=log,
                stderr=log,
            )
        wait_for(
            lambda: self._boots() > boots or self.process.poll() is not None,
            BOOT_TIMEOUT,
        )
        assert self.process.poll() is None, self.log
        if self.tokens is None:
            self._onboard()
        wait_for(lambda: self.rest("GET", "/api/core/state")["state"] == "RUNNING")

    def start_with_game(self, source=INTEGRATION):
        """Install, boot, submit the empty form and add a dashboard with the card."""
        self.install(source)
        self.start()
        self.add_integration("hey_robot")
        self.add_dashboard()

    def stop(self):
        self.process.terminate()
        self.process.wait(BOOT_TIMEOUT)

    def kill(self):
        """End the process as `kill -9` does."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def add_dashboard(self):
        dashboard = DASHBOARD.split("/")[1]
        self.send("lovelace/dashboards/create", url_path=dashboard, title="Game night")
        self.show({"type": "panel", "cards": [{"type": "custom:hey-robot-card"}]})

    def show(self, view):
        """Replace the view at DASHBOARD."""
        _, dashboard, path = DASHBOARD.split("/")
        views = [{"title": "Hey Robot", "path": path, **view}]
        self.send("lovelace/config/save", url_path=dashboard, config={"views": views})

    @property
    def log(self):
        """All that every boot has printed."""
        return re.sub(r"\x1b\[[\d;]*m", "", self._log.read_text())

    def complaints(self):
        """Return the warnings and errors in the log that mention the integration."""
        return [
            record
            for record in _LOG_RECORD.split(self.log)
            if re.match(r"\S+ \S+ (WARNING|ERROR|CRITICAL) ", record)
            and re.search(_OUR_NAME, record, re.IGNORECASE)
            and _UNTESTED_NOTICE not in record
        ]

    def _boots(self):
        return self.log.count("Starting Home Assistant")

    def _onboard(self):
        owner = {
            "name": "Player",
            "username": USERNAME,
            "password": self.password,
            "client_id": f"{self.url}/",
            "language": "en",
        }
        code = self.rest("POST", "/api/onboarding/users", owner)["auth_code"]
        self.tokens = exchange_code(self.url, code)
        self.tokens["access_token"] = self.send(
            "auth/long_lived_access_token", client_name="Tests", lifespan=1
        )

    def _write_config(self, extra):
        (self.folder / ".storage").mkdir(parents=True)
        self._log.touch()
        config = {
            "homeassistant": {
                "name": "Home",
                "latitude": 0,
                "longitude": 0,
                "elevation": 0,
                "unit_system": "metric",
                "time_zone": "UTC",
                "country": "US",
                "language": "en",
                "internal_url": self.url,
            },
            "logger": {"default": "warning", "logs": {"homeassistant.core": "info"}},
            "assist_pipeline": None,
        }
        (self.folder / "configuration.yaml").write_text(json.dumps(config | extra))
        # The skipped steps would set up integrations that use the internet.
        self._store("onboarding", 4, done=["core_config", "analytics", "integration"])
        # In YAML this would be a five-minute trial, then revert to every interface.
        self._store("http", 1, server_host=[LOOPBACK], server_port=self.port)

    def _store(self, key, version, **data):
        stored = {"key": key, "version": version, "data": data}
        (self.folder / ".storage" / key).write_text(json.dumps(stored))
