"""Ways to put the same English question less tidily."""

from collections.abc import Callable
from random import Random
import re

OPENINGS = ("hey robot, ", "um, ", "okay so ", "can you tell me ", "uh, do you know ")
CLOSINGS = ("", " please", ", thanks")
CHILD_SPELLINGS = (
    (r"^wh", "w"),
    (r"ph", "f"),
    (r"ck", "k"),
    (r"nk", "nck"),
    (r"c(?=[aour])", "k"),
    (r"c(?=[ei])", "s"),
    (r"([a-z])\1", r"\1"),
    (r"ea", "ee"),
    (r"igh", "i"),
    (r"tion", "shun"),
    (r"(?<=..)[eo]r$", "a"),
    (r"(?<=...)[ae](?=[ln]$)", ""),
    (r"(?<=..[^aeiou])le$", "el"),
    (r"(?<=....)e$", ""),
    (r"(?<=...)y$", "ee"),
    (r"ie", "ei"),
    (r"(?<=..[^aeiou])[aio](?=[^aeiou][aeiou].)", "e"),
)


def with_filler(question: str, random: Random) -> str:
    """Add a greeting, a hesitation and perhaps some manners."""
    words = question.rstrip("?").split()
    words.insert(random.randrange(len(words)), random.choice(("um", "uh", "er")))
    return f"{random.choice(OPENINGS)}{' '.join(words)}{random.choice(CLOSINGS)}?"


def as_transcribed(question: str, _: Random) -> str:
    """Drop case and punctuation, as some speech-to-text engines do."""
    return re.sub(r"[?,:'!]|\.$", "", question.lower().replace("-", " "))


def as_a_child_spells(question: str, random: Random) -> str:
    """Misspell half of the words that offer a chance."""

    def misspell(match: re.Match[str]) -> str:
        spellings = {re.sub(*rule, match[0], count=1) for rule in CHILD_SPELLINGS}
        wrong = sorted(spellings - {match[0]})
        return random.choice(wrong) if wrong and random.random() < 0.5 else match[0]

    return re.sub("[a-z]{4,}", misspell, as_transcribed(question, random))


STYLES: dict[str, Callable[[str, Random], str]] = {
    "with filler": with_filler,
    "as speech-to-text": as_transcribed,
    "misspelled by rule": as_a_child_spells,
}
