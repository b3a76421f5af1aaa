"""Media players and Echo devices: which are offered, and when the verdict follows.

tests/fixtures/piper holds Piper's en_US-ljspeech-medium saying ANSWER and VERDICT.
"""

import asyncio
import io
from pathlib import Path
import subprocess
import time
import wave

from homeassistant.components import assist_pipeline, media_source, tts
from homeassistant.helpers.device_registry import DeviceInfo
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.hey_robot.voice import (
    async_speaker_choices,
    async_speaker_name,
    outputs,
)

from . import fakes
from .table import MODEL, until

ANSWER = (
    "A galleon is a large sailing ship that was used for trade and war from about 1550."
)
VERDICT = "Red gets ship, for 2 points. Put your token on moon or fish."
RATE = 22050
BYTES_A_SECOND = 2 * RATE


def decode(audio):
    command = ["ffmpeg", "-v", "error", "-i", "-", "-f", "s16le", "-ar", f"{RATE}", "-"]
    return subprocess.run(command, input=audio, capture_output=True, check=True).stdout


@pytest.fixture(scope="module")
def recordings():
    folder = Path(__file__).parents[1] / "fixtures" / "piper"
    files = {ANSWER: folder / "answer.opus", VERDICT: folder / "verdict.opus"}
    return {text: decode(file.read_bytes()) for text, file in files.items()}


class Piper(fakes.Voice):
    """Gives WAV, which Home Assistant turns into an MP3 that states no length."""

    _attr_supported_options = ()

    def __init__(self, recordings, silence):
        super().__init__("Piper")
        self.recordings, self.silence = recordings, silence

    async def async_get_tts_audio(self, message, language, options):
        said = (pcm for text, pcm in self.recordings.items() if text in message)
        with wave.open(audio := io.BytesIO(), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(bytes(2 * int(RATE * self.silence)) + b"".join(said))
        return "wav", audio.getvalue()


class TimedPlayer(fakes.Player):
    """Takes `delay` to begin. If it `waits`, its call lasts as long as the audio."""

    def __init__(self, *, waits, delay):
        super().__init__("Player")
        self.waits, self.delay, self.fetched = waits, delay, 0

    async def play(self, media_id):
        media = await media_source.async_resolve_media(self.hass, media_id, None)
        stream = tts.async_get_stream(self.hass, media.url.rpartition("/")[2])
        audio = b"".join([chunk async for chunk in stream.async_stream_result()])
        pcm = await self.hass.async_add_executor_job(decode, audio)
        self.fetched += 1
        await asyncio.sleep(self.delay + self.waits * len(pcm) / BYTES_A_SECOND)


class Clock:
    """The event loop's time, which stands still unless it is moved."""

    def __init__(self, hass, monkeypatch):
        self.hass, self.now = hass, hass.loop.time()
        monkeypatch.setattr(hass.loop, "time", lambda: self.now)

    async def seconds_until(self, condition, step=0.05):
        start = self.now
        for _ in range(5000):
            await self.hass.async_add_executor_job(time.sleep, 0.001 if step else 0.01)
            if condition():
                return self.now - start
            self.now += step
        raise TimeoutError


@pytest.mark.parametrize(
    ("options", "silence"),
    [
        ({"robot": MODEL, "commentary": "brief", "sounds": sounds}, silence)
        for sounds, silence in ((False, 0), (False, 0.1), (True, 0.1))
    ],
)
@pytest.mark.parametrize(("waits", "delay"), [(0, 0), (0, 2), (1, 0), (1, 2)])
async def test_the_verdict_follows_the_answer_closely(
    hass,
    add_integration,
    provider,
    table,
    recordings,
    monkeypatch,
    silence,
    waits,
    delay,
):
    player = TimedPlayer(waits=waits, delay=delay)
    entities = {"media_player": [player], "tts": [Piper(recordings, silence)]}
    await add_integration("gadgets", entities)
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, tts_engine="tts.piper", tts_language="en-US"
    )
    await table.deal(speakers=[])
    hass.config_entries.async_update_entry(
        table.entry, options={**table.entry.options, "speakers": [player.entity_id]}
    )
    await table.reload()
    lengths, measure = [], outputs._audio_seconds  # noqa: SLF001
    monkeypatch.setattr(
        outputs, "_audio_seconds", lambda a: lengths.append(measure(a)) or lengths[-1]
    )
    monkeypatch.setattr(outputs, "_START_SECONDS", 1)
    queue, clock = table.entry.runtime_data.context.queue, Clock(hass, monkeypatch)

    async def until_all_is_said():
        quiet = asyncio.create_task(queue.async_wait_until_quiet())
        return await clock.seconds_until(quiet.done)

    await table.announce(message=VERDICT)
    await clock.seconds_until(lambda: player.fetched == len(lengths) == 1, step=0)
    await until_all_is_said()

    provider.agent.replies.append(ANSWER)
    await table.ask(word="ship", question="What is a galleon?")
    await clock.seconds_until(lambda: player.fetched == len(lengths) == 2, step=0)
    revealed = await clock.seconds_until(lambda: "captured" in table.events)
    free = revealed + await until_all_is_said()

    answer, verdict = (len(pcm) / BYTES_A_SECOND for pcm in recordings.values())
    assert 0 < revealed - (delay + silence + answer) < 1.5
    # Without a sound between them, the answer and the verdict are one announcement.
    if not table.entry.options["sounds"]:
        assert lengths[-1] == pytest.approx(silence + answer + verdict, abs=0.15)
        assert 0 < free - (delay + silence + answer + verdict) < 1.5


@pytest.fixture
async def echoes(hass, add_integration):
    """Add an Echo through each of the two integrations, and a phone."""
    player, speak, chime = fakes.Player("Den"), fakes.Echo("Speak"), fakes.Echo("Chime")
    speak._attr_translation_key = "speak"  # noqa: SLF001
    for entity in (player, speak, chime):
        entity._attr_device_info = DeviceInfo(identifiers={("echo", "den")})  # noqa: SLF001
        domain = "media_player" if entity is player else "notify"
        entity.entity_id = f"{domain}.{entity.unique_id.lower()}"
    await add_integration(
        "alexa_devices", {"media_player": [player], "notify": [chime, speak]}
    )
    await add_integration("alexa_media", {"media_player": [fakes.Player("Hall Dot")]})
    await add_integration("phones", {"notify": [fakes.Echo("Phone")]})
    for action in ("alexa_media", "alexa_media_last_called", "mobile_app_phone"):
        async_mock_service(hass, "notify", action)
    return speak, async_mock_service(hass, "notify", "alexa_media_hall_dot")


async def test_an_echo_is_offered_by_its_notify_targets(hass, echoes):
    action = "notify.alexa_media_hall_dot"
    assert sorted(async_speaker_choices(hass)) == [
        action,
        "notify.chime",
        "notify.speak",
    ]
    assert async_speaker_name(hass, action) == "Hall Dot"


async def test_an_echos_player_speaks_through_its_notify_target(echoes, table):
    speak, calls = echoes
    await table.announce(
        message="Hi", speakers=["media_player.den", "media_player.hall_dot"]
    )
    await until(lambda: speak.said and calls)
    assert speak.said == [calls[0].data["message"]] == ["Hi"]
