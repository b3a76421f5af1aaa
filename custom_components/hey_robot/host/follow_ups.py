"""What the host has asked, and how the next thing said answers it."""

from dataclasses import dataclass, replace
from time import monotonic

from .request import Request

ANSWER_SECONDS = 60


@dataclass(frozen=True, slots=True)
class FollowUp:
    """The requests that a yes, a no and a card's name would stand for."""

    yes: Request | None = None
    no: Request | None = None
    with_card: Request | None = None


class FollowUps:
    """At most one open question for each speaker, void once the game has moved on."""

    def __init__(self) -> None:
        self._open: dict[str | None, tuple[FollowUp, int, float]] = {}

    def expect(self, speaker: str | None, revision: int, follow_up: FollowUp) -> None:
        """Note what the host has just asked."""
        self._open[speaker] = follow_up, revision, monotonic() + ANSWER_SECONDS

    def settle(self, speaker: str | None, revision: int, request: Request) -> Request:
        """Take a request as the answer, if it is one."""
        if speaker not in self._open:
            return request
        asked, asked_at, expires = self._open.pop(speaker)
        if asked_at != revision or expires < monotonic():
            return request
        intent = request.intent
        if not request.question_is_sure and request.otherwise:
            # A doubtful question that may be a yes or a no is one, when one is due.
            intent = request.otherwise.intent
        if asked.yes and (intent in ("yes", "allow") or _repeats(request, asked.yes)):
            return asked.yes
        if asked.no and intent in ("no", "cancel", "skip"):
            return asked.no
        if asked.with_card and request.intent == "pick" and request.question is None:
            return replace(
                asked.with_card, card=request.card, card_is_sure=request.card_is_sure
            )
        return request


def _repeats(request: Request, asked: Request) -> bool:
    """Return whether a player has insisted, which is as good as a yes."""
    if not request.card_is_sure or request.card not in (None, asked.card):
        return False
    if request.question:
        return request.question == asked.question
    return asked.confirmed and (request.intent, request.value) == (
        asked.intent,
        asked.value,
    )
