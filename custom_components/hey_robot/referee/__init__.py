"""The referee, who judges answers and checks questions."""

from .language import LANGUAGES
from .reasons import reason_text
from .referee import Referee, load_referee
from .rulings import Foul, FoulKind, Verdict
from .targets import card_names

__all__ = [
    "LANGUAGES",
    "Foul",
    "FoulKind",
    "Referee",
    "Verdict",
    "card_names",
    "load_referee",
    "reason_text",
]
