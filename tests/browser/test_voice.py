"""Speaking and listening in the browser."""

from playwright.sync_api import expect
import pytest

from tests.rig.esphome_satellite import EsphomeSatellite
from tests.rig.ollama import Reply

from .screen import ask, button, card, deal, expect_scores, question_box

RECORD_SPEECH = """() => {
  window.spoken = [];
  speechSynthesis.speak = (line) => { spoken.push(line.text); line.onend?.(); };
}"""
RECORD_SOUNDS = """() => {
  const play = Audio.prototype.play;
  Audio.prototype.play = function () {
    const name = this.src.match(/\\w+\\.mp3$/)?.[0];
    this.addEventListener("playing", () => spoken.push(name), { once: true });
    return play.call(this);
  };
}"""
# Plays a WAV file, over and over, into the page's microphone.
FEED_MICROPHONE = """(bytes) => {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const buffer = await context.decodeAudioData(Uint8Array.from(bytes).buffer);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    source.start();
    return source.connect(context.createMediaStreamDestination()).stream;
  };
}"""


@pytest.fixture(scope="module")
def pipeline(home, model, speech):
    speech.add_to(home)
    return home.add_pipeline("Quiz", model, stt=speech.stt, tts=speech.tts)


def test_with_no_voice_the_browser_speaks(game, ollama, page):
    page.evaluate(RECORD_SPEECH)
    ollama.script("A galleon is a ship.")
    ask(page, "ship", "What is a galleon?")
    page.wait_for_function("spoken.join().includes('A galleon is a ship.')")


def test_a_sound_is_fetched_when_it_is_due_and_follows_the_answer(game, ollama, page):
    page.evaluate(RECORD_SPEECH)
    page.evaluate(RECORD_SOUNDS)
    ollama.script("A galleon is a ship.")
    with page.expect_response("**/hey_robot/sounds/*") as fetched:
        ask(page, "ship", "What is a galleon?")
    assert fetched.value.url.endswith("/capture.mp3")
    page.wait_for_function("spoken.filter(Boolean).length == 3")
    heard = page.evaluate("spoken.filter(Boolean)")
    assert heard[:2] == ["A galleon is a ship.", "capture.mp3"]


def test_a_spoken_question_is_shown_and_answered_in_the_pipelines_voice(
    home, pipeline, game, speech, ollama, page
):
    page.evaluate(
        FEED_MICROPHONE, list(speech.record("What is a galleon?").read_bytes())
    )
    card(page, "ship").click()
    button(page, "Speak").click()
    page.wait_for_timeout(700)
    button(page, "Tap when done").click()
    expect(question_box(page)).to_have_value("What is a galleon?")

    ollama.script("A galleon is a ship.")
    with page.expect_response("**/api/tts_proxy/*") as audio:
        button(page, "Ask").click()
    assert audio.value.ok


def test_the_microphone_says_why_it_is_unavailable(pipeline, game, page):
    page.evaluate("Object.defineProperty(window, 'isSecureContext', {value: false})")
    card(page, "ship").click()
    button(page, "Speak").click()
    expect(page.get_by_role("alert")).to_contain_text("only over HTTPS")


def test_listen_and_the_verdict_waits_for_the_satellite(
    home, pipeline, model, speech, ollama, page, open_page, tmp_path
):
    link = home.game("invite")["url"]
    with EsphomeSatellite("Den", tmp_path) as satellite:
        satellite.add_to(home)
        deal(home, robot=model, speakers=[satellite.entity_id])
        satellite.replies.append(speech.record("What is a galleon?"))
        ollama.script(Reply("A galleon is a ship.", delay=1))
        card(page, "ship").click()
        button(page, "Listen").click()
        expect(page.get_by_text("What is a galleon?")).to_be_visible()
        satellite.stuck = True

        expect(page.get_by_text("A galleon is a ship.")).to_be_visible()
        expect(card(page, "ship")).to_have_accessible_name("ship, 3 points")
        expect_scores(page, 0, 0)

        latecomer = open_page(None, link)
        expect(latecomer.get_by_text("A galleon is a ship.")).to_be_visible()
        expect(latecomer.get_by_role("grid")).to_have_count(0)
        expect_scores(latecomer)
    for screen in (page, latecomer):
        expect_scores(screen, 3, 0)
