"""A real Home Assistant to test against, and stand-ins for the devices around it."""

from pathlib import Path
import time

REPOSITORY = Path(__file__).parents[2]
INTEGRATION = REPOSITORY / "custom_components" / "hey_robot"
LOOPBACK = "127.0.0.1"


def wait_for(condition, timeout=30):
    """Return the first true value that `condition` gives."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {timeout} s")
        time.sleep(0.03)
    return value
