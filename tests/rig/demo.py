"""Run a throwaway Home Assistant on loopback, with the game ready to play."""

# ruff: noqa: T201
import argparse
from contextlib import suppress
import signal
from tempfile import TemporaryDirectory

import yaml

from .home import DASHBOARD, USERNAME, Home
from .server import free_port

RESTART_REQUESTED = (
    100  # Home Assistant exits with this, and expects to be started again.
)


def include_editors_files(folder):
    """Load what the editors save, as a new installation's configuration does."""
    path = folder / "configuration.yaml"
    config = yaml.safe_dump(yaml.safe_load(path.read_text()))
    for domain, empty in {"automation": "[]", "scene": "[]", "script": "{}"}.items():
        (folder / f"{domain}s.yaml").write_text(empty)
        config += f"{domain}: !include {domain}s.yaml\n"
    path.write_text(config)


def main():
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="0 picks a free one")
    wanted = parser.parse_args().port
    try:
        port = free_port(wanted)
    except (OSError, OverflowError) as error:
        parser.error(f"cannot use port {wanted}; choose another with --port ({error})")

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        TemporaryDirectory(prefix="hey-robot-") as folder,
        Home(folder, port=port) as home,
    ):
        print("Starting Home Assistant...", flush=True)
        include_editors_files(home.folder)
        home.start_with_game()
        print(f"Address:  {home.url}{DASHBOARD}")
        print(f"Username: {USERNAME}")
        print(f"Password: {home.password}")
        print(f"Config:   {folder}")
        print("Ctrl+C stops it and deletes the config folder.", flush=True)
        while home.process.wait() == RESTART_REQUESTED:
            home.start()


if __name__ == "__main__":
    main()
