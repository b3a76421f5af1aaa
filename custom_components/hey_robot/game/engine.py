"""What each move does to a position."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from .errors import RefusedError
from .moves import Bonus, Card, Hint, Move, Overrule, Swap, Team, Turn, other
from .rules import GRID_SIZE, GRID_WIDTH, MAX_TOKENS, Mode, Rules
from .state import Phase, Played, Slot, State


def opening(rules: Rules, cards: tuple[Card, ...], first_team: Team) -> State:
    """Return the position before the first move."""
    if len(cards) != GRID_SIZE:
        raise RefusedError("wrong_card_count", count=len(cards))
    if first_team not in rules.teams:
        raise RefusedError("out_of_range", field="first_team", low=1, high=1)
    _require_distinct(cards)
    scores = dict.fromkeys(rules.teams, 0)
    if rules.mode is Mode.VERSUS:
        scores[rules.head_start_team] = rules.head_start
    return State(
        rules=rules,
        slots=tuple(map(Slot, cards)),
        scores=scores,
        hints_left=dict.fromkeys(rules.teams, rules.hints),
        team=first_team,
    )


def apply(state: State, move: Move) -> State:
    """Return the position after a move, or refuse it."""
    match move:
        case Turn():
            return _turn(state, move, overruled=False)
        case Bonus():
            return _bonus(state, move)
        case Overrule():
            return _overrule(state)
        case Swap():
            return _between_turns(_swap(state, move), move)
        case Hint():
            return _between_turns(_hint(state, move), move)


def _turn(before: State, turn: Turn, *, overruled: bool) -> State:
    def played(*, points: int = 0, rephrase: bool = False) -> State:
        return replace(
            before,
            last=Played(turn, points, overruled, rephrase, before),
            turns_taken=before.turns_taken + (not rephrase),
            rephrasing=None,
            bonus_placed=None,
        )

    if turn.forfeit:
        before.require(Phase.ASKING)
        return _pass_on(played())

    place = before.find_target(turn.word)
    if turn.captured:
        slot = before.slots[place]
        return _capture(played(points=slot.worth), place)
    if before.rules.free_rephrase and before.rephrasing is None:
        return replace(played(rephrase=True), rephrasing=place)
    return _pass_on(_add_token(played(), place))


def _capture(state: State, place: int) -> State:
    slot, team = state.slots[place], state.team
    state = replace(
        _change_slot(state, place, bonus=0, captured_by=team),
        scores=state.scores | {team: state.scores[team] + slot.worth},
    )
    choices = () if _is_over(state) else _open_neighbours(state, place)
    if len(choices) > 1:
        return replace(state, phase=Phase.PLACING, bonus_choices=choices)
    return _place_token(state, choices[0]) if choices else _pass_on(state)


def _bonus(state: State, move: Bonus) -> State:
    state.require(Phase.PLACING)
    place = state.find_open(move.word)
    if place not in state.bonus_choices:
        raise RefusedError(
            "not_a_bonus_choice",
            word=state.slots[place].card.word,
            choices=", ".join(state.slots[p].card.word for p in state.bonus_choices),
        )
    return _place_token(state, place)


def _overrule(state: State) -> State:
    if (last := state.last) is None:
        raise RefusedError("nothing_to_overrule")
    if last.turn.forfeit:
        # No question was put, so the team gets its turn back.
        state = last.before
    else:
        reversed_turn = replace(last.turn, captured=not last.turn.captured)
        state = _turn(last.before, reversed_turn, overruled=not last.overruled)
    for move in last.since:
        # A swap or hint stands, unless the new verdict has taken its card.
        with suppress(RefusedError):
            state = apply(state, move)
    return state


def _swap(state: State, move: Swap) -> State:
    state.require(Phase.ASKING, Phase.PLACING)
    place = state.find_open(move.word)
    _require_distinct((*(slot.card for slot in state.slots), move.card))
    return _change_slot(state, place, card=move.card, hinted=False)


def _hint(state: State, move: Hint) -> State:
    state.require(Phase.ASKING, Phase.PLACING)
    place = state.find_open(move.word)
    slot = state.slots[place]
    if slot.card.hint is None:
        raise RefusedError("no_hint", word=slot.card.word)
    if slot.hinted:
        raise RefusedError("hint_shown", word=slot.card.word)
    if not (left := state.hints_left.get(move.team)):
        raise RefusedError("no_hints_left")
    return replace(
        _change_slot(state, place, hinted=True),
        hints_left=state.hints_left | {move.team: left - 1},
    )


def _between_turns(state: State, move: Swap | Hint) -> State:
    if state.last is None:
        return state
    return replace(state, last=replace(state.last, since=(*state.last.since, move)))


def _place_token(state: State, place: int) -> State:
    return _pass_on(replace(_add_token(state, place), bonus_placed=place))


def _pass_on(state: State) -> State:
    if _is_over(state):
        return replace(state, phase=Phase.FINISHED)
    team = state.team if state.rules.mode is Mode.COOP else other(state.team)
    return replace(state, phase=Phase.ASKING, bonus_choices=(), team=team)


def _is_over(state: State) -> bool:
    if not state.open_words or state.turns_left == 0:
        return True
    if not state.goal_reached:
        return False
    round_decided = state.turns_taken % 2 == 0 and state.leader is not None
    return round_decided or not state.rules.equal_turns


def _open_neighbours(state: State, place: int) -> tuple[int, ...]:
    row, column = divmod(place, GRID_WIDTH)
    return tuple(
        p
        for p, slot in enumerate(state.slots)
        if abs(p // GRID_WIDTH - row) + abs(p % GRID_WIDTH - column) == 1
        and slot.captured_by is None
        and slot.bonus < MAX_TOKENS
    )


def _add_token(state: State, place: int) -> State:
    bonus = min(state.slots[place].bonus + 1, MAX_TOKENS)
    return _change_slot(state, place, bonus=bonus)


def _change_slot(state: State, place: int, **changes: Any) -> State:
    slots = list(state.slots)
    slots[place] = replace(slots[place], **changes)
    return replace(state, slots=tuple(slots))


def _require_distinct(cards: tuple[Card, ...]) -> None:
    seen: set[str] = set()
    for card in cards:
        if card.key in seen:
            raise RefusedError("duplicate_word", word=card.word)
        seen.add(card.key)
