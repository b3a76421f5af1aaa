"""Play through real Whisper, Piper and Ollama, and print the timings."""

import argparse
from pathlib import Path
import sys
from tempfile import TemporaryDirectory

from .evening import evening
from .games import host_game, listen_game, typed_game
from .outwit import outwit
from .personalities import personalities
from .players import players
from .speed import long_winded, side_by_side
from .stage import Stage


def main():
    parts = {
        "typed": typed_game,
        "personalities": personalities,
        "outwit": outwit,
        "host": host_game,
        "listen": listen_game,
        "players": players,
        "speed": side_by_side,
        "long-winded": long_winded,
    }
    parser = argparse.ArgumentParser(prog="scripts/real_parts", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", choices=["evening", *parts], help="all, if none is named"
    )
    parser.add_argument("--rounds", type=int, default=5, help="of each comparison")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    sys.stdout.reconfigure(line_buffering=True)

    with TemporaryDirectory() as folder, Stage(Path(folder), arguments.rounds) as stage:
        # This one sets up a house of its own.
        if "evening" in (arguments.parts or ["evening"]):
            evening(stage)
        if arguments.parts and parts.keys().isdisjoint(arguments.parts):
            return
        stage.set_up()
        for name, run in parts.items():
            if name in (arguments.parts or parts):
                run(stage)
        if complaints := stage.home.complaints():
            sys.exit("".join(complaints))


main()
