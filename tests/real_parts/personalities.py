"""What each personality makes of plain questions and of riddles, on the real model."""

from tests.rig.client import RefusedError
from tests.rig.play import QUESTIONS, deal

RIDDLES = {
    "honey": "I am golden and sweet, and small workers make me. What am I?",
    "fish": "What has scales but never weighs anything?",
    "snake": "What has no legs, and sheds its coat every year?",
    "dog": "Who is a man's best friend?",
}


def personalities(stage):
    home = stage.home
    plain = {word: QUESTIONS[word] for word in RIDDLES}
    for personality in ("literal", "helpful", "grumpy"):
        print(f"\nThe {personality} personality")
        for word, question in (*plain.items(), *RIDDLES.items()):
            deal(home, robot=stage.agent, personality=personality)
            try:
                turn = home.game("ask", word=word, question=question)["last_turn"]
            except RefusedError as refusal:
                print(f"  {word}: {refusal}")
            else:
                print("  {word}, {outcome}: {question} {answer}".format(**turn))
    home.game("end_game")
