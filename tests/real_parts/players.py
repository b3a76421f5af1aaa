"""How long after a media player has said the answer the verdict is shown."""

from datetime import datetime
from pathlib import Path
import shutil

from tests.rig import LOOPBACK, wait_for
from tests.rig.home import Home
from tests.rig.ollama import FakeOllama, OllamaEntry
from tests.rig.play import deal
from tests.rig.speech import WIDTH

from .games import spread
from .outwit import CASES
from .services import VOICE, VOICE_RATE, synthesize

ANSWERS = [case["answer"] for case in CASES[::8]]
EVENT = "event.hey_robot_game"


def _delay(home, player, seconds):
    earlier = home.state(EVENT)
    home.game("ask", word="dinosaur", question="What do you say?")
    began = float(wait_for(lambda: (state := home.state(player)) != "idle" and state))
    wait_for(lambda: home.game("get_game")["revealed"] and home.state(EVENT) != earlier)
    shown = datetime.fromisoformat(home.state(EVENT)).timestamp()
    wait_for(lambda: home.state(player) == "idle")
    return shown - began - seconds


def players(stage):
    print(
        f"\nFrom an answer's end on a media player to its verdict: {len(ANSWERS)} turns"
    )
    config = {"media_player": {"platform": "timed_players"}}
    with Home(stage.folder / "players", config=config) as home, FakeOllama() as ollama:
        shutil.copytree(
            Path(__file__).with_name("timed_players"),
            home.folder / "custom_components" / "timed_players",
        )
        home.start_with_game()
        # The answer and the verdict are then one announcement, which is the hard case.
        home.configure("show", sounds=False)
        home.add_integration("wyoming", host=LOOPBACK, port=stage.piper)
        agent = OllamaEntry(home, ollama.port).add_agent("Scripted")
        home.add_pipeline("Piper", agent, tts="tts.piper", voice=VOICE)
        lengths = [
            len(synthesize(stage.piper, a)) / WIDTH / VOICE_RATE for a in ANSWERS
        ]
        for player in ("media_player.prompt", "media_player.waiting"):
            ollama.script(*ANSWERS)
            deal(home, speakers=[player])
            wait_for(lambda player=player: home.state(player) != "idle")
            wait_for(lambda player=player: home.state(player) == "idle")
            print(f"  {player}: {spread([_delay(home, player, s) for s in lengths])}")
