"""Which robots may be asked, what they are told, and how they can fail."""

import asyncio
from json import JSONDecodeError

from homeassistant.components import assist_pipeline
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.hey_robot.const import POCKET_ROBOT
from custom_components.hey_robot.robots import entity_robot
from custom_components.hey_robot.robots.streams import Habit, Stream

from . import fakes
from .table import MODEL, WORDS, failed, refused, until

TASK = "ai_task.task"
GALLEON = {"word": "ship", "question": "What is a galleon?"}
LOCATION = {"web_search": True, "user_location": True}
RAMBLE = "It sails. It is old. " + "It is a very big old ship. " * 50
REASONED = "The user wants a ship. " * 20 + "</think> A boat."


async def hear(provider, table, reply):
    """Return the answer that a reply gives, and whether its stream was cut."""
    provider.agent.words_streamed = 0
    provider.agent.replies.append(reply)
    answer = (await table.ask(**GALLEON))["last_turn"]["answer"]
    return answer, provider.agent.words_streamed < len(reply.split())


async def use_agent(hass, agent):
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=agent
    )


async def test_an_agent_learns_nothing_but_the_question(
    provider, table, hass_admin_user
):
    await table.deal(robot=MODEL)
    for _ in range(2):
        await table.ask(Context(user_id=hass_admin_user.id), **GALLEON)
    first, second = provider.agent.requests
    assert first.conversation_id != second.conversation_id
    assert first.extra_system_prompt == second.extra_system_prompt
    assert (first.text, first.context.user_id, first.device_id) == (
        GALLEON["question"],
        None,
        None,
    )
    assert not any(
        word in first.extra_system_prompt for word in (*WORDS, "game", "Red")
    )


@pytest.mark.parametrize(
    "options", [{"personality": "custom", "own_prompt": "Be {{ x }}."}]
)
async def test_a_task_gets_the_users_prompt_as_text_and_no_tools(provider, table):
    await table.deal(robot=TASK)
    provider.task.replies.append("A *ship*.")
    assert (await table.ask(**GALLEON))["last_turn"]["answer"] == "A ship."
    (task,) = provider.task.requests
    assert task.llm_api is None
    assert task.instructions.startswith("Be {{ x }}.")
    assert task.instructions.endswith(GALLEON["question"])


async def test_a_long_answer_is_cut_short_and_only_the_spoken_part_counts(
    provider, table
):
    await table.deal(robot=MODEL, answer_words=10)
    assert await hear(provider, table, RAMBLE) == ("It sails. It is old.", False)
    assert await hear(provider, table, RAMBLE) == ("It sails. It is old.", True)
    assert (await table.get_game())["last_turn"]["outcome"] == "missed"


async def test_unmarked_reasoning_is_never_taken_for_the_answer(provider, table):
    await table.deal(robot=MODEL, answer_words=10)
    assert await hear(provider, table, REASONED) == ("A boat.", False)
    await hear(provider, table, "No need to think.")
    assert await hear(provider, table, REASONED) == ("A boat.", False)
    assert await hear(provider, table, f"{REASONED} {RAMBLE}") == (
        "A boat. It sails. It is old.",
        True,
    )
    with failed("robot_silent"):
        await hear(provider, table, "Maybe a ship, or")


async def test_a_reply_that_broke_off_proves_nothing(provider, table):
    await table.deal(robot=MODEL, answer_words=10)
    await hear(provider, table, "Let me see, the user")
    assert await hear(provider, table, REASONED) == ("A boat.", False)


@pytest.mark.parametrize("change", ["settings", "idleness"])
async def test_what_may_be_another_model_is_heard_out(
    hass, provider, table, monkeypatch, change
):
    await table.deal(robot=MODEL, answer_words=10)
    await hear(provider, table, "A boat.")
    if change == "settings":
        hass.config_entries.async_update_entry(provider.entry, data={"model": "new"})
    else:
        monkeypatch.setattr(entity_robot, "_COLD_AFTER_SECONDS", -1)
    assert await hear(provider, table, REASONED) == ("A boat.", False)


def test_a_provider_that_sets_reasoning_apart_may_be_cut_at_once():
    stream = Stream(Habit.UNKNOWN, max_words=10)
    assert not stream.add({"thinking_content": RAMBLE})
    assert stream.add({"content": RAMBLE})


@pytest.mark.parametrize("robot", [MODEL, TASK])
@pytest.mark.parametrize(
    ("reply", "key"),
    [
        (HomeAssistantError("No ship at 192.0.2.1"), "robot_failed"),
        (JSONDecodeError("ship", "", 0), "robot_failed"),
        (TimeoutError(), "robot_timeout"),
        ("", "robot_silent"),
        ("<think>It is a ship.</think>", "robot_silent"),
    ],
)
async def test_a_failure_costs_no_turn(provider, table, robot, reply, key):
    game = await table.deal(robot=robot)
    provider.agent.replies.append(reply)
    provider.task.replies.append(reply)
    with failed(key) as caught:
        await table.ask(**GALLEON)
    assert "192" not in str(caught.value)
    assert await table.get_game() == game


@pytest.mark.parametrize("options", [{"robot_timeout": 0.4}])
async def test_a_cold_model_gets_longer_for_its_first_answer(provider, table):
    await table.deal(robot=MODEL)
    provider.agent.replies += [asyncio.Future(), asyncio.Future()]
    for seconds in ("1", "0"):
        with failed("robot_timeout") as caught:
            await table.ask(**GALLEON)
        assert caught.value.translation_placeholders["seconds"] == seconds


@pytest.mark.parametrize("earlier_turns", [0, 1])
@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("undo", {}),
        ("end_game", {}),
        ("cancel_question", {}),
        ("start_game", {"words": WORDS, "replace": True}),
        ("change_robot", {"robot": POCKET_ROBOT}),
    ],
)
async def test_a_late_answer_is_dropped(provider, table, action, data, earlier_turns):
    await table.deal(robot=MODEL)
    for _ in range(earlier_turns):
        await table.take_turn("moon", captured=False)
    provider.agent.replies.append(asyncio.Future())
    asking = asyncio.create_task(table.ask(**GALLEON))
    await until(lambda: provider.agent.requests)
    assert table.state("status") == "thinking"
    with refused("question_under_way"):
        await table.select_word(word="moon")

    game = await getattr(table, action)(**data)
    with refused("question_dropped"):
        await asking
    assert await table.get_game() == game


async def test_a_turn_goes_on_when_its_caller_leaves(hass, provider, table):
    await table.deal(robot=MODEL)
    provider.agent.replies.append(reply := asyncio.Future())
    asking = asyncio.create_task(table.ask(**GALLEON))
    await until(lambda: provider.agent.requests)
    asking.cancel()
    reply.set_result("A ship.")
    await until(lambda: table.state("team_1_score") == "2")


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"llm_hass_api": ["assist"]}, "robot_controls_house"),
        (
            {"prompt": "The door is {{ states('lock.door') }}"},
            "robot_prompt_is_template",
        ),
        (LOCATION, "robot_sends_location"),
    ],
)
async def test_an_agent_made_unsafe_mid_game_is_not_asked(
    hass, provider, table, settings, key
):
    await table.deal(robot=MODEL)
    hass.config_entries.async_update_entry(provider.entry, data=settings)
    with refused(key):
        await table.ask(**GALLEON)
    assert provider.agent.requests == []

    await table.change_robot(robot=POCKET_ROBOT)
    assert (await table.ask(**GALLEON))["last_turn"]["outcome"] == "captured"


async def test_the_houses_own_agent_is_never_a_robot(table):
    with refused("robot_controls_house"):
        await table.deal(robot="conversation.home_assistant")


async def test_an_unverified_agent_needs_consent(hass, add_integration, table):
    await add_integration("homemade", {"conversation": [fakes.Agent("Model")]})
    with refused("robot_unverified"):
        await table.deal(robot=MODEL)
    hass.config_entries.async_update_entry(
        table.entry, options={"trusted_agents": [MODEL]}
    )
    await table.reload()
    assert (await table.deal(robot=MODEL))["robot"] == "model"


@pytest.mark.parametrize(
    ("settings", "asked"),
    [({}, "agent"), ({"llm_hass_api": ["assist"]}, "task"), (LOCATION, None)],
)
async def test_the_pipelines_agent_or_its_stand_in_answers(
    hass, provider, table, settings, asked
):
    await use_agent(hass, MODEL)
    hass.config_entries.async_update_entry(provider.entry, data=settings)
    await table.deal()
    await table.ask(**GALLEON)
    assert bool(provider.agent.requests) == (asked == "agent")
    assert bool(provider.task.requests) == (asked == "task")


async def test_the_pocket_robot_can_be_renamed(hass, table):
    await table.deal()
    er.async_get(hass).async_update_entity(
        POCKET_ROBOT, new_entity_id="conversation.bob"
    )
    await hass.async_block_till_done()
    assert (await table.ask(**GALLEON))["last_turn"]["outcome"] == "captured"
    assert (await table.deal(robot="conversation.bob", replace=True))[
        "robot"
    ] == "pocket"
    await use_agent(hass, "conversation.bob")
    assert (await table.deal(replace=True))["robot"] == "pocket"


async def test_the_pocket_robots_coin_has_two_sides(table):
    await table.deal()
    flips = [await table.ask(word="ship", question="Flip a coin") for _ in range(30)]
    assert len({game["last_turn"]["answer"] for game in flips}) == 2
