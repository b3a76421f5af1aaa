"""A game with sound in Firefox, and in WebKit, which is Safari's engine."""

import json
import time

import pytest

from tests.rig import wait_for
from tests.rig.browser import log_in_script
from tests.rig.ollama import Reply
from tests.rig.webdriver import ENTER, Firefox, WebKit

from .screen import PANEL, deal

PATIENCE = 60
# Longer than WebKit lets a tap's permission carry over to a new element.
THINKING_SECONDS = 1.5
FIND = """((selector, text) => {
  const all = (root) => [...root.querySelectorAll("*")].flatMap(
    (each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])]);
  const found = all(document).find((each) => each.matches(selector)
    && each.textContent.includes(text) && each.getClientRects().length);
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
})"""
# Notes each line that is played to its end, and the event in which each element first
# played. WebKitGTK lets any element play after a tap, but Safari only that tap's.
WATCH = """(() => {
  const play = HTMLMediaElement.prototype.play;
  window.played = new Set();
  window.firstPlayedIn = new Map();
  HTMLMediaElement.prototype.play = function () {
    if (!firstPlayedIn.has(this)) firstPlayedIn.set(this, window.event?.type);
    this.addEventListener("pause", () => {
      if (this.ended && !this.error && /tts_proxy/.test(this.src)) played.add(this.src);
    });
    return play.call(this);
  };
})()"""


class Screen:
    def __init__(self, browser, home):
        self.browser, self.home = browser, home

    def load(self):
        self.browser.open(self.home.url + PANEL)
        wait_for(lambda: self.find("[role=grid]"), PATIENCE)
        self.browser.evaluate(WATCH)

    def find(self, selector, text=""):
        return self.browser.evaluate(f"{FIND}(...{json.dumps([selector, text])})")

    def tap(self, selector, text=""):
        def at_rest():
            place = self.find(selector, text)
            # Nor is it a double tap, after this long.
            time.sleep(0.5)
            return place == self.find(selector, text) and place

        self.browser.tap(*wait_for(at_rest, PATIENCE))

    def ask(self, word, question):
        self.tap("[role=grid] [aria-disabled=false]", word)
        self.tap("input[enterkeyhint=send]")
        self.browser.type(question + ENTER)

    def wait_until_played(self, lines):
        wait_for(lambda: self.browser.evaluate("played.size") == lines, PATIENCE)


@pytest.fixture(scope="module")
def pipeline(home, model, speech):
    speech.add_to(home)
    home.add_pipeline("Quiz", model, tts=speech.tts)
    home.configure("voice", commentary="answers")


@pytest.fixture(params=[Firefox, WebKit])
def screen(request, home, tmp_path):
    with request.param(tmp_path) as browser:
        browser.start()
        browser.open(f"{home.url}/robots.txt")
        browser.evaluate(f"(() => {{ {log_in_script(home)} }})()")
        yield Screen(browser, home)


def test_a_game_is_played_with_sound(home, model, pipeline, ollama, speech, screen):
    deal(home, robot=model, winning_score=3)
    answers = ["I have no idea.", "A galleon is a ship."]
    ollama.script(*(Reply(answer, delay=THINKING_SECONDS) for answer in answers))

    # With no tap yet the browser refuses, and the screen asks for one.
    screen.load()
    home.call("hey_robot.announce", message="Welcome.")
    screen.tap("button", "Tap to hear the robot")
    screen.wait_until_played(1)
    assert not screen.find("button", "Tap to hear the robot")

    # Any tap will do, and it lasts.
    screen.load()
    screen.ask("moon", "Who was Armstrong?")
    screen.wait_until_played(1)
    screen.ask("ship", "What is a galleon?")
    screen.wait_until_played(2)
    assert screen.browser.evaluate("[...firstPlayedIn.values()]") == ["click"]
    wait_for(lambda: screen.find("h2", "Blue won"), PATIENCE)
    assert {"Welcome.", *answers} <= {*speech.spoken}
