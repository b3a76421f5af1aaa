"""Wyoming speech services that need no model: each sentence is a tone of its own.

A tone survives Home Assistant's resampling and MP3 encoding, so a test can tell
what a satellite played from the audio alone.
"""

import wave

import numpy as np
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event, read_event, write_event

from . import LOOPBACK
from .server import Server

RATE = 16000
WIDTH = 2
FORMAT = (RATE, WIDTH, 1)
_LOWEST_HZ = 300
_STEP_HZ = 10
_SECONDS = 0.3


def read_wav(path):
    with wave.open(str(path)) as file:
        return file.readframes(file.getnframes())


def write_wav(path, pcm, rate=RATE):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, WIDTH, rate, 0, "NONE", ""))
        file.writeframes(pcm)


def artifact(name, **fields):
    """Describe a program, model or voice, as Wyoming's `info` event does."""
    credit = {"name": name, "url": ""}
    return {"name": name, "attribution": credit, "installed": True, **fields}


def events(connection):
    """Iterate over the Wyoming events that arrive on a socket."""
    reader = connection.makefile("rb")
    return iter(lambda: read_event(reader), None)


class FakeSpeech(Server):
    """Speech-to-text and text-to-speech. `spoken` lists all that it has voiced."""

    stt = "stt.ears"
    tts = "tts.voice"

    def __init__(self, folder):
        super().__init__()
        self.spoken = []
        self._folder = folder
        self._sentences = []

    def add_to(self, home):
        home.add_integration("wyoming", host=LOOPBACK, port=self.port)

    def record(self, sentence):
        """Return a WAV file of someone saying a sentence."""
        pcm = self._tone(sentence)
        path = self._folder / f"said-{self._sentences.index(sentence)}.wav"
        write_wav(path, pcm)
        return path

    def transcribe(self, path):
        """Return the sentence in a WAV file."""
        with wave.open(str(path)) as file:
            return self._sentence(read_wav(path), file.getframerate())

    def serve(self, connection, _address):
        writer = connection.makefile("wb", buffering=0)
        heard = b""
        for event in events(connection):
            replies = []
            match event.type:
                case "describe":
                    replies = [self._info()]
                case "audio-chunk":
                    heard += event.payload
                case "audio-stop":
                    replies = [Transcript(self._sentence(heard, RATE)).event()]
                case "synthesize":
                    self.spoken.append(event.data["text"])
                    chunk = AudioChunk(*FORMAT, self._tone(event.data["text"]))
                    parts = (AudioStart(*FORMAT), chunk, AudioStop())
                    replies = [part.event() for part in parts]
            for reply in replies:
                write_event(reply, writer)

    def _info(self):
        ears = artifact("Ears", models=[artifact("tones", languages=["en", "de"])])
        voice = artifact(
            "Voice", voices=[artifact("tones", languages=["en_US", "de_DE"])]
        )
        return Event("info", {"asr": [ears], "tts": [voice]})

    def _tone(self, sentence):
        if sentence not in self._sentences:
            self._sentences.append(sentence)
        pitch = _LOWEST_HZ + _STEP_HZ * self._sentences.index(sentence)
        seconds = np.arange(_SECONDS * RATE) / RATE
        return (8000 * np.sin(2 * np.pi * pitch * seconds)).astype("<i2").tobytes()

    def _sentence(self, pcm, rate):
        samples = np.frombuffer(pcm, "<i2")
        if not samples.any():
            return ""
        pitch = np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)
        index = round((pitch - _LOWEST_HZ) / _STEP_HZ)
        return self._sentences[index] if index in range(len(self._sentences)) else ""
