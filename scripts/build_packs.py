"""Copy grids/ into the integration, the only folder that HACS ships, and list it.

Run it as `python -m scripts.build_packs`.
"""

import argparse
import json
from pathlib import Path
import sys
import tomllib

from custom_components.hey_robot.packs import read_pack

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "custom_components/hey_robot/packs/data"


def build() -> dict[str, bytes]:
    """Return the files that the integration should hold, by name."""
    files, catalog = {}, []
    for names in sorted(ROOT.glob("grids/*/names.toml")):
        for pack_id, name in tomllib.loads(names.read_text("utf-8")).items():
            path = names.with_name(f"{pack_id}.csv")
            files[path.name] = path.read_bytes()
            pack = read_pack(path.name, files[path.name])
            for problem in pack.problems:
                error = problem.error
                sys.exit(f"{path}, line {problem.line}: {error.key} {error.details}")
            catalog.append(
                {
                    "id": pack_id,
                    "name": name,
                    "language": names.parent.name,
                    "size": len(pack.cards),
                }
            )
    for path in ROOT.glob("grids/*/*.csv"):
        if path.name not in files:
            sys.exit(f"{path} has no name in the names.toml beside it")
    files["catalog.json"] = (json.dumps(catalog, indent=1) + "\n").encode()
    return files


def main() -> None:
    """Write the copies, or with --check fail if they are stale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    files = build()
    if check:
        if files != {path.name: path.read_bytes() for path in TARGET.iterdir()}:
            sys.exit("The pack copies are stale: run python -m scripts.build_packs")
        return
    TARGET.mkdir(exist_ok=True)
    for path in TARGET.iterdir():
        path.unlink()
    for name, data in files.items():
        (TARGET / name).write_bytes(data)


if __name__ == "__main__":
    main()
