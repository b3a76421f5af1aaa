"""Who answers the questions, and whether they may."""

from .choice import Recommendation, async_recommend, async_safe_robots
from .drafting import async_draft_words
from .notes import async_robot_note
from .personalities import OWN_PROMPT, PERSONALITIES, SLY, hint_for, is_sly
from .registry import Robots
from .robot import Robot, robot_kind
from .safety import (
    async_entity_id,
    async_objection,
    async_robot_id,
    async_robot_name,
    async_unverified_robots,
)

__all__ = [
    "OWN_PROMPT",
    "PERSONALITIES",
    "SLY",
    "Recommendation",
    "Robot",
    "Robots",
    "async_draft_words",
    "async_entity_id",
    "async_objection",
    "async_recommend",
    "async_robot_id",
    "async_robot_name",
    "async_robot_note",
    "async_safe_robots",
    "async_unverified_robots",
    "hint_for",
    "is_sly",
    "robot_kind",
]
