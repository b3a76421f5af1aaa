"""Whole games against the real model."""

from functools import partial
from statistics import median
import time

from tests.rig.client import RefusedError
from tests.rig.play import QUESTIONS, deal, play_to_the_end


def spread(seconds):
    return f"{median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def _play(stage, title, measure, ask, place_bonus=None):
    print(f"\n{title}")
    home, seconds = stage.home, []

    def take_turn(word):
        turns = home.game("get_game")["turns_played"]
        try:
            took = ask(word)
        except RefusedError as refusal:
            print(f"  {word}: {refusal}")
            return
        snapshot = home.game("get_game")
        if snapshot["turns_played"] == turns:
            print(f"  {word}: no turn was played.")
            return
        seconds.append(took)
        turn = snapshot["last_turn"]
        print(
            f"  {took:5.2f} s", "{word}, {outcome}: {question} {answer}".format(**turn)
        )

    result = play_to_the_end(home, take_turn, place_bonus)
    score = " to ".join(str(team["score"]) for team in result["teams"])
    print(f"  {score} in {len(seconds)} turns. Median {measure}: {spread(seconds)}")
    home.game("end_game")


def typed_game(stage):
    def ask(word):
        began = time.monotonic()
        stage.home.game("ask", word=word, question=QUESTIONS[word])
        return time.monotonic() - began

    deal(stage.home, robot=stage.agent)
    _play(stage, "Typed", "from question to verdict", ask)


def host_game(stage):
    def say(satellite, sentence):
        revision = stage.home.game("get_game")["revision"]
        took = stage.say(satellite, sentence)
        if stage.home.game("get_game")["revision"] != revision:
            return took
        # The host has most likely asked whether it heard the card right.
        return stage.say(satellite, "Yes, that's right.")

    def ask(satellite, word):
        return say(satellite, f"We pick {word}. {QUESTIONS[word]}")

    def place_bonus(satellite, word):
        say(satellite, f"Put the bonus on {word}.")
        if stage.home.game("get_game")["bonus_choices"]:
            print(f"  {word}: no token was placed.")

    for satellite in stage.satellites:
        stage.deal(satellite, host=True)
        _play(
            stage,
            f"From audio alone, through the host on {satellite.name}",
            "to the first sound",
            partial(ask, satellite),
            partial(place_bonus, satellite),
        )


def listen_game(stage):
    stage.deal(stage.esphome, host=False)
    _play(
        stage,
        "Through Listen on ESPHome",
        "to the first sound",
        lambda word: stage.listen(word, QUESTIONS[word]),
    )
