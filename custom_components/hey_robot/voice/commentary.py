"""What the narrator says about a game's events."""

from collections.abc import Iterable, Iterator

from ..game import Event, EventKind, Game, Mode, Phase
from . import drama
from .phrases import Phrasebook


def commentary(phrases: Phrasebook, game: Game, events: Iterable[Event]) -> str:
    """Return the narrator's words on some events, ending with what to do next."""
    lines = [
        line
        for event in events
        for line in (*_lines(phrases, game, event), _colour(phrases, game, event))
    ]
    return " ".join(filter(None, [*lines, _open_choice(phrases, game)]))


def score_line(phrases: Phrasebook, game: Game | None) -> str:
    """Return the score as a sentence."""
    if game is None:
        return phrases.say("no_game")
    scores = game.state.scores
    if game.settings.rules.mode is Mode.COOP:
        return phrases.say("score_coop", points=phrases.points(scores[1]))
    return phrases.say(
        "score",
        team_1=phrases.team(game, 1),
        points_1=phrases.points(scores[1]),
        team_2=phrases.team(game, 2),
        points_2=phrases.points(scores[2]),
    )


def next_step(phrases: Phrasebook, game: Game) -> str:
    """Return what the players should do now."""
    if game.state.phase is Phase.FINISHED:
        return " ".join(_ending(phrases, game))
    return _open_choice(phrases, game) or " ".join(_turn(phrases, game))


def _lines(phrases: Phrasebook, game: Game, event: Event) -> Iterator[str]:
    state, coop = game.state, game.settings.rules.mode is Mode.COOP
    details = {
        "team": phrases.team(game, event.team or state.team),
        "word": event.word,
        "points": phrases.points(event.points),
    }
    match event.kind:
        case EventKind.GAME_STARTED if coop:
            yield phrases.say("game_started_coop")
        case EventKind.GAME_STARTED if not game.deal.tossed:
            yield phrases.say("rematch")
        case EventKind.TURN_STARTED:
            # Before the turn is called, which is what an open microphone follows.
            if not state.endgame and drama.reaches_match_point(game):
                yield phrases.say("match_point")
            yield from _turn(phrases, game)
        case EventKind.GAME_FINISHED:
            yield from _ending(phrases, game)
        case EventKind.OVERRULED if event.points:
            yield from (phrases.say(event.kind), phrases.say("captured", **details))
        case EventKind.MISSED if state.last and state.last.turn.close:
            yield from (
                phrases.say(event.kind, **details),
                state.last.turn.reason or "",
            )
        case EventKind.HINTED if event.word:
            hint = state.slot(event.word).card.hint
            yield phrases.say(event.kind, hint=hint, **details)
        case EventKind.FOUL:
            yield phrases.say(event.kind, reason="").strip()
        case _:
            yield phrases.say(event.kind, **details)


def _colour(phrases: Phrasebook, game: Game, event: Event) -> str:
    """Return one remark at most on how the game stands. A brief book has none."""
    state = game.state
    if state.phase is Phase.FINISHED:
        return ""
    match event.kind:
        case EventKind.CAPTURED if (last := state.last) and event.word:
            team = phrases.team(game, last.team)
            if count := drama.comeback(game):
                return phrases.say("comeback", team=team, count=count)
            if last.before.slot(event.word).bonus >= drama.PILE:
                return phrases.say("jackpot")
            if (count := drama.streak(game)) >= drama.STREAK:
                return phrases.say("streak", team=team, count=count)
        case EventKind.MISSED | EventKind.BONUS_PLACED if event.word:
            slot = state.slot(event.word)
            if slot.bonus == drama.PILE and state.rephrasing is None:
                points = phrases.points(slot.worth)
                return phrases.say("pile", word=event.word, points=points)
    return ""


def _turn(phrases: Phrasebook, game: Game) -> Iterator[str]:
    state = game.state
    if state.endgame:
        yield phrases.say(state.endgame)
    # Never a guest's name: no guest may put words in the house's speakers.
    asker = game.asker
    if any(asker in typed for typed in game.settings.players):
        yield phrases.say(
            "turn_started_asker", team=phrases.team(game, state.team), asker=asker
        )
    elif state.turns_left is None:
        yield phrases.say("turn_started", team=phrases.team(game, state.team))
    if state.turns_left is not None:
        yield phrases.say("turns_left", count=state.turns_left)


def _open_choice(phrases: Phrasebook, game: Game) -> str:
    state = game.state
    if state.phase is Phase.PLACING:
        words = [state.slots[place].card.word for place in state.bonus_choices]
        return phrases.say("bonus_choice", choices=phrases.either(words))
    return "" if state.rephrasing is None else phrases.say("rephrase")


def _ending(phrases: Phrasebook, game: Game) -> Iterator[str]:
    state = game.state
    if game.settings.rules.mode is Mode.COOP:
        yield phrases.say("finished_coop", points=phrases.points(state.scores[1]))
        if game.record is not None and state.scores[1] > game.record:
            yield phrases.say("new_record")
        return
    if state.winner is None:
        yield phrases.say("drawn")
        return
    yield phrases.say("won", team=phrases.team(game, state.winner))
    yield score_line(phrases, game)
    if game.series_winner and game.settings.rules.best_of > 1:
        yield phrases.say("won_series", team=phrases.team(game, game.series_winner))
