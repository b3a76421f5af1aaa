"""Make the game's sounds, each from a few lines of notes.

Run it as `python -m scripts.build_sounds`, with ffmpeg installed.
"""

import argparse
from pathlib import Path
import subprocess
import sys
from typing import NamedTuple

import numpy as np

TARGET = Path(__file__).parent.parent / "custom_components/hey_robot/sounds"
RATE = 44100
# Some speakers swallow what comes first.
LEAD_IN = 0.05
# A little below a voice.
PEAK = 0.5


class Timbre(NamedTuple):
    """The strength of each multiple of a pitch, and how far a note dies away."""

    partials: dict[float, float]
    decay: float


class Note(NamedTuple):
    """Times are in seconds. Pitches count semitones, with 60 for middle C."""

    start: float
    length: float
    pitch: float
    bend: float = 0


METAL = Timbre({1: 1, 2.76: 0.4, 5.4: 0.15}, 5)
CHIME = Timbre({1: 1, 2: 0.4, 3: 0.15, 4: 0.1}, 4)
HORN = Timbre({n: 1 / n for n in range(1, 8)}, 1.5)
BUZZER = Timbre({n: 1 / n for n in range(1, 16, 2)}, 0.3)
WOOD = Timbre({1: 1, 2.4: 0.3}, 6)

SOUNDS = {
    # It is flicked, spins ever faster, and lands.
    "coin": (
        METAL,
        [
            Note(0, 0.3, 88),
            *(Note(0.55 - 0.35 * 0.7**n, 0.06, 91) for n in range(6)),
            Note(0.55, 0.35, 95),
        ],
    ),
    "capture": (
        CHIME,
        [Note(0.08 * n, 0.4, pitch) for n, pitch in enumerate((72, 76, 79, 84))],
    ),
    "miss": (HORN, [Note(0, 0.2, 62), Note(0.22, 0.4, 59, bend=-3)]),
    "foul": (BUZZER, [Note(at, 0.18, p) for at in (0, 0.24) for p in (52, 53)]),
    "last_seconds": (WOOD, [Note(0.16 * n, 0.1, (86, 81)[n % 2]) for n in range(4)]),
    "win": (
        HORN,
        [
            *(Note(0.12 * n, 0.12, pitch) for n, pitch in enumerate((67, 72, 76))),
            Note(0.36, 0.24, 79),
            Note(0.62, 0.12, 76),
            *(Note(0.76, 0.8, pitch) for pitch in (72, 76, 79, 84)),
        ],
    ),
}


def play(timbre: Timbre, notes: list[Note]) -> np.ndarray:
    """Return the samples of some notes."""
    end = LEAD_IN + max(note.start + note.length for note in notes)
    samples = np.zeros(int(end * RATE) + 1)
    for note in notes:
        progress = np.linspace(0, 1, int(note.length * RATE))
        hertz = 440 * 2 ** ((note.pitch + note.bend * progress - 69) / 12)
        phase = 2 * np.pi * np.cumsum(hertz) / RATE
        wave = sum(gain * np.sin(n * phase) for n, gain in timbre.partials.items())
        # A few milliseconds of fade at each end keep a note from clicking.
        fade = np.minimum(1, np.minimum(progress, 1 - progress) * note.length / 0.006)
        first = int((LEAD_IN + note.start) * RATE)
        samples[first:][: len(fade)] += wave * fade * np.exp(-timbre.decay * progress)
    return (samples * PEAK / np.abs(samples).max()).astype("<f4")


def ffmpeg(*arguments: str | Path, given: bytes = b"") -> bytes:
    """Run ffmpeg, and return its output."""
    command = ["ffmpeg", "-v", "error", "-y", *arguments]
    return subprocess.check_output(command, input=given)


def holds(path: Path, samples: np.ndarray) -> bool:
    """Return whether a file has these samples. Encoders differ, so only nearly."""
    found = np.frombuffer(ffmpeg("-i", path, "-f", "f32le", "-"), "<f4")
    shared = min(len(found), len(samples))
    error = np.std(found[:shared] - samples[:shared]) / np.std(samples)
    return abs(len(found) - len(samples)) < RATE / 20 and error < 0.15


def main() -> None:
    """Write the sounds, or with --check fail if one is stale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    TARGET.mkdir(exist_ok=True)
    for name, (timbre, notes) in SOUNDS.items():
        path, samples = TARGET / f"{name}.mp3", play(timbre, notes)
        if not check:
            source = ("-f", "f32le", "-ar", str(RATE), "-i", "-")
            ffmpeg(*source, "-b:a", "64k", "-bitexact", path, given=samples.tobytes())
        elif not holds(path, samples):
            sys.exit(f"{path.name} is stale: run python -m scripts.build_sounds")


if __name__ == "__main__":
    main()
