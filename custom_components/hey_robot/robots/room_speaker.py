"""The robot of the rulebook: a speaker in the room, which can only be spoken to."""

import asyncio

from ..game import Settings
from ..options import Options
from ..voice import Microphones, Narrator, SpeechQueue


class RoomSpeaker:
    """Is asked through a player, and overheard through a satellite if one is set."""

    answers_aloud = True

    def __init__(
        self,
        options: Options,
        narrator: Narrator,
        queue: SpeechQueue,
        microphones: Microphones,
    ) -> None:
        self._options = options
        self._narrator = narrator
        self._queue = queue
        self._microphones = microphones

    async def async_ask(self, question: str, settings: Settings) -> str:
        """Say the wake phrase and the question, and return what is heard next."""
        language = settings.language
        players = self._queue.async_working(
            self._narrator.room_players(settings), language
        )
        spoken = self._queue.async_say(
            self._narrator.room_question(settings, question, players[-1:])
        )
        try:
            await asyncio.shield(spoken)
        except asyncio.CancelledError:
            self._queue.async_withdraw(spoken)
            raise
        if (listener := self._options.room_listener) is None:
            return ""
        heard = await self._microphones.async_listen(listener, language)
        return "" if self._narrator.phrasebooks[language].is_noise(heard) else heard
