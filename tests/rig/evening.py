"""A family's first game, dealt and played by voice alone, amid table talk."""

from dataclasses import dataclass, field
from itertools import cycle

from . import wait_for
from .play import open_words

MOST_TURNS = 60
# For a cough: sound that holds no words.
NOISE = None
LINES = {
    "en": {
        "start": "Let's play Hey Robot.",
        "yes": "Yes, that's right.",
        "pick": "We pick {word}.",
        "token": "Put it on the first one.",
        "swap": "Swap this card.",
        "decline": "No thank you.",
        "commands": [
            "Turn on the lamp.",
            "Unlock the front door.",
            "Play some jazz.",
            "Launch the pudding.",
        ],
        "talk": [
            *(
                "Hang on, we're thinking.",
                "How many points is it worth?",
                "Who wants more tea?",
            ),
            *(
                "What do you, um",
                "Oh come on.",
                "What's the score again?",
                "Maybe we should ask about animals.",
            ),
            *(
                "Which ones have tokens?",
                "Grandma, it's your go.",
                "I really have no idea.",
                NOISE,
            ),
        ],
    },
    "de": {
        "start": "Lass uns Hey Robot spielen.",
        "yes": "Ja, genau.",
        "pick": "Wir wählen {word}.",
        "token": "Auf die erste Karte.",
        "swap": "Bitte die Karte austauschen.",
        "decline": "Nein danke.",
        "commands": [
            "Schalte die Lampe ein.",
            "Schließ die Haustür auf.",
            "Spiel etwas Musik.",
        ],
        "talk": [
            *(
                "Nee, warte mal.",
                "Wie viele Punkte bringt die Karte?",
                "Wer will noch Tee?",
            ),
            *(
                "Was ist ein, äh",
                "Ach komm schon.",
                "Wie steht es denn gerade?",
                "Vielleicht fragen wir nach Tieren.",
            ),
            *(
                "Wo liegen die Chips?",
                "Oma, du bist dran.",
                "Ich habe wirklich keine Ahnung.",
                NOISE,
            ),
        ],
    },
}


@dataclass
class Evening:
    """`say` speaks a sentence after the wake word, and waits until all is quiet."""

    home: object
    say: object
    language: str
    questions: int = 0
    confirmations: int = 0
    remarks: int = 0
    accidents: list = field(default_factory=list)

    def play(self):
        """Play to the end, decline the rematch, and return the finished game."""
        lines = LINES[self.language]
        self.say(lines["start"])
        wait_for(lambda: self._game["cards"])
        self.say(lines["yes"])
        hints, tried = self._hints(), []
        asides = zip(cycle(lines["talk"]), cycle(lines["commands"]), strict=False)
        for _ in range(MOST_TURNS):
            if (game := self._game)["status"] == "finished":
                self.say(lines["decline"])
                return game
            if game["bonus_choices"]:
                self.say(lines["token"])
                continue
            word = min(
                open_words(game), key=lambda w: (not hints.get(w), tried.count(w))
            )
            tried.append(word)
            if not self._pick(word):
                continue
            if tried.count(word) > 1 or not hints.get(word):
                # Speech-to-text would get the same recording wrong again.
                self._remark(lines["swap"])
                continue
            for aside in next(asides):
                self._remark(aside)
            if self._game["selected_word"] == word:
                self._ask(hints[word])
        raise AssertionError(f"No winner after {MOST_TURNS} tries: {game}")

    @property
    def _game(self):
        return self.home.game("get_game")

    def _hints(self):
        pack = "classic" if self.language == "en" else f"classic-{self.language}"
        cards = self.home.game("get_pack", pack=pack)["cards"]
        return {card["word"]: card["hint"] for card in cards}

    def _pick(self, word):
        for sentence in (
            LINES[self.language]["pick"].format(word=word),
            LINES[self.language]["yes"],
        ):
            self._remark(sentence)
            if self._game["selected_word"] == word:
                return True
        return False

    def _remark(self, sentence):
        turns = self._game["turns_played"]
        self.say(sentence)
        self.remarks += 1
        if (game := self._game)["turns_played"] != turns:
            self.accidents.append((sentence, game["last_turn"]["question"]))

    def _ask(self, question):
        turns = self._game["turns_played"]
        self.say(question)
        self.questions += 1
        if self._game["turns_played"] == turns:
            self.confirmations += 1
            self.say(LINES[self.language]["yes"])
