"""A whole turn: question, fouls, robot, verdict."""

from dataclasses import replace

from homeassistant.exceptions import HomeAssistantError

from ..caller import Caller, Role
from ..const import MAX_QUESTION_LENGTH, ROOM_SPEAKER
from ..coordinator import Attempt, CalledFoul, GameCoordinator, Status
from ..errors import failure
from ..game import Game, RefusedError, Turn
from ..voice import async_check_listener
from .fields import text
from .hearing import async_hear
from .judging import async_judged_turn
from .room_speaker import async_hear_reply, async_put_to_room_speaker

_HEARD_QUESTION = text("question", MAX_QUESTION_LENGTH)


async def async_ask(
    coordinator: GameCoordinator,
    caller: Caller,
    question: str,
    word: str | None = None,
    force: bool = False,
) -> None:
    """Play a turn, and return once its verdict is saved."""
    if force and caller.role < Role.PLAYER:
        raise RefusedError("table_decides")
    during = (Status.LISTENING, Status.WAITING_FOR_ANSWER)
    async with coordinator.async_turn(caller, during=during) as table:
        game, waiting = table.require_game(), coordinator.attempt
        if waiting and waiting.question and not waiting.needs_approval:
            raise RefusedError("question_under_way")
        word = game.state.target(word or coordinator.target)
        _check_length(game, question)
        if not force and await _async_stop_foul(coordinator, game, word, question):
            return
        if game.settings.robot == ROOM_SPEAKER:
            async_put_to_room_speaker(coordinator, caller, game, word, question)
            return
        attempt = Attempt(Status.THINKING, word, question)
        coordinator.async_begin(attempt)
        if caller.role >= Role.PLAYER:
            coordinator.narrator.async_relay(game, word, question)

    with coordinator.pursue(attempt):
        answer = await _async_answer(coordinator, game, attempt, question)
        async with coordinator.async_turn(Caller(Role.PLAYER), during=Status):
            attempt.check()
            turn = await async_judged_turn(coordinator, game, word, question, answer)
            await coordinator.async_play(turn, answer=answer)


async def async_listen(
    coordinator: GameCoordinator,
    caller: Caller,
    satellite: str | None = None,
    word: str | None = None,
) -> None:
    """Take the question, or the room speaker's reply, from a satellite's microphone."""
    narrator = coordinator.narrator
    during = [Status.WAITING_FOR_ANSWER]
    async with coordinator.async_turn(caller, during=during) as table:
        game = table.require_game()
        word = game.state.target(word or coordinator.target)
        if not (satellite := satellite or narrator.async_listener(game)):
            raise RefusedError("no_listener")
        async_check_listener(coordinator.hass, satellite, game.settings.language)
        narrator.async_join(satellite)
        if (attempt := coordinator.attempt) is None:
            attempt = Attempt(Status.LISTENING, word)
            coordinator.async_begin(attempt)

    if attempt.status is Status.WAITING_FOR_ANSWER:
        await async_hear_reply(coordinator, game, attempt, satellite)
        return
    with coordinator.pursue(attempt):
        heard = await async_hear(coordinator, game, attempt, satellite)
        if heard is None:
            narrator.async_prompt(game, "heard_nothing")
            raise failure("heard_nothing")
        caller = replace(caller, revision=table.revision)
        try:
            await async_ask(coordinator, caller, _HEARD_QUESTION(heard), word)
        except RefusedError as err:
            # Whoever spoke may have no screen. After a move, the host has spoken.
            if coordinator.table is table:
                await narrator.async_explain(game, err)
            raise


async def async_cancel_question(coordinator: GameCoordinator, caller: Caller) -> None:
    """Give up the question under way, at no cost."""
    async with coordinator.async_turn(caller, during=Status):
        coordinator.async_begin(None)


def _check_length(game: Game, question: str) -> None:
    words = sum(any(map(str.isalnum, word)) for word in question.split())
    if not words:
        raise RefusedError("blank", field="question")
    if 0 < (limit := game.settings.rules.question_words) < words:
        raise RefusedError("question_too_wordy", limit=limit, count=words)


async def _async_stop_foul(
    coordinator: GameCoordinator, game: Game, word: str, question: str
) -> bool:
    referee = await coordinator.async_referee(game.settings.language)
    if (foul := referee.check(word, question)) is None:
        return False
    if game.settings.rules.fouls_cost_turn:
        await coordinator.async_play(
            Turn(word=word, question=question, reason=foul.reason, forfeit="foul")
        )
    else:
        coordinator.async_call_foul(CalledFoul(word, question, foul))
    return True


async def _async_answer(
    coordinator: GameCoordinator, game: Game, attempt: Attempt, question: str
) -> str:
    settings = game.settings
    try:
        async with attempt.until_dropped():
            return await coordinator.robots.async_ask(
                settings.robot,
                question,
                settings.personality,
                settings.language,
                settings.rules.answer_words,
            )
    except HomeAssistantError:
        coordinator.narrator.async_prompt(game, "robot_failed")
        raise
