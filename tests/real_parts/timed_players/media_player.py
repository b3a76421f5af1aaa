"""One player's call returns at once, and the other's when the audio is over."""

import asyncio
from asyncio.subprocess import PIPE
import time

from homeassistant.components import media_player, media_source
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.helpers.aiohttp_client import async_get_clientsession

RATE = 8000


async def async_setup_platform(hass, config, add_entities, discovery_info=None):
    add_entities([Player("Prompt", waits=False), Player("Waiting", waits=True)])


class Player(media_player.MediaPlayerEntity):
    """While it plays a line, its state is the time at which it began."""

    _attr_state = "idle"
    _attr_supported_features = (
        MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.MEDIA_ANNOUNCE
    )

    def __init__(self, name, *, waits):
        self._attr_name, self._waits = name, waits

    async def async_play_media(self, media_type, media_id, **kwargs):
        playing = self.hass.async_create_task(self._play(media_id))
        if self._waits:
            await playing

    async def _play(self, media_id):
        media = await media_source.async_resolve_media(self.hass, media_id, None)
        url = media_player.async_process_play_media_url(self.hass, media.url)
        async with async_get_clientsession(self.hass).get(url) as response:
            audio = await response.content.readany()
            began = time.time()
            self._show(str(began))
            audio += await response.content.read()
        command = ("-v", "error", "-i", "-", "-f", "u8", "-ar", str(RATE), "-")
        ffmpeg = await asyncio.create_subprocess_exec(
            "ffmpeg", *command, stdin=PIPE, stdout=PIPE
        )
        samples, _ = await ffmpeg.communicate(audio)
        await asyncio.sleep(began + len(samples) / RATE - time.time())
        self._show("idle")

    def _show(self, state):
        self._attr_state = state
        self.async_write_ha_state()
