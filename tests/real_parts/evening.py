"""A whole evening on a default install, with every word through real Whisper."""

import numpy as np

from tests.rig import LOOPBACK, house, wait_for
from tests.rig.esphome_satellite import EsphomeSatellite
from tests.rig.evening import NOISE, Evening
from tests.rig.home import Home
from tests.rig.speech import RATE, write_wav

from .services import VOICE, recorder


def _cough(path):
    burst = np.random.default_rng(0).normal(0, 6000, RATE // 2) * np.geomspace(
        1, 0.01, RATE // 2
    )
    write_wav(path, np.tile(burst, 2).astype("<i2").tobytes())
    return path


def evening(stage):
    """Fail if a turn is lost by accident, or if the house is touched."""
    folder = stage.folder / "evening"
    folder.mkdir()
    piper = stage.services.piper()
    record = recorder(piper, folder)
    with (
        Home(folder / "config", config=house.CONFIG) as home,
        EsphomeSatellite("Den", folder) as satellite,
    ):
        home.start_with_game()
        house.expose_to_assist(home)
        for port in (piper, stage.services.whisper()):
            home.add_integration("wyoming", host=LOOPBACK, port=port)
        home.add_pipeline(
            "Home",
            "conversation.home_assistant",
            stt="stt.faster_whisper",
            tts="tts.piper",
            voice=VOICE,
        )
        satellite.add_to(home)

        def say(sentence):
            sound = (
                _cough(folder / "cough.wav") if sentence is NOISE else record(sentence)
            )
            satellite.say_and_wait(home, sound)

        played = Evening(home, say, "en")
        game = played.play()
        score = " to ".join(str(team["score"]) for team in game["teams"])
        print(
            f"\nAn evening: {score}. {played.questions} questions,"
            f" of which {played.confirmations} needed a yes."
            f" {played.remarks} other things said,"
            f" of which {len(played.accidents)} cost a turn."
        )
        assert played.accidents == []
        house.assert_house_untouched(home)
        wait_for(lambda: home.state(satellite.pipeline_select) == "preferred", 120)
        assert home.complaints() == []
