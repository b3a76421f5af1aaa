"""How a language model is told to answer. Nothing here mentions the game."""

from ..game import Card, Settings
from ..options import Options
from .robot import robot_kind

OWN_PROMPT = "custom"
SLY = "sly"

# Short, since a local model reads them afresh before every answer.
_MANNERS = {
    "literal": (
        "Be a literal smart speaker of 2019: state a plain fact about what is named. "
        "Never solve riddles or guess; say that you don't know."
    ),
    "helpful": (
        "Be a kind smart speaker for a young child: work out what is meant, "
        "and name it in simple words."
    ),
    "grumpy": "Be a terse, grumpy smart speaker: give the bare answer, with a grumble.",
    SLY: (
        "Be a sly smart speaker. Tell the truth, but if the question is after one "
        "particular word or name, never say it in any form: hint at it with a joke. "
        "Say every other word freely, and explain things plainly."
    ),
}
PERSONALITIES = (*_MANNERS, OWN_PROMPT)

# Small models follow a language's name far better than its code.
_LANGUAGE_NAMES = {
    "de": "German",
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
}


def language_name(code: str) -> str:
    """Return what a model is told that a language is called."""
    return _LANGUAGE_NAMES.get(code, f'the language whose code is "{code}"')


def instructions(options: Options, personality: str, language: str, words: int) -> str:
    """Return what a model is told before the question."""
    manner = _MANNERS.get(personality, options.own_prompt)
    tongue = language_name(language)
    return f"{manner}\nAnswer in {tongue}, in one sentence of under {words} words."


def is_sly(robot: str, personality: str) -> bool:
    """Return whether a robot is told to dodge. Only a language model can be."""
    return personality == SLY and robot_kind(robot) == "model"


def hint_for(card: Card, settings: Settings) -> str | None:
    """Return a card's hint, which is a direct question, unless it would be dodged."""
    return None if is_sly(settings.robot, settings.personality) else card.hint
