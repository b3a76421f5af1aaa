"""The packs that ship, as the game opens them."""

from pathlib import Path

from custom_components.hey_robot.packs import Library

_LIBRARY = Library(Path(__file__).parent / "no own packs")

PACKS = _LIBRARY.shelf().packs
CARDS = {pack_id: _LIBRARY.open(pack_id)[1] for pack_id in PACKS}
GRIDS = [pack.id for pack in PACKS.values() if pack.fixed]
DECKS = [pack.id for pack in PACKS.values() if not pack.fixed]
ENGLISH = [pack.id for pack in PACKS.values() if pack.language == "en"]
