"""Replies that change nothing: questions about the game, and talk that is no move."""

from collections.abc import Awaitable, Callable
from itertools import groupby

from ...errors import failure
from ...game import Game, Mode, Phase, Rules, Slot
from ...game.highlights import best_moments
from ...robots import is_sly
from ...voice import Phrasebook, score_line
from ..exchange import Exchange
from ..request import Request
from ..script import Script


def value_of(exchange: Exchange, slot: Slot) -> str:
    """Return "2 points", or "2 points plus 1 token"."""
    points = exchange.phrases.points(slot.points)
    if not slot.bonus:
        return points
    return exchange.script.reply(
        "with_tokens", points=points, tokens=_tokens(exchange, slot)
    )


def open_slots(game: Game) -> list[Slot]:
    """Return the cards in play, the most valuable first."""
    slots = (slot for slot in game.state.slots if slot.captured_by is None)
    return sorted(slots, key=lambda slot: -_worth(slot))


def lesson(exchange: Exchange, rules: Rules, *, sly: bool = False) -> str:
    """Return the rules in about twenty seconds, and the trick for a sly robot."""
    basics = f"{exchange.script.reply('lesson')} {goal(exchange, rules)}"
    return f"{basics} {exchange.script.reply('trick')}" if sly else basics


def goal(exchange: Exchange, rules: Rules) -> str:
    """Return how the game is won."""
    if rules.mode is Mode.COOP:
        return exchange.phrases.say("game_started_coop")
    return exchange.script.reply(
        "goal", points=exchange.phrases.points(rules.winning_score)
    )


def farewell(script: Script, phrases: Phrasebook, game: Game) -> str:
    """Return a finished game's best moment, and the offer of another game."""
    turns = game.turns()
    moments = best_moments(turns, game.state.winner)
    offer = script.reply("offer_rematch")
    for kind in ("comeback", "hardest_card", "biggest_capture"):
        if kind in moments:
            played = turns[moments[kind]]
            team, points = (
                phrases.team(game, played.team),
                phrases.points(played.points),
            )
            moment = script.reply(kind, team=team, word=played.turn.word, points=points)
            return f"{moment} {offer}"
    return offer


def _worth(slot: Slot) -> int:
    return slot.points + slot.bonus


def _tokens(exchange: Exchange, slot: Slot) -> str:
    return exchange.script.reply(
        "one_token" if slot.bonus == 1 else "tokens", count=slot.bonus
    )


def _score(exchange: Exchange, _request: Request) -> str:
    return score_line(exchange.phrases, exchange.revealed_game)


def _target(exchange: Exchange, request: Request) -> str:
    rules = exchange.game.settings.rules
    return f"{goal(exchange, rules)} {_score(exchange, request)}"


def _words_left(exchange: Exchange, _request: Request) -> str:
    if exchange.revealed_game.state.phase is Phase.PLACING:
        return exchange.prompt()
    if words := exchange.revealed_game.state.open_words:
        return exchange.script.reply("words_left", words=", ".join(words))
    return exchange.next_step


def _by_worth(exchange: Exchange, key: str) -> list[str]:
    return [
        exchange.script.reply(
            key,
            points=exchange.phrases.points(worth),
            words=", ".join(slot.card.word for slot in slots),
        )
        for worth, slots in groupby(open_slots(exchange.revealed_game), _worth)
    ]


def _board(exchange: Exchange, _request: Request) -> str:
    return " ".join([*_by_worth(exchange, "cards_worth"), exchange.next_step])


def _best_card(exchange: Exchange, _request: Request) -> str:
    return next(iter(_by_worth(exchange, "best_card")), exchange.next_step)


def _card_worth(exchange: Exchange, request: Request) -> str:
    state = exchange.revealed_game.state
    if not (word := request.card or exchange.coordinator.target):
        return _board(exchange, request)
    slot = state.slots[state.find_open(word)]
    return exchange.script.reply(
        "worth", word=slot.card.word, value=value_of(exchange, slot)
    )


def _our_card(exchange: Exchange, _request: Request) -> str:
    if not (word := exchange.coordinator.target):
        return f"{exchange.script.reply('no_card')} {exchange.next_step}"
    state = exchange.game.state
    value = value_of(exchange, state.slots[state.find_open(word)])
    return exchange.script.reply("our_card", word=word, value=value)


def _token_places(exchange: Exchange, _request: Request) -> str:
    places = [
        exchange.script.reply(
            "token_place", tokens=_tokens(exchange, slot), word=slot.card.word
        )
        for slot in open_slots(exchange.revealed_game)
        if slot.bonus
    ]
    return f"{', '.join(places)}." if places else exchange.script.reply("no_tokens")


def _token_rules(exchange: Exchange, _request: Request) -> str:
    return f"{exchange.script.reply('token_rules')} {exchange.prompt()}"


def _rules(exchange: Exchange, _request: Request) -> str:
    game = exchange.coordinator.game
    if game is None:
        return lesson(exchange, Rules())
    settings = game.settings
    return lesson(
        exchange, settings.rules, sly=is_sly(settings.robot, settings.personality)
    )


def _no_move(key: str | None) -> Callable[[Exchange, Request], str]:
    """Return a handler for something that is neither a move nor about the game."""

    def handle(exchange: Exchange, _request: Request) -> str:
        exchange.error = failure("heard_nothing")
        # Prompting again with an open microphone would never end in a noisy room.
        if exchange.game.state.phase is not Phase.ASKING:
            return exchange.next_step
        return (
            exchange.script.reply(key) if key else exchange.phrases.say("heard_nothing")
        )

    return handle


def _house(exchange: Exchange, _request: Request) -> str:
    exchange.error = failure("heard_nothing")
    if exchange.game.state.phase is not Phase.FINISHED:
        return exchange.script.reply("house")
    exchange.require_player()
    exchange.lending.async_pause()
    return exchange.script.reply("house_is_back")


def _fixed(key: str) -> Callable[[Exchange, Request], str]:
    return lambda exchange, _request: exchange.script.reply(key)


def _awaitable(
    answer: Callable[[Exchange, Request], str],
) -> Callable[[Exchange, Request], Awaitable[str]]:
    async def handle(exchange: Exchange, request: Request) -> str:
        return answer(exchange, request)

    return handle


_ANSWERS: dict[str, Callable[[Exchange, Request], str]] = {
    "score": _score,
    "target": _target,
    "words_left": _words_left,
    "board": _board,
    "best_card": _best_card,
    "worth": _card_worth,
    "our_card": _our_card,
    "tokens": _token_places,
    "token_rules": _token_rules,
    "rules": _rules,
    "turn": lambda exchange, _request: exchange.prompt(),
    "help": _fixed("help"),
    "unknown": _fixed("not_understood"),
    "house": _house,
    "talk": _no_move("not_a_question"),
    "unfinished": _no_move(None),
    "noise": _no_move(None),
}
HANDLERS = {intent: _awaitable(answer) for intent, answer in _ANSWERS.items()}
