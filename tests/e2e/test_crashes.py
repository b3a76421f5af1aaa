"""`kill -9` at random moments of play loses no acknowledged move."""

from contextlib import suppress
from random import Random
from threading import Timer

from websockets.exceptions import WebSocketException

from tests.rig.play import BOARD, QUESTIONS, deal, open_words, position


class Table:
    """Plays at random, and remembers every position that undo should lead back to."""

    def __init__(self, home):
        self.home = home
        self.snapshot = deal(home)
        self.positions = [position(self.snapshot)]
        self.acknowledged = 0
        self.in_flight = None
        self._random = Random(1)

    def move(self):
        self.in_flight, fields = self._random.choice(self._legal_moves())
        self._accept(self.home.game(self.in_flight, **fields))
        self.acknowledged += 1

    def check_after_crash(self):
        """Allow the last acknowledged position, or one move more: the one in flight."""
        found = self.home.game("get_game")
        assert found["revision"] >= self.snapshot["revision"]
        if position(found) == self.positions[-1]:
            self.snapshot = found
            return
        if self.in_flight == "start_game":
            assert found["turns_played"] == 0
            assert found["revision"] > self.snapshot["revision"]
        elif self.in_flight != "undo":
            self.positions.append(position(found))
            self.in_flight, found = "undo", self.home.game("undo")
        self._accept(found)

    def _accept(self, snapshot):
        self.snapshot = snapshot
        if self.in_flight == "undo":
            self.positions.pop()
            assert position(snapshot) == self.positions[-1]
        elif self.in_flight == "start_game":
            self.positions = [position(snapshot)]
        else:
            self.positions.append(position(snapshot))

    def _legal_moves(self):
        snapshot = self.snapshot
        moves = [(name, {}) for name in ("undo", "overrule") if snapshot[f"can_{name}"]]
        if snapshot["status"] == "finished":
            return [*moves, ("start_game", {"words": BOARD, "replace": True})]
        if snapshot["status"] == "placing_bonus":
            return moves + [
                ("place_bonus", {"word": w}) for w in snapshot["bonus_choices"]
            ]
        word = self._random.choice(open_words(snapshot))
        return [
            *moves,
            ("ask", {"word": word, "question": QUESTIONS[word]}),
            ("report_answer", {"word": word, "captured": True}),
            ("report_answer", {"word": word, "captured": False}),
        ]


def test_no_acknowledged_move_is_lost(new_home, pytestconfig):
    kills = pytestconfig.getoption("kills")
    moments = Random(2)
    home = new_home()
    home.start_with_game()
    home.restart()  # Home Assistant saves the new login and entry only after a delay.
    table = Table(home)

    for _ in range(kills):
        table.move()
        killer = Timer(moments.uniform(0, 1), home.kill)
        killer.start()
        with suppress(OSError, EOFError, WebSocketException):
            while True:
                table.move()
        killer.join()
        home.start()
        table.check_after_crash()

    assert home.complaints() == []
    print(f"{kills} kills, {table.acknowledged} acknowledged moves, none lost")  # noqa: T201
