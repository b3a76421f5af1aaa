"""Names and limits shared across the integration."""

from logging import getLogger
from typing import Final

DOMAIN: Final = "hey_robot"
NAME: Final = "Hey Robot"
LOGGER: Final = getLogger(__package__)

ENGLISH: Final = "en"

POCKET_ROBOT_KEY: Final = "pocket_robot"
POCKET_ROBOT: Final = f"conversation.{DOMAIN}_{POCKET_ROBOT_KEY}"
HOST_KEY: Final = "host"
HOST_EARS_KEY: Final = "host_ears"
BOARD_KEY: Final = "board"
BOARD_TYPE: Final = "image/png"
ROOM_SPEAKER: Final = "room_speaker"

MAX_QUESTION_LENGTH: Final = 300
MAX_ANSWER_LENGTH: Final = 2000
MAX_MESSAGE_LENGTH: Final = 500
MAX_NAME_LENGTH: Final = 40
MAX_PLAYERS: Final = 50
MAX_SPEAKERS: Final = 20
MAX_AUDIO_SECONDS: Final = 20
