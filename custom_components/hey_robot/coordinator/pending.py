"""What is not saved: after a restart, a question on its way is asked again."""

import asyncio
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from enum import StrEnum

from async_interrupt import interrupt

from ..game import RefusedError, Step, Turn


class Status(StrEnum):
    """What the game is waiting for."""

    IDLE = "idle"
    WAITING_FOR_QUESTION = "waiting_for_question"
    LISTENING = "listening"
    THINKING = "thinking"
    WAITING_FOR_ANSWER = "waiting_for_answer"
    PLACING_BONUS = "placing_bonus"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Stepped:
    """What has just been taken back, or brought back."""

    step: Step
    back: bool


@dataclass(eq=False, slots=True)
class PendingQuestion:
    """A question that is being heard, or is waiting for its answer."""

    status: Status
    word: str
    question: str | None = None
    # These three concern the speaker in the room.
    needs_approval: bool = False
    heard: Turn | None = None
    follow_up: bool = False
    dropped: asyncio.Future[None] = field(default_factory=asyncio.Future)

    def check(self) -> None:
        """Refuse to go on with a question that play has moved on from."""
        if self.dropped.done():
            raise RefusedError("question_dropped")

    def until_dropped(self) -> AbstractAsyncContextManager[object]:
        """Cancel the work inside as soon as the question is dropped."""
        return interrupt(self.dropped, RefusedError, "question_dropped")
