"""What commands work with, and what they give back."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN, LOGGER
from ..coordinator import GameCoordinator
from ..game import Event, Game, RefusedError
from ..options import Options
from ..packs import Library
from ..referee import Referee, load_referee
from ..robots import Robots
from ..storage import History, dealt_file
from ..voice import (
    Microphones,
    Narrator,
    Phrasebooks,
    Rank,
    Roster,
    Speech,
    SpeechQueue,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """What a command has brought about, and what is to be said about it."""

    events: Sequence[Event] = ()
    speech: Sequence[Speech] = ()
    data: dict[str, Any] | None = None
    # A failure that the speech tells the players about.
    error: HomeAssistantError | None = None

    @property
    def spoken_text(self) -> str:
        """All of the speech, for a caller whom no speaker reaches."""
        return " ".join(line for speech in self.speech for line in speech.lines)

    def result(self) -> dict[str, Any] | None:
        """Return the data, or raise the error."""
        if self.error:
            raise self.error
        return self.data


class PlayContext:
    """The parts of a running game."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, phrasebooks: Phrasebooks
    ) -> None:
        self.hass = hass
        self.entry = entry
        self.options = options = Options.of(entry.options)
        self.phrasebooks = phrasebooks

        self.library = Library(Path(hass.config.path(DOMAIN, "packs")))
        self.history = History(hass)
        self.dealt = dealt_file(hass)

        self.roster = Roster(hass, options)
        self.queue = SpeechQueue(hass, entry, options)
        self.microphones = Microphones(hass, options, self.queue)
        self.narrator = Narrator(options, phrasebooks, self.roster)
        self.robots = Robots(hass, options, self.narrator, self.queue, self.microphones)
        self.coordinator = GameCoordinator(hass, entry, self._describe_voice)
        self._referees: dict[str, Referee] = {}

    async def async_referee(self, language: str) -> Referee:
        """Return a language's referee, loading it on first use."""
        if language not in self._referees:
            self._referees[language] = await self.hass.async_add_executor_job(
                load_referee, language
            )
        return self._referees[language]

    @callback
    def async_deliver(self, outcome: Outcome) -> None:
        """Queue the speech, and publish with any verdict waiting for its answer."""
        if any(event.resets_board for event in outcome.events):
            self.queue.async_drop(Rank.ANSWER)
        answer_heard = None
        for speech in outcome.speech:
            heard = self.queue.async_say(speech)
            if speech.rank is Rank.ANSWER:
                answer_heard = heard
        self.coordinator.async_publish(outcome.events, answer_heard)

    async def async_complete(self, work: Awaitable[Outcome]) -> None:
        """Deliver the outcome of work that no caller waits for."""
        try:
            self.async_deliver(await work)
        except RefusedError as err:
            LOGGER.debug("Play had moved on: %s", err)
        except HomeAssistantError as err:
            LOGGER.warning("A move was not made: %s", err)

    @callback
    def async_continue_later(self, work: Awaitable[Outcome]) -> None:
        """Complete some work in the background."""
        self.entry.async_create_background_task(
            self.hass, self.async_complete(work), "continue the turn"
        )

    def _describe_voice(self, game: Game) -> dict[str, bool]:
        language, speakers = game.settings.language, self.roster.speakers(game.settings)
        return {
            "can_listen": self.roster.async_listener(game) is not None,
            "can_transcribe": self.microphones.async_can_transcribe(language),
            "screens_speak": self.queue.async_screens_speak(speakers, language),
        }
