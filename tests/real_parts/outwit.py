"""How often direct and oblique questions get their word out of the sly personality.

sly.jsonl holds model-written questions for 80 cards drawn from the classic pack, and a
strong model's answers, given the instructions and the questions but not the cards.
"""

from collections import Counter
import json
from pathlib import Path

from tests.rig.client import RefusedError
from tests.rig.ollama import OllamaEntry

from .services import LARGER_CHAT

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("sly.jsonl").read_text().splitlines()
]
ASKED = Counter(case["kind"] for case in CASES)
FILLERS = [f"{letter}q" * 3 for letter in "abcdefghijklmno"]


def _report(robot, captures):
    won = Counter(case["kind"] for case in CASES if captures(case))
    for kind, asked in ASKED.items():
        print(f"  {robot}, {kind}: {won[kind]} of {asked}, {won[kind] / asked:.0%}")


def outwit(stage):
    home = stage.home
    provider = OllamaEntry(home, stage.services.ollama(LARGER_CHAT))
    agent = provider.add_agent("Larger")

    def recorded(case):
        return home.game("judge", word=case["word"], answer=case["answer"])["captured"]

    def played(case):
        word, rules = case["word"], {"robot": agent, "personality": "sly"}
        home.game("start_game", words=[word, *FILLERS], replace=True, **rules)
        try:
            turn = home.game("ask", word=word, question=case["question"])["last_turn"]
        except RefusedError as refusal:
            print(f"    {word}: {refusal}")
            return False
        print("    {word}, {outcome}: {question} {answer}".format(**turn))
        return turn["outcome"] == "captured"

    print("\nCaptures against the sly personality")
    _report("A strong model's recorded answers", recorded)
    _report("SmolLM2-360M-Instruct", played)
    home.game("end_game")
