"""The one shape in which actions, cards and guests see the game.

It names no entity and no setting of the house, because guests get it too.
"""

from collections.abc import Callable
from dataclasses import fields, replace
import re
from typing import TYPE_CHECKING, Any

from ..const import ENGLISH
from ..game import (
    Event,
    Game,
    Phase,
    Played,
    Rules,
    Settings,
    Slot,
    State,
    Turn,
    card_of,
)
from ..referee import LANGUAGES, Foul, Verdict, reason_text
from ..robots import hint_for, is_sly, robot_kind

if TYPE_CHECKING:
    from .coordinator import GameCoordinator

_RULE_NAMES = [field.name for field in fields(Rules)]


def describe_rules(rules: Rules) -> dict[str, Any]:
    """Return rules as plain data."""
    return {name: getattr(rules, name) for name in _RULE_NAMES} | {
        "mode": rules.mode.value
    }


def describe_turn(played: Played) -> dict[str, Any]:
    """Return a turn as plain data."""
    turn = played.turn
    # The referee's findings would contradict the players' call.
    refereed = not played.overruled
    return {
        "team": played.team,
        "word": turn.word,
        "question": turn.question,
        "answer": turn.answer,
        "outcome": "captured" if turn.captured else "missed",
        "matched": turn.matched if refereed else None,
        "span": list(turn.span) if turn.span and refereed else None,
        "points": played.points,
        "reason": turn.reason if refereed else None,
        "reasons": _reason_for_table(turn) if refereed else {},
        "foul_span": _foul_span(turn.question, turn) if turn.forfeit else None,
        "close": turn.close and refereed,
        "overruled": played.overruled,
        "forfeit": turn.forfeit,
        "rephrase": played.rephrase,
    }


def describe_event(game: Game, event: Event) -> dict[str, Any]:
    """Return a moment as plain data, with no question or answer in it."""
    return {
        "team": event.team,
        "team_name": event.team and game.name(event.team),
        "word": event.word,
        "points": event.points,
        "team_1_score": game.state.scores[1],
        "team_2_score": game.state.scores.get(2),
    }


class Snapshots:
    """Describes the game as it stands, whether or not its verdict has been revealed."""

    def __init__(self, describe_voice: Callable[[Game], dict[str, bool]]) -> None:
        self._describe_voice = describe_voice
        # Most news leaves the board as it was.
        self._described: tuple[Game, dict[str, Any]] | None = None

    def take(self, coordinator: GameCoordinator) -> dict[str, Any]:
        """Return the present snapshot."""
        game = coordinator.game
        snapshot = {
            "status": coordinator.status.value,
            "revision": coordinator.checkpoint.revision,
            "revealed": coordinator.revealed,
            "selected_word": coordinator.target,
            **_question(coordinator),
            **_steps(coordinator),
        }
        if game is None:
            return snapshot | _no_game()
        if self._described is None or self._described[0] is not game:
            self._described = game, _board(game)
        return {
            **snapshot,
            **self._described[1],
            **_teams_and_timer(coordinator, game),
            **self._describe_voice(game),
        }


def _no_game() -> dict[str, Any]:
    rules = describe_rules(Rules())
    nothing = (
        "game_id robot first_team current_team asker winner series_winner endgame "
        "last_turn turns_left record timer"
    )
    never = "tossed sly exact_only can_overrule can_listen can_transcribe screens_speak"
    return {
        **dict.fromkeys(nothing.split()),
        **dict.fromkeys(never.split(), False),
        "mode": rules["mode"],
        "language": ENGLISH,
        "rules": rules,
        "teams": [],
        "cards": [],
        "bonus_choices": [],
        "turns_played": 0,
    }


def _question(coordinator: GameCoordinator) -> dict[str, Any]:
    called, pending = coordinator.foul, coordinator.pending
    return {
        "foul": called
        and {
            "kind": called.foul.kind.value,
            "reason": called.foul.reason,
            "reasons": _reason_for_table(called.foul),
            "question": called.question,
            "span": _foul_span(called.question, called.foul),
        },
        "pending": pending
        and {
            "question": pending.question,
            "needs_approval": pending.needs_approval,
            "heard": pending.heard and pending.heard.answer,
            "follow_up": pending.follow_up,
        },
    }


def describe_reason(ruling: Turn | Foul | Verdict) -> dict[str, str]:
    """Return a ruling's reason in each language, for viewers to take their own."""
    if (key := ruling.reason_key) is None:
        return {}
    return {each: reason_text(key, ruling.placeholders, each) for each in LANGUAGES}


def _reason_for_table(ruling: Turn | Foul) -> dict[str, str]:
    """Return it without a foul's "You said", since not only the asker reads it."""
    if isinstance(ruling, Foul) or ruling.forfeit:
        rest = {k: v for k, v in ruling.placeholders.items() if k != "said"}
        ruling = replace(ruling, placeholders=rest)
    return describe_reason(ruling)


def _foul_span(question: str | None, ruling: Turn | Foul) -> list[int] | None:
    """Return where the word at fault stands in the question, if one word is."""
    said = ruling.placeholders.get("said")
    found = said and re.search(rf"(?<!\w){re.escape(said)}(?!\w)", question or "")
    return list(found.span()) if found else None


def _steps(coordinator: GameCoordinator) -> dict[str, Any]:
    checkpoint, game, stepped = (
        coordinator.checkpoint,
        coordinator.game,
        coordinator.stepped,
    )
    can_undo = bool(checkpoint.earlier_game or (game and game.moves))
    in_hand = coordinator.pending or coordinator.foul or checkpoint.pick
    return {
        "can_undo": can_undo,
        "can_step_back": can_undo or bool(in_hand),
        "can_redo": bool(checkpoint.undone) and not coordinator.pending,
        "stepped": stepped
        and {
            "back": stepped.back,
            "kind": stepped.step.kind,
            "word": card_of(stepped.step),
        },
    }


def _board(game: Game) -> dict[str, Any]:
    state, settings = game.state, game.settings
    return {
        "game_id": game.deal.id,
        "mode": settings.rules.mode.value,
        "language": settings.language,
        "exact_only": settings.language not in LANGUAGES,
        "robot": robot_kind(settings.robot),
        "sly": is_sly(settings.robot, settings.personality),
        "rules": describe_rules(settings.rules),
        "first_team": game.deal.first_team,
        "tossed": game.deal.tossed,
        "current_team": state.to_play,
        "winner": state.winner,
        "series_winner": game.series_winner if settings.rules.best_of > 1 else None,
        "endgame": state.endgame,
        "cards": [_card(slot, state, settings) for slot in state.slots],
        "bonus_choices": [
            state.slots[place].card.word for place in state.bonus_choices
        ],
        "last_turn": state.last and describe_turn(state.last),
        "turns_played": state.turns_taken,
        "turns_left": state.turns_left,
        "record": game.record,
        "can_overrule": state.last is not None,
    }


def _card(slot: Slot, state: State, settings: Settings) -> dict[str, Any]:
    hint = hint_for(slot.card, settings)
    left_over = state.phase is Phase.FINISHED and not slot.captured_by
    return {
        "word": slot.card.word,
        "points": slot.points,
        "bonus": slot.bonus,
        "captured_by": slot.captured_by,
        "word_limit": state.word_limit(slot),
        "has_hint": hint is not None,
        "hint": hint if slot.hinted or left_over else None,
    }


def _teams_and_timer(coordinator: GameCoordinator, game: Game) -> dict[str, Any]:
    state, settings = game.state, game.settings
    in_play = state.phase is not Phase.FINISHED
    timer = {
        "remaining": round(coordinator.countdown.remaining, 1),
        "running": coordinator.countdown.running,
        "paused": coordinator.checkpoint.timer_paused,
    }
    return {
        "teams": [
            {
                "name": game.name(team),
                "score": score,
                "hints_left": state.hints_left[team],
                "wins": game.wins[team - 1],
                "players": [
                    each.name
                    for each in game.players(coordinator.guests, team)
                    if not each.away
                ],
            }
            for team, score in state.scores.items()
        ],
        "asker": game.asker,
        "timer": timer if settings.rules.turn_seconds and in_play else None,
    }
