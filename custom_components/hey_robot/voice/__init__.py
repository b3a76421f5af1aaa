"""Speaking and listening: the speakers' queues, the host's lines, the microphones."""

from .commentary import commentary, next_step, score_line
from .engines import async_check_voice, async_speech_engine, async_voice
from .listening import Cue, async_can_listen, async_check_listener, async_transcribe
from .narrator import Narrator
from .outputs import (
    SPEAKER_DOMAINS,
    async_check_speakers,
    async_satellite,
    async_speaker_choices,
)
from .phrases import Phrasebook
from .queue import Line, Rank, Screens, SpeechQueue

__all__ = [
    "SPEAKER_DOMAINS",
    "Cue",
    "Line",
    "Narrator",
    "Phrasebook",
    "Rank",
    "Screens",
    "SpeechQueue",
    "async_can_listen",
    "async_check_listener",
    "async_check_speakers",
    "async_check_voice",
    "async_satellite",
    "async_speaker_choices",
    "async_speech_engine",
    "async_transcribe",
    "async_voice",
    "commentary",
    "next_step",
    "score_line",
]
