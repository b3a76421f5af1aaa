"""The referee for one language."""

from functools import cache
import re

from .rulings import Foul, FoulKind, Verdict

LANGUAGES = ("en",)


class Referee:
    """Judges answers and checks questions."""

    def __init__(self, *, knows_forms: bool) -> None:
        self.knows_forms = knows_forms

    def judge(self, word: str, answer: str) -> Verdict:
        """Decide whether a spoken answer captures the card."""
        if found := self._find(word, answer):
            return Verdict(
                True, found[0], found.span(), f"The robot said “{found[0]}”.", False
            )
        return Verdict(False, None, None, f"The robot did not say “{word}”.", False)

    def check(self, word: str, question: str) -> Foul | None:
        """Return the ban that a question breaks, if any."""
        if found := self._find(word, question):
            return Foul(FoulKind.FORM, found[0], f"“{found[0]}” is a form of the word.")
        return None

    def related(self, a: str, b: str) -> bool:
        """Return whether two cards are forms of one word."""
        return bool(self._find(a, b) or self._find(b, a))

    def _find(self, word: str, text: str) -> re.Match[str] | None:
        ending = "(?:e?s|e?d|ing)?" if self.knows_forms else ""
        return re.search(rf"\b{re.escape(word)}{ending}\b", text, re.IGNORECASE)


@cache
def load_referee(language: str) -> Referee:
    """Return the referee for a base language code. Blocks on first use."""
    return Referee(knows_forms=language in LANGUAGES)
