"""Borrows satellites for the host, and always gives them back."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace

from homeassistant.components import assist_pipeline, select
from homeassistant.components.assist_pipeline import OPTION_PREFERRED, Pipeline
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.restore_state import RestoreStateData
import voluptuous as vol

from ..const import LOGGER
from ..options import Options, async_find_pipeline
from ..storage import SavedFile
from ..voice import async_satellite
from .pipeline import (
    async_delete_pipeline,
    async_pipeline_settings,
    async_provide_pipeline,
)


@dataclass(frozen=True, slots=True)
class _Loan:
    """The entity that chooses a satellite's pipeline, and what it was set to."""

    chooser: str
    usual: str


@dataclass(frozen=True, slots=True)
class _Ledger:
    pipeline: str | None = None
    loans: dict[str, _Loan] = field(default_factory=dict)


_LOAN = vol.All(
    vol.Schema({"chooser": str, "usual": str}, required=True), lambda v: _Loan(**v)
)
_LEDGER = vol.All(
    vol.Schema(
        {"pipeline": vol.Maybe(str), "loans": vol.Schema({str: _LOAN})}, required=True
    ),
    lambda saved: _Ledger(**saved),
)


class Loans:
    """The game's pipeline and the satellites on it. A loan is saved first."""

    def __init__(self, hass: HomeAssistant, options: Options) -> None:
        self._hass = hass
        self._options = options
        self._file = SavedFile[_Ledger](hass, "host", _LEDGER, asdict)
        self._ledger = _Ledger()
        # Each is switched once a game, so that the user has the last word.
        self._switched: set[str] = set()
        self._warned = False

    @property
    def pipeline(self) -> Pipeline | None:
        """The game's pipeline."""
        return async_find_pipeline(self._hass, self._ledger.pipeline)

    def concerns(self, entity_id: str) -> bool:
        """Return whether a change to an entity may call for a switch."""
        return entity_id in self._options.host_satellites or any(
            loan.chooser == entity_id for loan in self._ledger.loans.values()
        )

    async def async_load(self) -> None:
        """Take over the loans that a restart or a crash left open."""
        self._ledger = await self._file.async_load() or _Ledger()

    async def async_arrange(self, language: str, *, playing: bool) -> None:
        """Set the pipeline to a language; the satellites are on it while `playing`."""
        wanted = self._options.host_satellites if playing else ()
        await self.async_give_back(keep=wanted)
        if not (self._options.host_satellites or self.pipeline):
            return
        choosers = {
            satellite: chooser
            for satellite in self._options.host_satellites
            if (entity := async_satellite(self._hass, satellite))
            and (chooser := self._chooser(entity.pipeline_entity_id))
        }
        loans = {
            satellite: _Loan(chooser.entity_id, chooser.current_option or "")
            for satellite, chooser in choosers.items()
        } | self._ledger.loans
        usual = {loan.usual for loan in loans.values()}
        settings = async_pipeline_settings(self._hass, self._options, language, usual)
        if settings is None:
            if playing and choosers and self._hass.is_running and not self._warned:
                self._warned = True
                LOGGER.warning(
                    "No satellite is switched to the host: the game's pipeline lacks"
                    " speech-to-text or a voice for the language %s",
                    language,
                )
            return
        pipeline = await async_provide_pipeline(self._hass, self.pipeline, settings)
        await self._async_save(replace(self._ledger, pipeline=pipeline.id))
        for satellite in (choosers.keys() & wanted) - self._switched:
            await self._async_borrow(satellite, loans[satellite], pipeline.name)

    async def async_give_back(self, keep: Collection[str] = ()) -> None:
        """End the other loans. One whose satellite is not loaded stays open."""
        lent_to = pipeline.name if (pipeline := self.pipeline) else None
        still_open = {}
        for satellite, loan in self._ledger.loans.items():
            if (chooser := self._chooser(loan.chooser)) is None:
                still_open[satellite] = loan
            elif chooser.current_option == lent_to or (
                # Home Assistant forgets the choice if it stops with the device offline.
                chooser.current_option == OPTION_PREFERRED
                and satellite not in self._switched
            ):
                if satellite in keep:
                    still_open[satellite] = loan
                else:
                    exists = loan.usual in chooser.options
                    await chooser.async_select_option(
                        loan.usual if exists else OPTION_PREFERRED
                    )
        self._switched.intersection_update(keep)
        if still_open != self._ledger.loans:
            # Otherwise a crash could bring back the host's pipeline, with no loan.
            await RestoreStateData.async_save_persistent_states(self._hass)
            await self._async_save(replace(self._ledger, loans=still_open))

    async def _async_borrow(self, satellite: str, loan: _Loan, name: str) -> None:
        if satellite in self._ledger.loans or not self._has_pipeline(
            loan.chooser, name
        ):
            loans = self._ledger.loans | {satellite: loan}
            await self._async_save(replace(self._ledger, loans=loans))
            if chooser := self._chooser(loan.chooser):
                await chooser.async_select_option(name)
                self._switched.add(satellite)

    def _has_pipeline(self, chooser: str, name: str) -> bool:
        """Return whether the user has a pipeline on any of a device's wake words."""
        registry, choosers = er.async_get(self._hass), {chooser}
        if (entry := registry.async_get(chooser)) and entry.device_id:
            siblings = er.async_entries_for_device(registry, entry.device_id)
            choosers.update(sibling.entity_id for sibling in siblings)
        return any(self._hass.states.is_state(each, name) for each in choosers)

    def _chooser(self, entity_id: str | None) -> select.SelectEntity | None:
        """Return the entity itself, since its action skips a device that is offline."""
        component = self._hass.data.get(select.DATA_COMPONENT)
        # It has a state only once it has restored its choice.
        state = self._hass.states.get(entity_id or "")
        if component is None or state is None or state.attributes.get("restored"):
            return None
        return component.get_entity(state.entity_id)

    async def _async_save(self, ledger: _Ledger) -> None:
        if ledger.pipeline != self._ledger.pipeline:
            # Known even if the disk is full, or each try would create another.
            self._ledger = replace(self._ledger, pipeline=ledger.pipeline)
        elif ledger == self._ledger:
            return
        await self._file.async_save(ledger)
        self._ledger = ledger


async def async_remove_pipeline(hass: HomeAssistant) -> None:
    """Give back any satellite still on loan, and delete the game's pipeline."""
    await assist_pipeline.async_setup_pipeline_store(hass)
    loans = Loans(hass, Options())
    await loans.async_load()
    await loans.async_give_back()
    if pipeline := loans.pipeline:
        await async_delete_pipeline(hass, pipeline)
