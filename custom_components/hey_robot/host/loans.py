"""Borrows satellites for the host, and always gives them back.

A loan switches each of a satellite's pipeline selects, one for every wake word.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from homeassistant.components import assist_pipeline
from homeassistant.components.assist_pipeline import OPTION_PREFERRED, Pipeline
from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ..const import LOGGER
from ..errors import failure
from ..options import Options, async_find_pipeline
from ..voice import (
    SpeechEngine,
    async_device_entities,
    async_pipeline_selectors,
    async_speech_engine,
    internals,
    is_pipeline_selector,
)
from .ledger import Ledger, ledger_file
from .pipeline import (
    async_pipeline_settings,
    async_provide_pipeline,
    async_recognize_pipeline,
)


class Loans:
    """The host's pipeline and the satellites on it.

    A loan is saved before it begins. Ending one never depends on the disk.
    """

    def __init__(self, hass: HomeAssistant, options: Options) -> None:
        self._hass = hass
        self._options = options
        self._file = ledger_file(hass)
        self.ledger = self._saved = Ledger()
        self.speech_engine: SpeechEngine | None = None
        # The name that each select was switched to. If a user then picks another
        # pipeline while that name still stands, their choice is left alone.
        self._switched: dict[str, str] = {}

    @property
    def pipeline(self) -> Pipeline | None:
        """The host's pipeline."""
        return async_find_pipeline(self._hass, self.ledger.pipeline)

    async def async_load(self) -> None:
        """Take over the loans that a restart or a crash left open."""
        saved = await self._file.async_load()
        if saved is None and (pipeline := async_recognize_pipeline(self._hass)):
            saved = self._reconstruct(pipeline)
        registry, ledger = er.async_get(self._hass), saved or Ledger()
        loans = {
            entry.id: usual
            for key, usual in ledger.loans.items()
            if (entry := registry.async_get(key))
        }
        self.ledger = self._saved = replace(ledger, loans=loans)

    @callback
    def async_is_lent(self, satellite: str) -> bool:
        """Return whether all of a satellite's wake words lead to the host."""
        selectors, pipeline = (
            async_pipeline_selectors(self._hass, satellite),
            self.pipeline,
        )
        if not selectors or pipeline is None:
            return False
        return all(
            self._hass.states.is_state(selector.entity_id, pipeline.name)
            for selector in selectors
        )

    @callback
    def async_insist(self, satellite: str) -> None:
        """Have a satellite switched again, even if a user has switched it back."""
        for selector in async_pipeline_selectors(self._hass, satellite):
            self._switched.pop(selector.id, None)

    async def async_arrange(
        self, language: str, satellites: Sequence[str]
    ) -> dict[str, HomeAssistantError]:
        """Have these satellites on loan and no others. Return why any is not."""
        hass = self._hass
        selectors = {s: async_pipeline_selectors(hass, s) for s in satellites}
        wanted = {selector.id for each in selectors.values() for selector in each}
        online = [
            s
            for s in satellites
            if (state := hass.states.get(s)) and state.state != STATE_UNAVAILABLE
        ]
        await self.async_give_back(keep=wanted)
        if not (wanted or self._options.host_satellites or self.pipeline):
            return {s: failure("no_pipeline_select") for s in online}
        try:
            pipeline = await self._async_provide_pipeline(language, satellites)
        except HomeAssistantError as err:
            # While Home Assistant starts, the engines may be yet to load.
            if not hass.is_running:
                return {}
            await self.async_give_back()
            return dict.fromkeys(online, err)

        problems: dict[str, HomeAssistantError] = {}
        for satellite in online:
            try:
                await self._async_borrow(selectors[satellite], pipeline)
            except HomeAssistantError as err:
                problems[satellite] = err
        return problems

    async def async_give_back(self, keep: Collection[str] = ()) -> None:
        """End the loans of all other selects. One that is not loaded has to wait."""
        registry, ended = er.async_get(self._hass), set()
        for key in self.ledger.loans.keys() - keep:
            try:
                if (
                    entry := registry.async_get(key)
                ) is None or await self._async_restore(entry):
                    ended.add(key)
            except HomeAssistantError as err:
                LOGGER.warning("A satellite was not given back: %s", err)
        self._switched = {
            key: name for key, name in self._switched.items() if key in keep
        }
        if ended:
            # Otherwise a crash could bring back the host's pipeline, with no loan.
            await internals.async_save_restorable_states(self._hass)
            loans = {
                k: usual for k, usual in self.ledger.loans.items() if k not in ended
            }
            await self.async_note(loans=loans)

    async def async_note(self, **changes: Any) -> None:
        """Change the ledger, and save it if the disk allows. The next note retries."""
        self.ledger = replace(self.ledger, **changes)
        if self.ledger != self._saved:
            try:
                await self._async_save(self.ledger)
            except HomeAssistantError as err:
                LOGGER.debug("The ledger was not saved: %s", err)

    async def async_delete_pipeline(self) -> None:
        """Delete the pipeline, which sends any select still on it to the preferred."""
        if pipeline := self.pipeline:
            await internals.async_delete_pipeline(self._hass, pipeline.id)

    async def _async_provide_pipeline(
        self, language: str, satellites: Sequence[str]
    ) -> Pipeline:
        hass, options = self._hass, self._options
        self.speech_engine = async_speech_engine(hass, options, language)
        usual = (
            self._find_pipeline(self.ledger.loans.get(s.id) or self._option(s))
            for satellite in (*satellites, *options.host_satellites)
            for s in async_pipeline_selectors(hass, satellite)
        )
        settings = async_pipeline_settings(
            hass, options, language, self.speech_engine, filter(None, usual)
        )
        if self.pipeline is None:
            self._switched.clear()
        pipeline_id = await async_provide_pipeline(hass, self.pipeline, settings)
        await self.async_note(pipeline=pipeline_id)
        return assist_pipeline.async_get_pipeline(hass, pipeline_id)

    async def _async_borrow(
        self, selectors: Sequence[er.RegistryEntry], pipeline: Pipeline
    ) -> None:
        if not selectors:
            raise failure("no_pipeline_select")
        for selector in selectors:
            option, loans = self._option(selector), self.ledger.loans
            if option is None:
                # It comes back with whatever option it restores.
                self._switched.pop(selector.id, None)
            elif self._switched.get(selector.id) != pipeline.name:
                if selector.id not in loans and option != pipeline.name:
                    usual = self._find_pipeline(option)
                    loans = loans | {
                        selector.id: usual.id if usual else OPTION_PREFERRED
                    }
                    await self._async_save(replace(self.ledger, loans=loans))
                self._switched[selector.id] = pipeline.name
                await internals.async_choose_pipeline(
                    self._hass, selector.entity_id, pipeline.name
                )

    async def _async_restore(self, selector: er.RegistryEntry) -> bool:
        """Give a select its usual pipeline, and return whether its loan is over."""
        if (option := self._option(selector)) is None:
            return False
        host = pipeline.name if (pipeline := self.pipeline) else None
        # A select falls back by itself when its pipeline is renamed or deleted, and
        # when Home Assistant stops while the device is offline.
        fell_back = option == OPTION_PREFERRED and (
            host is None or self._switched.get(selector.id) != host
        )
        if option == host or fell_back:
            usual = self._find_pipeline(self.ledger.loans[selector.id])
            await internals.async_choose_pipeline(
                self._hass,
                selector.entity_id,
                usual.name if usual else OPTION_PREFERRED,
            )
        return True

    def _reconstruct(self, pipeline: Pipeline) -> Ledger:
        """Stand in for a lost ledger: any select found on the host is taken as lent."""
        hass = self._hass
        lent = [
            selector
            for selector in er.async_get(hass).entities.values()
            if is_pipeline_selector(selector)
            and internals.async_last_option(hass, selector.entity_id) == pipeline.name
        ]
        satellites = (
            satellite.id
            for selector in lent
            for satellite in async_device_entities(
                hass, selector.entity_id, Platform.ASSIST_SATELLITE
            )
        )
        return Ledger(
            pipeline=pipeline.id,
            loans=dict.fromkeys((selector.id for selector in lent), OPTION_PREFERRED),
            joined=tuple(dict.fromkeys(satellites)),
        )

    def _option(self, selector: er.RegistryEntry) -> str | None:
        return internals.async_chosen_pipeline(self._hass, selector.entity_id)

    def _find_pipeline(self, id_or_name: str | None) -> Pipeline | None:
        pipelines = assist_pipeline.async_get_pipelines(self._hass)
        return next((p for p in pipelines if id_or_name in (p.id, p.name)), None)

    async def _async_save(self, ledger: Ledger) -> None:
        await self._file.async_save(ledger)
        self.ledger = self._saved = ledger


async def async_remove_pipeline(hass: HomeAssistant) -> None:
    """Give back any satellite still on loan, and delete the host's pipeline."""
    with suppress(HomeAssistantError):
        await internals.async_load_pipelines(hass)
        loans = Loans(hass, Options())
        await loans.async_load()
        await loans.async_give_back()
        await loans.async_delete_pipeline()
