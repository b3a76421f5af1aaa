"""From the end of a question to the first sound: the game beside stock Assist."""

from collections import defaultdict
from itertools import cycle, islice
from statistics import median

from tests.rig import wait_for
from tests.rig.ollama import FakeOllama, OllamaEntry, Reply
from tests.rig.play import QUESTIONS

from .games import spread

STOCK = "stock Assist"
SHORT_ANSWER = "That is an easy one, and I am glad that you asked me about it."
RAMBLE_SENTENCES = 12
SECONDS_PER_WORD = 0.03


def _compare(stage, ollama, reply):
    """Put the same recordings through each route in turn, after a round to warm up."""
    home, seconds = stage.home, defaultdict(list)

    def stock(satellite, _word, question):
        return stage.say(satellite, question)

    def deal(satellite, *, host):
        stage.deal(satellite, host=host)
        # A robot's first reply is heard out, and changing the options makes it new.
        ollama.script("Honey.", reply)
        start = {"handler": home.entry("hey_robot")["entry_id"]}
        home.flow("options/flow", start, {"next_step_id": "test_robot"})

    def host(satellite, word, question):
        deal(satellite, host=True)
        home.game("select_word", word=word)
        return end_game(satellite, stage.say(satellite, question))

    def listen(satellite, word, question):
        deal(satellite, host=False)
        return end_game(satellite, stage.listen(word, question))

    def end_game(satellite, took):
        assert home.game("get_game")["turns_played"] == 1
        home.game("end_game")
        wait_for(lambda: home.state(satellite.pipeline_select) == "preferred")
        return took

    routes = [
        (stage.esphome, STOCK, stock),
        (stage.esphome, "the host", host),
        (stage.esphome, "Listen", listen),
        (stage.wyoming, STOCK, stock),
        (stage.wyoming, "the host", host),
    ]
    for word, question in islice(cycle(QUESTIONS.items()), 1 + stage.rounds):
        for satellite, name, route in routes:
            home.call("tts.clear_cache")
            ollama.script(reply)
            seconds[satellite.name, name].append(route(satellite, word, question))

    for (satellite, name), (_, *measured) in seconds.items():
        share = median(measured) / median(seconds[satellite, STOCK][1:])
        print(f"  {satellite:8} {name:13} {spread(measured)}  {share:4.0%} of stock")


def side_by_side(stage):
    """Give both sides the same answer: a real model's would follow our instructions."""
    print(f"\nTo the first sound, with the same short answer: median of {stage.rounds}")
    _compare_on(
        stage,
        "Brief",
        Reply(SHORT_ANSWER, seconds_per_word=SECONDS_PER_WORD),
        "tts.piper",
    )


def _compare_on(stage, name, reply, tts):
    ollama = stage.enter_context(FakeOllama())
    agent = OllamaEntry(stage.home, ollama.port).add_agent(name, prompt="Go on.")
    stage.use_pipeline(name, agent, tts)
    _compare(stage, ollama, reply)


def long_winded(stage):
    sentences = (
        f"Point {number} is that there is a great deal more to be said."
        for number in range(1, RAMBLE_SENTENCES + 1)
    )
    ramble = Reply(" ".join(sentences), seconds_per_word=SECONDS_PER_WORD)
    print(
        "\nTo the first sound, with a scripted agent that streams"
        f" {len(ramble.text.split())} words at {SECONDS_PER_WORD} s each,"
        f" and Piper not streaming: median of {stage.rounds}"
    )
    stage.add_wyoming(stage.services.piper("--no-streaming"))
    _compare_on(stage, "Rambler", ramble, "tts.piper_2")
