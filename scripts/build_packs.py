#!/usr/bin/env python3
"""Copy grids/ into the integration, the only folder that HACS ships, and list it."""

import argparse
import json
from pathlib import Path
import sys
import tomllib

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "custom_components/hey_robot/packs/data"


def build() -> dict[str, bytes]:
    """Return the files that the integration should hold, by name."""
    files, catalog = {}, []
    for names in sorted(ROOT.glob("grids/*/names.toml")):
        for pack_id, name in tomllib.loads(names.read_text("utf-8")).items():
            data = files[f"{pack_id}.csv"] = (
                names.parent / f"{pack_id}.csv"
            ).read_bytes()
            size = len(data.splitlines()) - 1
            catalog.append(
                {
                    "id": pack_id,
                    "name": name,
                    "language": names.parent.name,
                    "size": size,
                }
            )
    files["catalog.json"] = (json.dumps(catalog, indent=1) + "\n").encode()
    return files


def main() -> None:
    """Write the copies, or with --check fail if they are stale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    files = build()
    if parser.parse_args().check:
        if files != {path.name: path.read_bytes() for path in TARGET.iterdir()}:
            sys.exit("The pack copies are stale: run scripts/build_packs.py")
        return
    TARGET.mkdir(exist_ok=True)
    for path in TARGET.iterdir():
        path.unlink()
    for name, data in files.items():
        (TARGET / name).write_bytes(data)


if __name__ == "__main__":
    main()
