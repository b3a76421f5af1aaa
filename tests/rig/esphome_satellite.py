"""A file-backed voice satellite that speaks ESPHome's plaintext native API."""

from collections import deque
import subprocess
import time

from aioesphomeapi import api_pb2 as api
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from aioesphomeapi.model import VoiceAssistantEventType, VoiceAssistantFeature
import requests

from .satellite import Satellite
from .server import in_background
from .speech import RATE

_MESSAGE_TYPES = {message: number for number, message in MESSAGE_TYPE_TO_PROTO.items()}
_FEATURES = (
    VoiceAssistantFeature.VOICE_ASSISTANT
    | VoiceAssistantFeature.API_AUDIO
    | VoiceAssistantFeature.ANNOUNCE
    | VoiceAssistantFeature.START_CONVERSATION
)
_PAST_THE_HEADER = 1024
_DECODE = [
    "ffmpeg",
    "-v",
    "error",
    "-i",
    "-",
    "-f",
    "s16le",
    "-ac",
    "1",
    "-ar",
    str(RATE),
    "-",
]


def _varint(number):
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _read_varint(reader):
    [byte] = reader.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _read_varint(reader) << 7


def _frame(message):
    body = message.SerializeToString()
    return b"\0" + _varint(len(body)) + _varint(_MESSAGE_TYPES[type(message)]) + body


def _messages(connection):
    reader = connection.makefile("rb")
    while reader.read(1) == b"\0":
        size, kind = _read_varint(reader), _read_varint(reader)
        yield MESSAGE_TYPE_TO_PROTO[kind].FromString(reader.read(size))


class EsphomeSatellite(Satellite):
    """When Home Assistant opens the microphone it hears the next file of `replies`."""

    domain = "esphome"

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.replies = deque()
        self.times_opened = 0
        self._hearing = self._reply_url = None
        self._continues = False

    def wake(self, path):
        # It names no wake word, as Home Assistant ignores a repeat within two seconds.
        self._hearing = path
        self._send(api.VoiceAssistantRequest(start=True))

    def serve(self, connection, _address):
        try:
            for message in _messages(connection):
                if reply := self._reply(message):
                    with self._sending:
                        connection.sendall(_frame(reply))
                else:
                    self._handle(message, connection)
        finally:
            if connection is self._connection:
                self.connected.clear()

    def _reply(self, request):
        name = self.name.lower()
        match request:
            case api.HelloRequest():
                return api.HelloResponse(
                    api_version_major=1, api_version_minor=10, name=name
                )
            case api.DeviceInfoRequest():
                return api.DeviceInfoResponse(
                    name=name,
                    friendly_name=self.name,
                    mac_address=f"02:00:00:00:{self.port.to_bytes(2).hex(':')}",
                    esphome_version="2026.12.0",
                    voice_assistant_feature_flags=_FEATURES,
                )
            case api.ListEntitiesRequest():
                return api.ListEntitiesDoneResponse()
            case api.PingRequest():
                return api.PingResponse()
            case api.DisconnectRequest():
                return api.DisconnectResponse()
            case api.VoiceAssistantConfigurationRequest():
                return api.VoiceAssistantConfigurationResponse(max_active_wake_words=1)
        return None

    def _handle(self, message, connection):
        match message:
            case api.SubscribeVoiceAssistantRequest(subscribe=True):
                self._connection = connection
                self.connected.set()
            case api.VoiceAssistantResponse(error=False):
                in_background(
                    self._stream,
                    self._hearing,
                    lambda pcm: self._send(api.VoiceAssistantAudio(data=pcm)),
                    lambda: self._send(api.VoiceAssistantAudio(end=True)),
                )
            case api.VoiceAssistantAnnounceRequest():
                self._microphone_closed.set()
                self._continues = message.start_conversation
                in_background(self._announce, message.media_id)
            case api.VoiceAssistantEventResponse():
                data = {field.name: field.value for field in message.data}
                self._follow_pipeline(VoiceAssistantEventType(message.event_type), data)

    def _follow_pipeline(self, event, data):
        match event.name.removeprefix("VOICE_ASSISTANT_"):
            case "STT_VAD_END" | "STT_END" | "ERROR":
                self._microphone_closed.set()
            case "RUN_END":
                self.runs_ended += 1
            case "INTENT_END":
                self._continues = data["continue_conversation"] == "1"
            case "RUN_START":
                self._reply_url = data.get("url")
            # A voice that streams is played early, as the firmware does.
            case "INTENT_PROGRESS" | "TTS_END" if self._reply_url:
                in_background(self._announce, self._reply_url)
                self._reply_url = None

    def _announce(self, url):
        with requests.get(url, stream=True, timeout=60) as response:
            audio = response.raw.read(_PAST_THE_HEADER)
            began = time.monotonic()
            audio += response.raw.read()
        pcm = subprocess.check_output(_DECODE, input=audio)
        self._play(pcm, RATE, began)
        if self.stuck:
            return
        self._send(api.VoiceAssistantAnnounceFinished(success=True))
        if self._continues:
            self.times_opened += 1
            self.wake(self.replies.popleft() if self.replies else None)

    def _send(self, message):
        self._write(_frame(message))
