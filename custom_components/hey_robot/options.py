"""The household's choices, as the config entry keeps them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, Self

from homeassistant.components import assist_pipeline
from homeassistant.core import HomeAssistant, callback


class Commentary(StrEnum):
    """How much the narrator says."""

    ANSWERS = "answers"
    BRIEF = "brief"
    FULL = "full"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """Each field is an option's key, with the value that it has when unset."""

    pipeline: str | None = None
    robot: str | None = None
    speakers: Sequence[str] = ()
    team_1: str | None = None
    team_2: str | None = None

    personality: str = "literal"
    own_prompt: str = ""
    robot_timeout: float = 30
    trusted_agents: Sequence[str] = ()

    commentary: str = Commentary.FULL
    screens_speak: bool = False
    team_1_satellite: str | None = None
    team_2_satellite: str | None = None
    host_satellites: Sequence[str] = ()

    display: str | None = None
    lights: Sequence[str] = ()
    sounds: bool = True

    wake_phrase: str = "Alexa"
    room_player: str | None = None
    room_listener: str | None = None

    @classmethod
    def of(cls, saved: Mapping[str, Any]) -> Self:
        """Read an entry's options."""
        names = {field.name for field in fields(cls)} & saved.keys()
        return cls(**{name: saved[name] for name in names})

    @property
    def satellites(self) -> set[str]:
        """The satellites that take part in every game."""
        chosen = (self.team_1_satellite, self.team_2_satellite, *self.host_satellites)
        return set(filter(None, chosen))

    @property
    def all_speakers(self) -> list[str]:
        """Every speaker that the options name."""
        room = filter(None, (self.room_player, self.room_listener))
        return sorted({*self.speakers, *self.satellites, *room})

    @callback
    def async_pipeline(self, hass: HomeAssistant) -> assist_pipeline.Pipeline:
        """Return the chosen pipeline or, with none or a deleted one, the preferred."""
        chosen = async_find_pipeline(hass, self.pipeline)
        return chosen or assist_pipeline.async_get_pipeline(hass)


@callback
def async_find_pipeline(
    hass: HomeAssistant, pipeline_id: str | None
) -> assist_pipeline.Pipeline | None:
    """Return a pipeline, unless it has been deleted."""
    pipelines = assist_pipeline.async_get_pipelines(hass)
    return next((each for each in pipelines if each.id == pipeline_id), None)


def base_language(tag: str) -> str:
    """Return "de" for "de-CH" or "de_DE"."""
    return tag.replace("_", "-").partition("-")[0].lower()
