"""Who is playing, and whose go it is."""

from collections import Counter

from hypothesis import given, strategies as st

from custom_components.hey_robot.game import Bonus, Game, Mode, Overrule, Player, Turn

from .tables import make_deal

ANN, BO, CY = (Player(name, 1) for name in ("Ann", "Bo", "Cy"))
MISS = Turn(word="A")


def start(guests, typed=((), ()), **rules):
    game = Game.from_moves(make_deal(rotate_askers=True, **rules))
    return game.with_settings(players=typed).seated(guests)


def next_round(game, guests):
    return game.play(MISS).seated(guests).play(MISS).seated(guests)


def test_typed_names_and_guests_are_one_list():
    guests = [Player("ann", 2, away=True), Player("Dee", 2)]
    game = start(guests, (("Ann", "Bo"), ()))
    assert game.players(guests, 1) == [BO]
    assert game.players(guests, 2) == [Player("Ann", 2), Player("Dee", 2)]


def test_co_op_has_one_team():
    assert start([Player("Dee", 2)], mode=Mode.COOP).asker == "Dee"


def test_the_asker_stays_for_the_whole_go():
    game = start([ANN, BO], free_rephrase=True)
    others = [CY, BO, Player("Ann", 1, away=True)]
    for move in (MISS, Turn(word="A", captured=True)):
        game = game.seated(others).play(move).seated(others)
        assert game.asker == "Ann"
    assert game.play(Bonus("B")).seated(others).asker is None
    assert game.play(Bonus("B")).undo().seated(others).asker == "Ann"


def test_undo_and_overrule_give_the_go_back_to_its_asker():
    missed = start([ANN, BO]).play(MISS)
    assert missed.undo().seated([CY, BO, ANN]).asker == "Ann"
    assert missed.play(Overrule()).seated([CY, BO, ANN]).asker == "Ann"


def test_an_asker_who_leaves_the_team_is_replaced():
    assert start([ANN, BO]).seated([Player("Ann", 2), BO]).asker == "Bo"


@given(st.lists(st.sets(st.sampled_from(["Cy", "Dee", "Ed"])), max_size=20))
def test_whoever_comes_and_goes_those_who_stay_ask_equally_often(visitors):
    game, asked = start([ANN, BO]), Counter()
    for here in visitors:
        guests = [Player(name, 1, name not in here) for name in ("Cy", "Dee", "Ed")]
        game = next_round(game, [*guests, ANN, BO])
        assert game.asker in {"Ann", "Bo", *here}
        asked[game.asker] += 1
        assert abs(asked["Ann"] + 1 - asked["Bo"]) <= 1
