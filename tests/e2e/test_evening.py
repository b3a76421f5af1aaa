"""A default install, played by voice in a house that must stay untouched.

`scripts/real_parts evening` plays the English one through Whisper and Piper.
"""

import pytest

from tests.rig import house, wait_for
from tests.rig.esphome_satellite import EsphomeSatellite
from tests.rig.evening import NOISE, Evening


@pytest.mark.parametrize("language", ["en_US", "de_DE"])
def test_a_whole_evening(new_home, speech, tmp_path, language):
    home = new_home(config=house.CONFIG)
    home.start_with_game()
    house.expose_to_assist(home)
    speech.add_to(home)
    home.add_pipeline(
        "Home",
        "conversation.home_assistant",
        stt=speech.stt,
        tts=speech.tts,
        language=language,
    )
    with EsphomeSatellite("Den", tmp_path) as satellite:
        satellite.add_to(home)

        def say(sentence):
            satellite.say_and_wait(
                home, speech.record("[coughs]" if sentence is NOISE else sentence)
            )

        evening = Evening(home, say, language[:2])
        assert evening.play()["language"] == language[:2]
        assert evening.accidents == []
        house.assert_house_untouched(home)

        wait_for(lambda: home.state(satellite.pipeline_select) == "preferred")
        say(house.TRIGGER_SENTENCE)
        assert home.state(house.TRIGGERED) == "on"
    assert home.complaints() == []
