"""Speaking and listening: what is said, the speakers' queues, the microphones."""

from . import internals
from .commentary import commentary, next_step, score_line
from .engines import SpeechEngine, async_check_voice, async_speech_engine, async_voice
from .listening import Microphones, async_can_listen, async_check_listener
from .narrator import Narrator
from .phrases import Phrasebook, Phrasebooks
from .queue import SpeechQueue
from .roster import Roster
from .safe_speech import async_safe_answer, async_safe_lines, async_safe_speech
from .satellites import (
    async_device_entities,
    async_pipeline_selectors,
    is_pipeline_selector,
)
from .sounds import async_serve_sounds
from .speakers import (
    async_can_announce,
    async_check_speakers,
    async_speaker_choices,
    async_speaker_name,
)
from .speech import Rank, Screens, Speech
from .transcripts import Transcript

__all__ = [
    "Microphones",
    "Narrator",
    "Phrasebook",
    "Phrasebooks",
    "Rank",
    "Roster",
    "Screens",
    "Speech",
    "SpeechEngine",
    "SpeechQueue",
    "Transcript",
    "async_can_announce",
    "async_can_listen",
    "async_check_listener",
    "async_check_speakers",
    "async_check_voice",
    "async_device_entities",
    "async_pipeline_selectors",
    "async_safe_answer",
    "async_safe_lines",
    "async_safe_speech",
    "async_serve_sounds",
    "async_speaker_choices",
    "async_speaker_name",
    "async_speech_engine",
    "async_voice",
    "commentary",
    "internals",
    "is_pipeline_selector",
    "next_step",
    "score_line",
]
