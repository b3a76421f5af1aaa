"""Makes up commands: mostly plausible, so that games get somewhere, and partly junk."""

from base64 import b64encode
from random import Random

import voluptuous as vol

from custom_components.hey_robot.game import LIMITS, PRESETS
from custom_components.hey_robot.robots import PERSONALITIES

from .table import MODEL, WORDS

SPEAKERS = [
    *("assist_satellite.den", "media_player.player", "notify.echo"),
    *("notify.send_message", "assist_satellite.gone", "sensor.hey_robot_status"),
]
ROBOTS = [
    *(MODEL, MODEL, "ai_task.task", "room_speaker", "conversation.home_assistant"),
    *("conversation.hey_robot_pocket_robot", "conversation.hey_robot_host"),
]
SCRAPS = [
    *WORDS,
    *("what is", "rhymes with", "spell", "s-h-i-p", "in French", "opposite of", "NASA"),
    *("times", "divided by", "to the power of", "miles in", "after", "the", "'s"),
    *("0", "1e999", "-7", "3.5", "1/0", "9" * 30, "21st", "½", "²", "٣", "$5", "XIV"),
    *("{{ 6 * 7 }}", "{word}", "{", "%s", "<b>", "<think>", "**", "```", "[a](b)"),
    *("?", ".", "-", ",", ";", '"', "'", "\\", "/", "..", "#", "&amp;", "&#xD800;"),
    *("\n", "\r", "\t", "\x00", "\u200b", "\u202e", "\u0301", "\ufeff", "\U0010ffff"),
    *("(", ")", "[", "]", "|", "<", ">", "@", ":"),
    *("İ", "ß", "ﬁ", "ǅ", "船", "🚢", "ﷺ", "\u0958"),
]
JUNK = [
    *(None, True, False, 0, -1, 1, 2.5, 2**63, 1e308, "", " ", "a" * 41, "a" * 256),
    *("a " * 1001, [], {}, [[]], [None], [{}], {"word": None}, {"word": "a", "b": 1}),
    *(["a"] * 16, ["a"] * 51, [["a"], 3], list(range(16))),
]
# An automation can send these, though JSON cannot.
BEYOND_JSON = ["\ud800", float("nan"), float("inf"), 10**40, b"\xff", {1: 2}, (1, 2)]


class Inputs(Random):
    """A seeded source of commands' fields."""

    junk = JUNK

    def text(self):
        scraps = self.choices(SCRAPS, k=self.choice((1, 1, 2, 4, 9)))
        return self.choice(("", " ", " ")).join(scraps)

    def fields(self, schema, game):
        """Return data for a schema, given the snapshot."""
        share = min(0.5, 3 / max(1, len(schema)))
        data = {
            str(key): self.plausible(str(key), game)
            for key in schema
            if self.random() < (0.97 if isinstance(key, vol.Required) else share)
        }
        if self.random() < 0.25:
            spoiled = self.choice([*data, *map(str, schema), self.text()])
            data[spoiled] = self.choice([*self.junk, *[self.text()] * 15])
        return data

    def plausible(self, field, game):
        if field in LIMITS:
            return self.randint(*LIMITS[field])
        cards = game["bonus_choices"] or [card["word"] for card in game["cards"]]
        target = game["selected_word"] or self.choice(cards or WORDS)
        text = self.text()
        choices = {
            "word": [target, target.upper(), text],
            "question": ["What is it?", f"What is a {target}?", text, text],
            "answer": [f"A {target}.", f"{text} {target}?", text],
            "revision": [game["revision"]] * 5 + [0],
            "preset": list(PRESETS),
            "mode": ["versus", "coop"],
            "personality": PERSONALITIES,
            "robot": ROBOTS,
            "speakers": [self.sample(SPEAKERS, self.randrange(3))],
            "satellite": SPEAKERS[:1] * 3 + SPEAKERS,
            "language": ["en", "en-GB", "de", "fr", "tlh"],
            "teams": [[text, self.text()], [text]],
            "players": [[[text], []], [[text, "Ann"], ["Bo"]]],
            "words": [WORDS, [text, *WORDS[1:]], [{"word": text, "points": 9}]],
            "pack": ["classic", "children", "grid-01", "Ours", text],
            "name": ["Ours", text],
            "text": [
                "\n".join([*WORDS, *(self.text() for _ in range(9))]),
                text + "a" * 200_000,
            ],
            "audio": [b64encode(said).decode() for said in (b"hi", b"error", b"\xff")],
            "game": [game["game_id"], text],
            **dict.fromkeys(("team", "first_team", "head_start_team"), (1, 2, "1")),
            **dict.fromkeys(("line", "seed"), range(50)),
            **dict.fromkeys(("message", "guest", "code"), (text,)),
        }
        return self.choice(choices.get(field, (True, True, False)))
