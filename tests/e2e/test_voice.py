"""Play by voice, through the real ESPHome and Wyoming integrations."""

from contextlib import suppress
import time

import pytest

from tests.rig import wait_for
from tests.rig.client import RefusedError
from tests.rig.esphome_satellite import EsphomeSatellite
from tests.rig.house import COMMANDS, assert_house_untouched
from tests.rig.ollama import OllamaEntry
from tests.rig.play import QUESTIONS, deal, play_to_the_end, position
from tests.rig.wyoming_satellite import WyomingSatellite

OWN_PIPELINE = "Family"
ANSWER = "Bees make honey."
# Said any sooner in the other room, the same words are one sentence heard twice.
WALK_SECONDS = 3
both_kinds = pytest.mark.parametrize("kind", ["esphome", "wyoming"])


@pytest.fixture(scope="module")
def satellites(home, ollama, speech, tmp_path_factory):
    speech.add_to(home)
    agent = OllamaEntry(home, ollama.port).add_agent("Quiz", prompt="Be brief.")
    home.add_pipeline(OWN_PIPELINE, agent, stt=speech.stt, tts=speech.tts)
    folder = tmp_path_factory.mktemp("played")
    with (
        EsphomeSatellite("Den", folder) as den,
        WyomingSatellite("Hall", folder) as hall,
    ):
        for satellite in (den, hall):
            satellite.add_to(home)
            satellite.use_pipeline(home, OWN_PIPELINE)
        yield {"esphome": den, "wyoming": hall}


@pytest.fixture
def satellite(home, satellites, kind):
    """Give one satellite, and afterwards end the game and check that it came back."""
    satellite = satellites[kind]
    last_spoken = max(s.speech_began for s in satellites.values() if s is not satellite)
    time.sleep(max(0, last_spoken + WALK_SECONDS - time.monotonic()))
    yield satellite
    satellite.stuck = False
    if home.game("get_game")["status"] != "idle":
        home.game("end_game")
    wait_until_given_back(home, satellite)
    satellite.wait_until_quiet(home)


@pytest.fixture
def say(home, speech, satellite):
    """Say a sentence after the wake word, and return the text of what is played."""

    def say(sentence):
        played = satellite.say(home, speech.record(sentence))
        return " ".join(speech.transcribe(each.path) for each in played)

    return say


def wait_until_given_back(home, satellite):
    wait_for(lambda: home.state(satellite.pipeline_select) == OWN_PIPELINE, 60)


def deal_with_host(home, satellite, **options):
    home.configure("voice", host_satellites=[satellite.entity_id])
    dealt = deal(home, **{"speakers": [satellite.entity_id]} | options)
    satellite.wait_until_borrowed(home, OWN_PIPELINE)
    return dealt


def deal_without_host(home, *speakers):
    home.configure("voice", host_satellites=[])
    return deal(home, speakers=[speaker.entity_id for speaker in speakers])


def heard_on(satellite, speech, since=0):
    return " ".join(speech.transcribe(each.path) for each in satellite.played[since:])


@both_kinds
def test_a_whole_game_through_the_host(home, ollama, satellite, say):
    deal_with_host(home, satellite)

    def ask(word):
        answer = f"That would be {word}."
        ollama.script(answer)
        assert say(f"We pick {word}. {QUESTIONS[word]}").count(answer) == 1
        assert word not in ollama.requests[-1]["messages"][-1]["content"]

    play_to_the_end(home, ask, lambda word: say(f"Bonus on {word}."))
    assert home.complaints() == []


@pytest.mark.parametrize("kind", ["esphome"])
def test_a_whole_game_through_listen(home, ollama, speech, satellite):
    deal_without_host(home, satellite)

    def ask(word):
        answer, since = f"It is {word}.", len(satellite.played)
        ollama.script(answer)
        satellite.replies.append(speech.record(QUESTIONS[word]))
        home.game("listen", word=word, satellite=satellite.entity_id)
        wait_for(lambda: answer in heard_on(satellite, speech, since))

    play_to_the_end(home, ask)
    assert home.complaints() == []


@pytest.mark.parametrize("kind", ["esphome"])
def test_listen_runs_no_house_command(home, speech, satellite):
    deal_without_host(home, satellite)
    for command in COMMANDS:
        satellite.replies.append(speech.record(command))
        with suppress(RefusedError):
            home.game("listen", word="honey", satellite=satellite.entity_id)
        assert not satellite.replies
    assert_house_untouched(home)


@both_kinds
def test_the_host_runs_no_house_command(home, satellite, say):
    deal_with_host(home, satellite)
    for command in COMMANDS:
        say("We pick honey.")
        say(f"Ask the robot {command}")
        assert home.game("get_game")["last_turn"]["question"] == command
        say(command)
    assert_house_untouched(home)


@both_kinds
def test_the_normal_assistant_starts_a_game(home, speech, satellite, say):
    home.configure("voice", host_satellites=[])
    since = len(satellite.played)
    say("Let's play Hey Robot.")
    assert home.state(satellite.pipeline_select) != OWN_PIPELINE
    game = home.game("get_game")
    starter = game["teams"][game["current_team"] - 1]["name"]
    # The coin's sound may be played first.
    wait_for(lambda: starter in heard_on(satellite, speech, since))


@both_kinds
def test_the_other_room_hears_the_answer(
    home, ollama, speech, satellites, satellite, say
):
    [other] = set(satellites.values()) - {satellite}
    deal_with_host(home, satellite, speakers=[satellite.entity_id, other.entity_id])
    since = len(other.played)
    ollama.script(ANSWER)
    say(f"We pick honey. {QUESTIONS['honey']}")
    wait_for(lambda: ANSWER in heard_on(other, speech, since))
    other.wait_until_quiet(home)
    assert heard_on(other, speech, since).count(ANSWER) == 1


@pytest.mark.parametrize("kind", ["esphome"])
def test_a_follow_up_does_not_reopen_the_microphone(home, ollama, satellite, say):
    deal_with_host(home, satellite)
    opened = satellite.times_opened
    ollama.script("Wax. Would you like to know more?")
    assert "Wax." in say(f"We pick honey. {QUESTIONS['honey']}")
    assert satellite.times_opened == opened


@pytest.mark.parametrize(
    "kind", ["esphome", "wyoming"], ids=["silence", "no_microphone_to_open"]
)
def test_hearing_nothing_costs_no_turn(home, satellite):
    before = position(deal_without_host(home, satellite))
    with pytest.raises(RefusedError) as refusal:
        home.game("listen", word="honey", satellite=satellite.entity_id)
    assert refusal.value.key
    assert position(home.game("get_game")) == before


@pytest.mark.parametrize("kind", ["esphome"])
def test_a_satellite_that_never_listens(home, ollama, speech, satellite):
    before = position(deal_without_host(home, satellite))
    satellite.wait_until_quiet(home)
    satellite.stuck = True
    with pytest.raises(RefusedError):
        home.game("listen", word="honey", satellite=satellite.entity_id)
    assert position(home.game("get_game")) == before

    satellite.stuck = False
    ollama.script(ANSWER)
    satellite.replies.append(speech.record(QUESTIONS["honey"]))
    turn = home.game("listen", word="honey", satellite=satellite.entity_id)["last_turn"]
    assert turn["outcome"] == "captured"


@both_kinds
def test_a_satellite_that_vanishes(home, ollama, satellite, say):
    deal_with_host(home, satellite)
    satellite.wait_until_quiet(home)
    satellite.stop()
    try:
        ollama.script(ANSWER)
        turn = home.game("ask", word="honey", question=QUESTIONS["honey"])["last_turn"]
        assert turn["outcome"] == "captured"
        wait_for(lambda: home.game("get_game")["revealed"])
        home.game("end_game")
    finally:
        satellite.start()

    wait_until_given_back(home, satellite)
    ollama.script("Good evening.")
    assert say("Hello.") == "Good evening."


@both_kinds
def test_a_satellite_is_given_back_after_a_crash(home, ollama, satellite, say):
    home.configure("voice", host_satellites=[satellite.entity_id])
    home.restart()  # A crash would lose whatever set-up is still waiting to be saved.
    deal(home, speakers=[satellite.entity_id])
    satellite.wait_until_borrowed(home, OWN_PIPELINE)
    # Home Assistant saves the switch every quarter of an hour, so a crash can keep it.
    home.call("homeassistant.save_persistent_states")
    home.kill()
    home.start()

    satellite.wait_until_borrowed(home, OWN_PIPELINE)
    ollama.script(ANSWER)
    assert ANSWER in say(f"We pick honey. {QUESTIONS['honey']}")
    say("Stop the game.")
    say("Yes.")
    wait_until_given_back(home, satellite)


@both_kinds
def test_a_satellite_plays_the_sounds(home, satellite):
    satellite.sounds.clear()
    deal_without_host(home, satellite)
    wait_for(lambda: satellite.sounds)
    home.game("report_answer", word="honey", captured=True)
    wait_for(lambda: satellite.sounds[1:])
    assert satellite.sounds == ["coin", "capture"]
