"""Print what the installed Home Assistant would fetch on its first start.

The test installations run offline, so these are installed beforehand.
"""

import json
from pathlib import Path
import re

from homeassistant import bootstrap, components

COMPONENTS = Path(components.__file__).parent
ALSO_LOADED = {
    "ai_task",
    "assist_satellite",
    "camera",
    "esphome",
    "hassio",
    "isal",
    "ollama",
    "recorder",
    "stream",
    "wyoming",
    "zeroconf",
}


def requirements(domains: set[str]) -> set[str]:
    """Return the requirements of some integrations and of all that they need."""
    found: set[str] = set()
    seen: set[str] = set()
    while unseen := domains - seen:
        seen |= unseen
        for domain in unseen:
            manifest = json.loads((COMPONENTS / domain / "manifest.json").read_text())
            found.update(manifest.get("requirements", []))
            domains = domains.union(manifest.get("dependencies", []))
    return found


if __name__ == "__main__":
    for requirement in requirements(bootstrap.DEFAULT_INTEGRATIONS | ALSO_LOADED):
        # Mirrors lag behind the frontend's patch releases, and any of them will do.
        print(
            re.sub(
                r"^(home-assistant-frontend)==(\d+)(.*)",
                r"\1~=\2.0,<=\2\3",
                requirement,
            )
        )
