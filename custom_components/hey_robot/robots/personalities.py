"""How a language model is told to answer. Nothing here mentions the game."""

from ..options import Options

OWN_PROMPT = "custom"

_MANNERS = {
    "literal": (
        "You are a smart speaker from 2019. Look up the thing that the question names "
        "and state the plain fact or definition. You do not solve riddles, guess at "
        "what is meant or list alternatives. If the question names nothing that you "
        "could look up, say that you do not know that one."
    ),
    "helpful": (
        "You are a kind smart speaker talking to a young child. Work out what the "
        "child means, even if it is badly put, and name the thing in simple words."
    ),
    "grumpy": (
        "You are a grumpy smart speaker. Give the bare, correct answer in as few words "
        "as you can, with a short grumble. Never explain, and never be insulting."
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


def instructions(options: Options, personality: str, language: str, words: int) -> str:
    """Return what a model is told before the question."""
    manner = _MANNERS.get(personality, options.own_prompt)
    tongue = _LANGUAGE_NAMES.get(language, f'the language whose code is "{language}"')
    return (
        f"{manner}\nAnswer in {tongue}, in one or two short sentences of plain text "
        f"and at most {words} words. Do not ask anything back."
    )
