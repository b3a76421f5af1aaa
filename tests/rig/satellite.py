"""What the file-backed voice satellites have in common."""

from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
import subprocess
from threading import Event, Lock
import time

from . import INTEGRATION, LOOPBACK, wait_for
from .server import Server
from .speech import RATE, WIDTH, read_wav, write_wav

BYTES_PER_SECOND = RATE * WIDTH
_CHUNK = 1024
_PAUSE_SECONDS = 0.15
_LEAD_IN = bytes(BYTES_PER_SECOND // 2)
_ENOUGH_TO_TELL = 10_000


@cache
def _sound_names(rate):
    """Return the name of each of the game's sounds, by its first samples."""
    to_pcm = ["-f", "s16le", "-ac", "1", "-ar", str(rate), "-"]
    return {
        subprocess.check_output(["ffmpeg", "-v", "error", "-i", path, *to_pcm])[
            :_ENOUGH_TO_TELL
        ]: path.stem
        for path in (INTEGRATION / "sounds").iterdir()
    }


@dataclass
class Playback:
    """A sound that a satellite played, and when it began on the monotonic clock."""

    path: Path
    began: float


class Satellite(Server):
    """Hears WAV files (16 kHz, 16-bit, mono), and plays into WAV files in `folder`.

    With `real_time` it hears as slowly as a device, and leaves Home Assistant to
    notice where speech ends. Otherwise it sends a file at once and closes the stream.
    While `stuck` it never reports the end of a sound, so it never listens after one.
    """

    domain: str

    def __init__(self, name, folder, *, real_time=False):
        super().__init__()
        self.name = name
        self.real_time = real_time
        self.stuck = False
        self.played = []
        # The game's own sounds, which are no speech, by name.
        self.sounds = []
        self.runs_ended = 0
        self.speech_began = 0
        self.speech_ended = None
        self.connected = Event()
        self.entity_id = self.pipeline_select = None
        self._folder = folder
        self._numbers = count(1)
        self._microphone_closed = Event()
        self._connection = None
        self._sending = Lock()

    def add_to(self, home):
        """Set the satellite up through its integration's real config flow."""
        entry_id = home.add_integration(self.domain, host=LOOPBACK, port=self.port)

        def entity(domain, key):
            entities = home.send("config/entity_registry/list")
            ids = (
                each["entity_id"]
                for each in entities
                if each["config_entry_id"] == entry_id
                and each["unique_id"].endswith(key)
                and each["entity_id"].startswith(f"{domain}.")
            )
            return next(ids, None)

        self.entity_id = wait_for(lambda: entity("assist_satellite", ""))
        self.pipeline_select = wait_for(lambda: entity("select", "pipeline"))
        self.wait_until_idle(home)

    def use_pipeline(self, home, name):
        home.call("select.select_option", entity_id=self.pipeline_select, option=name)

    def wait_until_borrowed(self, home, own_pipeline):
        """Wait for the game to switch the satellite away from a pipeline."""
        unswitched = (own_pipeline, "preferred", "unavailable", "unknown", None)
        wait_for(lambda: home.state(self.pipeline_select) not in unswitched)

    def wait_until_idle(self, home):
        wait_for(
            lambda: self.connected.is_set() and home.state(self.entity_id) == "idle", 90
        )

    def wait_until_quiet(self, home):
        """Wait, as a player would, for a pause in what the satellite is saying."""
        heard = None
        while heard != len(self.played) + len(self.sounds):
            heard = len(self.played) + len(self.sounds)
            self.wait_until_idle(home)
            time.sleep(_PAUSE_SECONDS)
        self.wait_until_idle(home)

    def exchange(self, home, begin):
        """Between two pauses, call `begin`, and return all that is played after it."""
        self.wait_until_quiet(home)
        before = len(self.played)
        begin()
        wait_for(lambda: self.played[before:], 90)
        self.wait_until_quiet(home)
        return self.played[before:]

    def say(self, home, path):
        """Say a file after the wake word, and return all that is played in reply."""
        return self.exchange(home, lambda: self.wake(path))

    def say_and_wait(self, home, path):
        """Say a file after the wake word, which may get no reply at all."""
        self.wait_until_quiet(home)
        runs = self.runs_ended
        self.wake(path)
        wait_for(lambda: self.runs_ended > runs, 90)
        self.wait_until_quiet(home)

    def wake(self, path):
        """Hear the wake word, and then a file."""
        raise NotImplementedError

    def _write(self, data):
        with self._sending:
            self._connection.sendall(data)

    def _stream(self, path, send_audio, end_audio):
        """Send a file, or silence for None, until the microphone is closed."""
        self._microphone_closed.set()
        closed = self._microphone_closed = Event()
        pcm = _LEAD_IN + (read_wav(path) if path else b"")
        began = self.speech_began = time.monotonic()
        self.speech_ended = began + len(pcm) / BYTES_PER_SECOND
        for offset in count(0, _CHUNK):
            if self.real_time:
                due = began + (offset + _CHUNK) / BYTES_PER_SECOND
                if closed.wait(due - time.monotonic()):
                    return
            elif offset > len(pcm) + _CHUNK:
                end_audio()
                return
            send_audio(pcm[offset : offset + _CHUNK].ljust(_CHUNK, b"\0"))

    def _play(self, pcm, rate, began):
        if sound := _sound_names(rate).get(pcm[:_ENOUGH_TO_TELL]):
            self.sounds.append(sound)
            return
        path = self._folder / f"{self.name}-{next(self._numbers):03}.wav"
        write_wav(path, pcm, rate)
        self.played.append(Playback(path, began))
