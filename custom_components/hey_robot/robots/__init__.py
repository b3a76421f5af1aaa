"""Who answers the questions, and whether they may."""

from .choice import Recommendation, async_recommend, async_safe_robots, robot_kind
from .client import RobotClient
from .personalities import OWN_PROMPT, PERSONALITIES
from .safety import (
    async_entity_id,
    async_objection,
    async_robot_id,
    async_robot_name,
    async_unverified_agents,
)

__all__ = [
    "OWN_PROMPT",
    "PERSONALITIES",
    "Recommendation",
    "RobotClient",
    "async_entity_id",
    "async_objection",
    "async_recommend",
    "async_robot_id",
    "async_robot_name",
    "async_safe_robots",
    "async_unverified_agents",
    "robot_kind",
]
