"""The real servers, from the cache that scripts/real_parts fills."""

from contextlib import ExitStack
from functools import cache
from itertools import takewhile
import os
import re
import socket
import subprocess

from wyoming.event import write_event
from wyoming.tts import Synthesize

from tests.rig import LOOPBACK, wait_for
from tests.rig.home import OLDEST
from tests.rig.ollama import MODEL
from tests.rig.server import free_port
from tests.rig.speech import RATE, WIDTH, events

CACHE = OLDEST.parent
MODELS = CACHE / "models"
LARGER_CHAT = CACHE / "larger-chat"
VOICE = "en_US-ljspeech-medium"
VOICE_RATE = 22050
BREATH = bytes(WIDTH * (VOICE_RATE // 4))
# With a thread on every core, a model stalls whenever anything else runs.
THREADS = max(1, os.process_cpu_count() // 2)
SETTINGS = f'''TEMPLATE """{{{{- range .Messages }}}}<|im_start|>{{{{ .Role }}}}
{{{{ .Content }}}}<|im_end|>
{{{{ end }}}}<|im_start|>assistant
"""
PARAMETER stop "<|im_end|>"
PARAMETER temperature 0
PARAMETER num_predict 60
PARAMETER num_thread {THREADS}
'''


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


class Services(ExitStack):
    """Starts servers on loopback ports, logging to `folder`, and ends them on exit."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def ollama(self, weights=MODELS / "chat"):
        port = free_port()
        program = CACHE / "ollama" / "bin" / "ollama"
        env = os.environ | {
            "HOME": str(self._folder),
            "OLLAMA_HOST": f"{LOOPBACK}:{port}",
            "OLLAMA_NO_CLOUD": "1",
        }
        self._start("ollama", port, [program, "serve"], env)
        modelfile = self._folder / "Modelfile"
        modelfile.write_text(f"FROM {weights}\n{SETTINGS}")
        create = [program, "create", MODEL, "--file", modelfile]
        subprocess.run(create, env=env, check=True, capture_output=True)
        return port

    def whisper(self):
        return self._wyoming(
            "wyoming_faster_whisper",
            *("--stt-library", "faster-whisper", "--model", MODELS / "whisper"),
            *("--data-dir", MODELS, "--language", "en", "--beam-size", "1"),
            *("--cpu-threads", str(THREADS), "--vad-filter"),
        )

    def piper(self, *options):
        return self._wyoming(
            "wyoming_piper",
            *("--voice", VOICE, "--data-dir", MODELS / "piper"),
            *("--noise-scale", "0", "--noise-w-scale", "0"),  # The same on every run.
            *options,
        )

    def _wyoming(self, module, *options):
        port = free_port()
        python = CACHE / "speech" / "bin" / "python"
        address = ("--uri", f"tcp://{LOOPBACK}:{port}", "--local-files-only")
        self._start(module, port, [python, "-m", module, *address, *options])
        return port

    def _start(self, name, port, command, env=None):
        log = self._folder / f"{name}-{port}.log"
        with log.open("w") as output:
            process = subprocess.Popen(command, env=env, stdout=output, stderr=output)
        self.callback(process.wait)
        self.callback(process.terminate)
        wait_for(lambda: process.poll() is not None or _is_listening(port), 120)
        assert process.poll() is None, log.read_text()


def synthesize(piper_port, sentence):
    with socket.create_connection((LOOPBACK, piper_port)) as piper:
        write_event(Synthesize(sentence).event(), piper.makefile("wb"))
        audio = takewhile(lambda event: event.type != "audio-stop", events(piper))
        return b"".join(event.payload or b"" for event in audio)


def recorder(piper_port, folder):
    """Return a function that gives a WAV file of Piper saying a player's words."""

    @cache
    def record(words):
        # Piper runs sentences together, where a player would take a breath.
        parts = (synthesize(piper_port, part) for part in re.split(r"(?<=\.) ", words))
        path = folder / f"said-{record.cache_info().currsize}.wav"
        source = ["-f", "s16le", "-ar", str(VOICE_RATE), "-i", "-"]
        subprocess.run(
            ["ffmpeg", "-v", "error", *source, "-ar", str(RATE), path],
            input=BREATH.join(parts),
            check=True,
        )
        return path

    return record
