"""Chromium, logged in to a real Home Assistant."""

import json
import os
import shutil

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--use-fake-device-for-media-stream",
]
_NEVER_EXPIRES = 2**53


def launch(playwright):
    """Start the browser that CHROMIUM names, or else the `chromium` on the PATH."""
    name = os.environ.get("CHROMIUM", "chromium")
    path = shutil.which(name)
    assert path, f"{name} was not found: install Chromium, or set CHROMIUM"
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def log_in_script(user):
    """Return a script that stores the tokens which the login page would have left."""
    tokens = user.tokens | {
        "hassUrl": user.url,
        "clientId": f"{user.url}/",
        "expires": _NEVER_EXPIRES,
    }
    return f"""if (location.origin === {json.dumps(user.url)})
      localStorage.hassTokens = {json.dumps(json.dumps(tokens))}"""


def log_in(context, user):
    context.add_init_script(log_in_script(user))
