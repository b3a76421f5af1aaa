"""All that a robot is ever told."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class RobotRequest:
    """One question, with no board, no earlier turn and no asker."""

    entity_id: str
    question: str
    instructions: str
    language: str
    max_words: int
