"""The longest that the event loop is held up by the worst inputs within the limits.

A timer asks for the loop every millisecond. A block is the processor time that the
whole process uses between two of its turns, so it counts a thread that holds the
interpreter, but not the other programs on a busy machine.
"""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, product
from pathlib import Path
from random import Random
from secrets import token_hex
from statistics import median
from string import ascii_lowercase
from time import process_time

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.json import json_bytes

from custom_components.hey_robot.caller import Caller, Role
from custom_components.hey_robot.const import (
    MAX_ANSWER_LENGTH,
    MAX_QUESTION_LENGTH,
    POCKET_ROBOT,
)
from custom_components.hey_robot.packs import MAX_PACK_BYTES
from custom_components.hey_robot.play.own_packs import MAX_CARDS_IN_REPLY
from custom_components.hey_robot.referee import LANGUAGES
from custom_components.hey_robot.referee.language import read_words

from .house import DOMAIN, GAMES_KEPT, USUAL_TURNS, House, in_a_house
from .report import Row

type Job = Callable[[], Awaitable[object]]

_GOAL_MS = 20
_RUNS = 3
_TICK_SECONDS = 0.001
_SUMS = ("What is 0.123456789^64^64^64?", "What is " + "9" * 30 + "^64" * 80)
_PACK_ROWS = {
    "the most cards": "{}\n",
    "one line": "{},",
    "open quotation marks": '"{}\n',
    "one word, repeated": "ship\n",
    "piled-up accents": "\u0301\u0323",
    "bad settings": "# language: en" + "_" * 38 + " (or de)\n",
}
_random = Random(0)
_serial = count()


async def _longest_block(job: Job) -> float:
    """Return the longest block during a job, in milliseconds."""
    task = asyncio.ensure_future(job())
    longest, last = 0.0, process_time()
    while not task.done():
        await asyncio.sleep(_TICK_SECONDS)
        longest, last = max(longest, process_time() - last), process_time()
    with suppress(ServiceValidationError):
        task.result()
    return 1000 * longest


async def _worst(what: str, *jobs: Job) -> Row:
    """Take each job's median over a few runs, and the worst of the jobs."""
    blocks = [median([await _longest_block(job) for _ in range(_RUNS)]) for job in jobs]
    return what, max(blocks), _GOAL_MS


def _command(
    house: House, name: str, /, **fields: Callable[[], object] | object
) -> Job:
    """Return a job that runs a command and encodes its reply, as a socket would.

    A field that is a function gives a new value for each run, so that no cache helps.
    """
    runs = [
        {key: value() if callable(value) else value for key, value in fields.items()}
        for _ in range(_RUNS)
    ]

    async def run() -> None:
        runtime = house.entry.runtime_data
        json_bytes(await runtime.async_run(name, Caller(Role.ADMIN), runs.pop()))

    return run


def _hard_texts(language: str, length: int) -> Iterator[Callable[[], str]]:
    """Yield makers of the texts that cost the referee most."""
    words = [word for word in read_words(language).links if len(word) < 6]
    makers: list[Callable[[], str]] = [
        lambda: "".join(_random.choices(words, k=12))[:39],
        lambda: "".join(_random.choices(words, k=2)),
        lambda: _random.choice(words),
        lambda: _random.choice("anstuv"),
        lambda: str(_random.randrange(10 ** _random.randint(1, 14))),
        lambda: "猫" * length,
    ]
    for make in makers:
        yield lambda make=make: " ".join(make() for _ in range(length))[:length]


async def _rulings(house: House) -> AsyncIterator[Row]:
    for field, length in (
        ("question", MAX_QUESTION_LENGTH),
        ("answer", MAX_ANSWER_LENGTH),
    ):
        jobs = []
        for language in LANGUAGES:
            await house.act("judge", word="ship", answer="No.", language=language)
            jobs += [
                _command(house, "judge", word=card, language=language, **{field: text})
                for text in _hard_texts(language, length)
                for card in ("ice cream", "a " * 19 + "b")
            ]
        yield await _worst(f"Ruling on the worst {field}, in any language", *jobs)


async def _turns(house: House) -> AsyncIterator[Row]:
    word = (await house.deal(seed=1, robot=POCKET_ROBOT))[0]
    ask = partial(_command, house, "ask", word=word, force=True)
    await house.act("ask", word=word, question="What is a galleon?", force=True)
    questions = (*_SUMS, *_hard_texts("en", MAX_QUESTION_LENGTH))
    jobs = (ask(question=question) for question in questions)
    yield await _worst("A turn with the worst question for the Pocket Robot", *jobs)

    report = partial(_command, house, "report_answer", word=word)
    jobs = (report(answer=text) for text in _hard_texts("en", MAX_ANSWER_LENGTH))
    yield await _worst("A turn with the worst answer", *jobs)


def _pack_text(row: str) -> str:
    """Return a pack at the limit, unlike any before it."""
    words = map("".join, product(ascii_lowercase, repeat=4))
    text = f"# {next(_serial)}\n" + "".join(map(row.format, words))
    return text.encode()[: MAX_PACK_BYTES - 100].decode(errors="ignore")


async def _packs(house: House) -> AsyncIterator[Row]:
    path = Path(house.hass.config.path(DOMAIN, "packs", "big.txt"))
    await asyncio.to_thread(path.parent.mkdir, parents=True, exist_ok=True)

    def after_writing(row: str, job: Job) -> Job:
        texts = [_pack_text(row) for _ in range(_RUNS)]

        async def run() -> None:
            await asyncio.to_thread(path.write_text, texts.pop(), "utf-8")
            await job()

        return run

    deal = partial(_command, house, "start_game", pack="big", replace=True)
    jobs = [after_writing(row, deal()) for row in reversed(_PACK_ROWS.values())]
    yield await _worst("Reading and dealing the worst pack", *jobs)
    yield await _worst(
        "The action get_pack on it, with the highest limit or none",
        _command(house, "get_pack", pack="big", limit=MAX_CARDS_IN_REPLY),
        _command(house, "get_pack", pack="big"),
    )
    text = partial(_pack_text, _PACK_ROWS["the most cards"])
    yield await _worst(
        "Choosing, previewing, saving and reopening it on the packs page",
        _command(house, "read_pack_file", file=b64encode(text().encode()).decode()),
        _command(house, "preview_pack", text=text),
        _command(house, "save_pack", name="big", text=text, replace=True),
        _command(house, "get_pack_text", pack="big"),
    )
    await house.act("end_game")
    await asyncio.to_thread(path.unlink)


async def _history(house: House) -> AsyncIterator[Row]:
    """Fill the history with usual games in which every text is at its limit."""
    word = (await house.deal(seed=1))[0]
    question, answer = ("la " * MAX_ANSWER_LENGTH for _ in range(2))
    for _ in range(USUAL_TURNS):
        await house.act(
            "report_answer",
            word=word,
            question=question[:MAX_QUESTION_LENGTH],
            answer=answer[:MAX_ANSWER_LENGTH],
        )
    await house.act("end_game")
    history = house.entry.runtime_data.context.history
    latest = (await history.async_games())[0]
    await history.async_save(
        [replace(latest, id=token_hex()) for _ in range(GAMES_KEPT)]
    )

    async def reload_and_list() -> None:
        await house.hass.config_entries.async_reload(house.entry.entry_id)
        await house.act("get_history")

    async def play_and_end() -> None:
        await house.deal(1)
        await house.act("end_game")

    yield await _worst("Reloading and listing the largest history", reload_and_list)
    yield await _worst("Adding a game to it", play_and_end)


async def _measure(house: House) -> list[Row]:
    await house.install()
    await house.admit_robot()
    rows = [await _worst("Nothing", partial(asyncio.sleep, 0.2))]
    for part in (_rulings, _turns, _packs, _history):
        rows += [row async for row in part(house)]
    return rows


def measure() -> list[Row]:
    """Return the longest block and the goal."""
    return in_a_house(_measure)
