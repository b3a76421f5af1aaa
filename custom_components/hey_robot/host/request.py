"""What is said to the host, what it is taken to mean, and the reply."""

from dataclasses import dataclass

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError

from ..voice import Transcript


@dataclass(frozen=True, slots=True)
class Utterance:
    """Something said, either `to_host` or to the normal assistant."""

    transcript: Transcript
    language: str
    context: Context
    satellite: str | None
    to_host: bool
    # It came through a microphone that Listen opened.
    prompted: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    """What a player wants."""

    intent: str
    card: str | None = None
    question: str | None = None
    # A name, a number or a choice, as it was said.
    value: str | None = None
    # Each of these three needs a yes when it is false.
    intent_is_sure: bool = True
    card_is_sure: bool = True
    question_is_sure: bool = True
    # What was meant instead, if the answer is no.
    otherwise: Request | None = None
    # The player has already said yes to whatever this would end or erase.
    confirmed: bool = False


@dataclass(frozen=True, slots=True)
class Response:
    """What is said in reply, and what follows."""

    speech: str = ""
    # The speech asks something, so the microphone opens again.
    listens: bool = False
    # Listen is to begin once the reply is over.
    starts_listening: bool = False
    # Why nothing was played.
    error: HomeAssistantError | None = None
