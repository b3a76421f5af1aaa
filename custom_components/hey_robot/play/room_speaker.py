"""Playing against a speaker that Home Assistant cannot call, as the rulebook does."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError

from ..caller import Caller, Role
from ..const import LOGGER, MAX_ANSWER_LENGTH
from ..coordinator import Attempt, GameCoordinator, Status
from ..errors import failure
from ..game import Game, RefusedError, Turn
from ..speakable import spoken_text
from ..voice import async_can_listen
from .hearing import async_hear
from .judging import async_judged_turn


@callback
def async_put_to_room_speaker(
    coordinator: GameCoordinator, caller: Caller, game: Game, word: str, question: str
) -> None:
    """Say the wake phrase and the question, and wait for the table to report."""
    # Such a speaker obeys what it hears, so a guest's words wait for a user's approval.
    held = caller.role < Role.PLAYER
    attempt = Attempt(Status.WAITING_FOR_ANSWER, word, question, needs_approval=held)
    coordinator.async_begin(attempt)
    if held:
        return
    options = coordinator.options
    spoken = coordinator.narrator.async_tell_room_speaker(
        game, spoken_text(f"{options.wake_phrase}, {question}")
    )
    queue = coordinator.narrator.queue
    attempt.dropped.add_done_callback(lambda _: queue.async_withdraw(spoken))
    if options.room_listener and async_can_listen(
        coordinator.hass, options.room_listener
    ):
        coordinator.config_entry.async_create_background_task(
            coordinator.hass,
            _async_overhear(coordinator, game, attempt, spoken, options.room_listener),
            "hear the room speaker",
        )


async def async_hear_reply(
    coordinator: GameCoordinator, game: Game, attempt: Attempt, satellite: str
) -> None:
    """Referee what a satellite hears the room speaker say."""
    caller = Caller(Role.PLAYER, revision=coordinator.table.revision)
    heard = await async_hear(coordinator, game, attempt, satellite)
    if heard is None:
        raise failure("heard_nothing")
    await async_report_answer(
        coordinator, caller, answer=heard[:MAX_ANSWER_LENGTH], heard=True
    )


async def async_report_answer(
    coordinator: GameCoordinator,
    caller: Caller,
    *,
    word: str | None = None,
    question: str | None = None,
    answer: str | None = None,
    captured: bool | None = None,
    heard: bool = False,
) -> None:
    """Play a turn from the speaker's answer, or from the table's own call."""
    if (answer is None) == (captured is None):
        raise RefusedError("answer_or_captured")
    during = (Status.LISTENING, Status.WAITING_FOR_ANSWER)
    async with coordinator.async_turn(caller, during=during) as table:
        game = table.require_game()
        word = game.state.target(word or coordinator.target)
        asked = coordinator.attempt
        if asked is None or asked.word != word:
            asked = Attempt(Status.WAITING_FOR_ANSWER, word)
        question = question or asked.question
        if answer is None:
            await coordinator.async_play(_called(asked, question, bool(captured)))
            return

        if not (answer := spoken_text(answer)):
            raise RefusedError("blank", field="answer")
        turn = await async_judged_turn(coordinator, game, word, question, answer)
        if follow_up := answer.endswith("?"):
            coordinator.narrator.async_decline_follow_up(game)
        if heard and turn.captured:
            # A microphone cannot tell the speaker's own voice from a song.
            coordinator.async_begin(
                Attempt(
                    Status.WAITING_FOR_ANSWER,
                    word,
                    question,
                    heard=turn,
                    follow_up=follow_up,
                )
            )
            coordinator.narrator.async_prompt(game, "confirm_heard", word=turn.matched)
        else:
            await coordinator.async_play(turn)


def _called(asked: Attempt, question: str | None, captured: bool) -> Turn:
    if asked.heard and captured:
        return asked.heard
    turn = Turn(word=asked.word, question=question, captured=captured)
    return replace(turn, answer=asked.heard.answer) if asked.heard else turn


async def _async_overhear(
    coordinator: GameCoordinator,
    game: Game,
    attempt: Attempt,
    spoken: asyncio.Future[bool],
    satellite: str,
) -> None:
    # Whatever goes wrong here, the table can still make the call.
    with suppress(RefusedError):
        await attempt.async_unless_dropped(spoken)
        try:
            await async_hear_reply(coordinator, game, attempt, satellite)
        except HomeAssistantError as err:
            LOGGER.debug("The room speaker's reply was not taken: %s", err)
