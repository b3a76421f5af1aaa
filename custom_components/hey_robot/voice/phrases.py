"""The narrator's lines in one language."""

from collections.abc import Iterator, Sequence
from itertools import cycle
import json
from pathlib import Path
import random
import re
from typing import Any

from ..game import Game, Team
from ..speakable import spoken_text

_FOLDER = Path(__file__).parent / "lines"


class Phrasebook:
    """A line has a brief wording, livelier ones to choose from, or both."""

    def __init__(self, data: dict[str, Any], *, lively: bool) -> None:
        self._brief: dict[str, str] = data.get("brief", {})
        wordings = {key: [line] for key, line in self._brief.items()}
        if lively:
            wordings |= data.get("lively", {})
        # Taken in turn, no wording comes back before all the others have been used.
        self._wordings: dict[str, Iterator[str]] = {
            key: cycle(random.sample(lines, len(lines)))
            for key, lines in wordings.items()
        }
        self._noise: set[str] = {"", *data.get("noise", ())}

    def say(self, key: str, /, **details: object) -> str:
        """Return a line; nothing if this book, or this language, does not have it."""
        wordings = self._wordings.get(key)
        return next(wordings).format_map(details) if wordings else ""

    def plain(self, key: str, /, **details: object) -> str:
        """Return a line's brief wording, which is the same every time."""
        return self._brief.get(key, "").format_map(details)

    def points(self, count: int) -> str:
        """Return "1 point" or "3 points"."""
        return self.say("one_point" if count == 1 else "points", count=count)

    def team(self, game: Game, team: Team) -> str:
        """Return "Red", "Team Sharks" or, for a name that no voice can say, "Team 1".

        Each is singular, as the lines need, whatever the players have called it.
        """
        name = game.name(team)
        if not spoken_text(name):
            return self.plain("team", name=team)
        is_stock = name in (self.plain("team_1"), self.plain("team_2"))
        word = self.plain("team", name="").strip().casefold()
        if is_stock or word in re.findall(r"\w+", name.casefold()):
            return name
        return self.plain("team", name=name)

    def either(self, words: Sequence[str]) -> str:
        """Return "moon, fish or ship"."""
        *rest, last = words
        return self.say("either", rest=", ".join(rest), last=last) if rest else last

    def is_noise(self, transcript: str) -> bool:
        """Return whether a recording held only silence, a cough or "never mind"."""
        words = re.sub(r"\[[^\[\]]*\]|\([^()]*\)|\W", " ", transcript.casefold())
        return " ".join(words.split()) in self._noise


class Phrasebooks:
    """The lines of every language. Creating this blocks."""

    def __init__(self, *, lively: bool) -> None:
        self._silent = Phrasebook({}, lively=False)
        self._known = {
            path.stem: Phrasebook(json.loads(path.read_bytes()), lively=lively)
            for path in _FOLDER.glob("*.json")
        }

    def __getitem__(self, language: str) -> Phrasebook:
        return self._known.get(language, self._silent)
