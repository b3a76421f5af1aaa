"""Finds the command in an utterance that says more: "Let's stop, I'm tired"."""

from collections.abc import Callable
from dataclasses import replace

from .guessing import Guesser
from .request import Request
from .words import Words

_MOST_CLAUSES = 5
_ANSWERS = ("no", "yes")
# These mean something else, or nothing, beside other words.
_ONLY_ALONE = (*_ANSWERS, "ask", "pick", "ready", "cancel", "noise", "turn", "start")
_VAGUE = ("talk", "unfinished", "noise")


def read_clauses(
    whole: Request,
    clauses: list[Words],
    read: Callable[[Words], Request | None],
    guesser: Guesser,
) -> Request:
    """Return what one clause asks for, or else the request made of them all."""
    if not 1 < len(clauses) <= _MOST_CLAUSES:
        return whole
    found = [(clause, read(clause)) for clause in clauses]
    commands = [r for clause, r in found if r and _stands_out(clause, r.intent)]
    others = [clause.sentence for clause, request in found if request is None]
    if commands and not any(map(guesser.is_question, others)):
        return commands[-1]

    doubtful = whole.intent == "ask" and not whole.question_is_sure
    if not (doubtful or whole.intent in (*_VAGUE, *_ANSWERS)):
        return whole
    said = [r for _, r in found if r and r.intent in (*_ANSWERS, "cancel")]
    if any(request.intent in _ANSWERS for request in said):
        # The last counts, so "Yes, hang on" is no yes.
        meant: Request | None = said[-1]
    else:
        meant = next(filter(None, map(guesser.certain, others)), None)
    if meant is None:
        return whole
    return replace(whole, otherwise=meant) if doubtful else meant


def _stands_out(clause: Words, intent: str) -> bool:
    """Return whether a command is too distinct to be a part of other talk."""
    return intent not in _ONLY_ALONE and (len(clause) > 1 or intent == "rematch")
