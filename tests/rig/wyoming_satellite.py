"""A file-backed Wyoming satellite. Home Assistant cannot open its microphone."""

import io
import time

from wyoming.audio import AudioChunk, AudioStop
from wyoming.event import Event, write_event
from wyoming.pipeline import PipelineStage, RunPipeline

from .satellite import Satellite
from .server import in_background
from .speech import FORMAT, artifact, events


class WyomingSatellite(Satellite):
    domain = "wyoming"

    def wake(self, path):
        self._send(RunPipeline(PipelineStage.ASR, PipelineStage.TTS).event())
        in_background(
            self._stream,
            path,
            lambda pcm: self._send(AudioChunk(*FORMAT, pcm).event()),
            lambda: self._send(AudioStop().event()),
        )

    def serve(self, connection, _address):
        writer = connection.makefile("wb", buffering=0)
        chunks, began = [], None
        try:
            for event in events(connection):
                match event.type:
                    case "describe":
                        info = Event("info", {"satellite": artifact(self.name)})
                        with self._sending:
                            write_event(info, writer)
                    case "run-satellite":
                        self._connection = connection
                        self.connected.set()
                    case "ping":
                        self._send(Event("pong"))
                    case "audio-chunk":
                        began = began or time.monotonic()
                        chunks.append(AudioChunk.from_event(event))
                    case "audio-stop":
                        in_background(self._finish_playing, chunks, began)
                        chunks, began = [], None
                    case "transcript" | "voice-stopped" | "error":
                        self._microphone_closed.set()
        finally:
            if connection is self._connection:
                self.connected.clear()

    def _finish_playing(self, chunks, began):
        if chunks:
            self._play(b"".join(chunk.audio for chunk in chunks), chunks[0].rate, began)
        if not self.stuck:
            self._send(Event("played"))

    def _send(self, event):
        buffer = io.BytesIO()
        write_event(event, buffer)
        self._write(buffer.getvalue())
