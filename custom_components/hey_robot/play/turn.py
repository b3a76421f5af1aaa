"""A whole turn, from any entrance to the verdict.

    question -> fouls -> robot -> spoken text -> capture -> move -> save

Every question, typed or spoken, comes to `async_ask`. Its answer comes from the robot,
or is reported by the players (`async_report_answer`). The lock is not held while a
robot or a microphone is awaited.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError

from ..caller import Caller, Role
from ..const import MAX_ANSWER_LENGTH
from ..coordinator import CalledFoul, PendingQuestion, Status
from ..errors import failure
from ..game import Event, EventKind, Game, RefusedError, Turn, count_words
from ..referee import Foul
from ..robots import Robot
from ..speakable import spoken_text
from ..voice import async_check_listener, async_safe_answer
from .context import Outcome, PlayContext
from .moves import async_play

# While a microphone is open or a speaker in the room answers, players may step in.
_OPEN_TO_PLAYERS = (Status.LISTENING, Status.WAITING_FOR_ANSWER)


async def async_ask(
    context: PlayContext,
    caller: Caller,
    question: str,
    word: str | None = None,
    force: bool = False,
) -> Outcome:
    """Put a question to the robot, and return once its verdict is saved."""
    if force and caller.role < Role.PLAYER:
        raise RefusedError("table_decides")
    coordinator = context.coordinator
    async with coordinator.async_lock(caller, during=_OPEN_TO_PLAYERS) as checkpoint:
        game, earlier = checkpoint.require_game(), coordinator.pending
        if earlier and earlier.question and not earlier.needs_approval:
            raise RefusedError("question_under_way")
        word = game.state.target(word or coordinator.target)
        _check_length(game, word, question)
        referee = await context.async_referee(game.settings.language)
        if not force and (foul := referee.check(word, question)):
            return await _async_call_foul(context, game, word, question, foul)

        robot = context.robots.get(game.settings.robot)
        if robot.answers_aloud:
            return _ask_aloud(context, caller, robot, game, word, question)
        pending = PendingQuestion(Status.THINKING, word, question)
        coordinator.async_set_pending(pending)

    if caller.role >= Role.PLAYER and (
        relay := context.narrator.relay(game, word, question)
    ):
        context.queue.async_say(relay)
    with coordinator.waiting_for(pending):
        try:
            async with pending.until_dropped():
                answer = await robot.async_ask(question, game.settings)
        except HomeAssistantError as err:
            coordinator.async_set_unanswered(pending)
            return Outcome(
                speech=context.narrator.prompt(game, "robot_failed"), error=err
            )
        answer = async_safe_answer(context.hass, context.options, answer, word)
        async with coordinator.async_lock(Caller(Role.PLAYER), during=Status):
            pending.check()
            turn = await _async_judge(context, game, word, question, answer)
            return await async_play(context, turn, answer=answer)


@asynccontextmanager
async def async_listening(
    context: PlayContext, caller: Caller, satellite: str | None, word: str | None
) -> AsyncIterator[tuple[PendingQuestion, str]]:
    """Hold the turn and its clock while a microphone takes the question for a card."""
    coordinator = context.coordinator
    async with coordinator.async_lock(caller) as checkpoint:
        game = checkpoint.require_game()
        pending = PendingQuestion(
            Status.LISTENING, game.state.target(word or coordinator.target)
        )
        microphone = async_microphone(context, game, satellite)
        coordinator.async_set_pending(pending)
    with coordinator.waiting_for(pending):
        yield pending, microphone


async def async_listen_for_answer(
    context: PlayContext, caller: Caller, satellite: str | None
) -> Outcome:
    """Take the answer of the speaker in the room from a microphone."""
    coordinator = context.coordinator
    async with coordinator.async_lock(
        caller, during=[Status.WAITING_FOR_ANSWER]
    ) as checkpoint:
        game = checkpoint.require_game()
        if (pending := coordinator.pending) is None:
            raise RefusedError("question_dropped")
        microphone = async_microphone(context, game, satellite)
    async with pending.until_dropped():
        heard = await context.microphones.async_listen(
            microphone, game.settings.language
        )
    if context.narrator.phrases(game).is_noise(heard):
        raise failure("heard_nothing")
    return await _async_report_heard(context, caller, heard)


@callback
def async_microphone(context: PlayContext, game: Game, satellite: str | None) -> str:
    """Return the satellite to listen through, which joins the game, or refuse."""
    if not (satellite := satellite or context.roster.async_listener(game)):
        raise RefusedError("no_listener")
    async_check_listener(context.hass, satellite, game.settings.language)
    context.roster.async_join(satellite)
    return satellite


async def async_report_answer(
    context: PlayContext,
    caller: Caller,
    *,
    word: str | None = None,
    question: str | None = None,
    answer: str | None = None,
    captured: bool | None = None,
    heard: bool = False,
) -> Outcome:
    """Play a turn from a speaker's answer, or from the players' own call."""
    if (answer is None) == (captured is None):
        raise RefusedError("answer_or_captured")
    coordinator, narrator = context.coordinator, context.narrator
    async with coordinator.async_lock(caller, during=_OPEN_TO_PLAYERS) as checkpoint:
        game = checkpoint.require_game()
        word = game.state.target(word or coordinator.target)
        asked = coordinator.pending
        if asked is None or asked.word != word:
            asked = PendingQuestion(Status.WAITING_FOR_ANSWER, word)
        question = question or asked.question
        if answer is None:
            return await async_play(context, _called(asked, question, bool(captured)))

        if not (answer := spoken_text(answer)):
            raise RefusedError("blank", field="answer")
        turn = await _async_judge(context, game, word, question, answer)
        follow_up = answer.endswith("?")
        if heard and turn.captured:
            # A microphone cannot tell the speaker's own voice from a song.
            coordinator.async_set_pending(
                PendingQuestion(
                    Status.WAITING_FOR_ANSWER,
                    word,
                    question,
                    heard=turn,
                    follow_up=follow_up,
                )
            )
            outcome = Outcome(
                speech=narrator.prompt(game, "confirm_heard", word=turn.matched)
            )
        else:
            outcome = await async_play(context, turn)
        decline = narrator.decline_follow_up(game) if follow_up else []
        return replace(outcome, speech=[*decline, *outcome.speech])


async def async_cancel_question(context: PlayContext, caller: Caller) -> Outcome:
    """Give up the pending question, at no cost."""
    async with context.coordinator.async_lock(caller, during=Status):
        context.coordinator.async_set_pending(None)
        return Outcome()


async def async_time_out(context: PlayContext, revision: int) -> None:
    """Forfeit the turn, unless the team gets its move in first."""
    coordinator = context.coordinator

    if game := coordinator.game:
        # Whoever had begun to speak may finish, and the question is still their team's.
        await context.queue.device_locks.async_wait_out_speech(
            context.roster.speakers(game.settings)
        )

    async def forfeit() -> Outcome:
        async with coordinator.async_lock(Caller(Role.ADMIN, revision=revision)):
            turn = Turn(word=coordinator.target, forfeit="timeout")
            return await async_play(context, turn)

    await context.async_complete(forfeit())


def _check_length(game: Game, word: str, question: str) -> None:
    if not (words := count_words(question)):
        raise RefusedError("blank", field="question")
    state = game.state
    if 0 < (limit := state.word_limit(state.slots[state.find_open(word)])) < words:
        raise RefusedError("question_too_wordy", limit=limit, count=words)


async def _async_call_foul(
    context: PlayContext, game: Game, word: str, question: str, foul: Foul
) -> Outcome:
    if game.settings.rules.fouls_cost_turn:
        turn = Turn(
            word=word,
            question=question,
            reason=foul.reason,
            reason_key=foul.reason_key,
            placeholders=foul.placeholders,
            forfeit="foul",
        )
        return await async_play(context, turn)
    called = CalledFoul(word, question, foul)
    is_new = called != context.coordinator.foul
    await context.coordinator.async_set_foul(called)
    return Outcome(
        events=[Event(EventKind.FOUL, game.state.team, word)] if is_new else [],
        speech=context.narrator.foul(game, foul.reason),
    )


def _ask_aloud(
    context: PlayContext,
    caller: Caller,
    robot: Robot,
    game: Game,
    word: str,
    question: str,
) -> Outcome:
    """Ask without waiting: the answer is overheard later, or else reported."""
    # Such a robot obeys what it hears, so a guest's words wait for a user's approval.
    held = caller.role < Role.PLAYER
    pending = PendingQuestion(
        Status.WAITING_FOR_ANSWER, word, question, needs_approval=held
    )
    context.coordinator.async_set_pending(pending)
    reporter = Caller(Role.PLAYER, revision=context.coordinator.checkpoint.revision)

    async def overhear() -> Outcome:
        async with pending.until_dropped():
            heard = await robot.async_ask(question, game.settings)
        return (
            await _async_report_heard(context, reporter, heard) if heard else Outcome()
        )

    if not held:
        context.async_continue_later(overhear())
    return Outcome()


async def _async_report_heard(
    context: PlayContext, caller: Caller, heard: str
) -> Outcome:
    answer = heard[:MAX_ANSWER_LENGTH]
    return await async_report_answer(context, caller, answer=answer, heard=True)


async def _async_judge(
    context: PlayContext, game: Game, word: str, question: str | None, answer: str
) -> Turn:
    verdict = (await context.async_referee(game.settings.language)).judge(word, answer)
    return Turn(
        word=word,
        question=question,
        answer=answer,
        captured=verdict.captured,
        matched=verdict.matched,
        span=verdict.span,
        reason=verdict.reason,
        reason_key=verdict.reason_key,
        placeholders=verdict.placeholders,
        close=verdict.close,
    )


def _called(asked: PendingQuestion, question: str | None, captured: bool) -> Turn:
    if asked.heard and captured:
        return asked.heard
    turn = Turn(word=asked.word, question=question, captured=captured)
    return replace(turn, answer=asked.heard.answer) if asked.heard else turn
