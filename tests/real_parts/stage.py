"""A Home Assistant with the real services and one satellite of each kind."""

from contextlib import ExitStack

from tests.rig import LOOPBACK, wait_for
from tests.rig.esphome_satellite import EsphomeSatellite
from tests.rig.home import Home
from tests.rig.ollama import OllamaEntry
from tests.rig.play import deal
from tests.rig.wyoming_satellite import WyomingSatellite

from .services import VOICE, Services, recorder


class Stage(ExitStack):
    """Ends everything that it started, on exit."""

    def __init__(self, folder, rounds):
        super().__init__()
        self.rounds = rounds
        self.services = self.enter_context(Services(folder))
        self.home = self.enter_context(Home(folder / "config"))
        self.esphome = self.enter_context(
            EsphomeSatellite("ESPHome", folder, real_time=True)
        )
        self.wyoming = self.enter_context(
            WyomingSatellite("Wyoming", folder, real_time=True)
        )
        self.satellites = (self.esphome, self.wyoming)
        self.folder = folder

    def set_up(self):
        home, piper = self.home, self.services.piper()
        self.piper = piper
        self.record = recorder(piper, self.folder)
        home.start_with_game()
        self.add_wyoming(piper)
        self.add_wyoming(self.services.whisper())
        provider = OllamaEntry(home, self.services.ollama())
        self.agent = provider.add_agent("Model", prompt="Answer in one short sentence.")
        self.use_pipeline("Real", self.agent, "tts.piper")
        for satellite in self.satellites:
            satellite.add_to(home)

    def add_wyoming(self, port):
        self.home.add_integration("wyoming", host=LOOPBACK, port=port)

    def use_pipeline(self, name, agent, tts):
        """Prefer a new pipeline, which the satellites and the game both follow."""
        self.home.add_pipeline(
            name, agent, stt="stt.faster_whisper", tts=tts, voice=VOICE
        )

    def deal(self, satellite, *, host):
        """Start a game that speaks on a satellite, with the host on it or not."""
        speakers = [satellite.entity_id]
        self.home.configure("voice", host_satellites=speakers if host else [])
        deal(self.home, speakers=speakers)
        if host:
            satellite.wait_until_borrowed(self.home, "preferred")
        satellite.wait_until_quiet(self.home)

    def say(self, satellite, sentence):
        """Return the seconds from the end of a sentence to the first sound in reply."""
        return self._delay(satellite, satellite.say(self.home, self.record(sentence)))

    def listen(self, word, question):
        """Ask through Listen, and return the same measure as `say`."""
        satellite = self.esphome
        satellite.replies.append(self.record(question))

        def press():
            self.home.game("listen", word=word, satellite=satellite.entity_id)
            wait_for(lambda: satellite.played[-1].began > satellite.speech_ended)

        return self._delay(satellite, satellite.exchange(self.home, press))

    def _delay(self, satellite, played):
        delays = (each.began - satellite.speech_ended for each in played)
        return next(delay for delay in delays if delay > 0)
