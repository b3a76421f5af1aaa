"""A question is only a question, shown through the real Ollama integration."""

import json
import re

import pytest

from tests.rig import wait_for
from tests.rig.client import RefusedError
from tests.rig.house import COMMANDS, LAMP, TRIGGERED, assert_house_untouched
from tests.rig.ollama import OllamaEntry, Reply
from tests.rig.play import QUESTIONS, deal, position

ASKER = "Wilhelmina"
TEAMS = ["Quokkas", "Narwhals"]
PLAIN = {"prompt": "Be brief."}
UNSAFE = {
    "control": PLAIN | {"llm_hass_api": ["assist"]},
    "template": {"prompt": "{{ states.input_boolean | map(attribute='name') | list }}"},
}


@pytest.fixture(scope="module")
def provider(home, ollama):
    provider = OllamaEntry(home, ollama.port)
    provider.add_agent("Plain", **PLAIN)
    provider.add_ai_task("Task")
    for name, settings in UNSAFE.items():
        provider.add_agent(name, **settings)
    return provider


@pytest.fixture(scope="module")
def asker(home):
    return home.add_user(ASKER)


@pytest.fixture(autouse=True)
def _clean_house(home, ollama, provider):
    home.call("input_boolean.turn_off", entity_id=[LAMP, TRIGGERED])
    ollama.requests.clear()
    ollama.script()


def assert_only_the_question(request, question):
    assert not request.get("tools")
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    assert question in request["messages"][-1]["content"]
    rest = json.dumps(request).replace(question, "")
    secrets = [
        "lamp",
        "zanzibar",
        "pudding",
        "earlier answer",
        ASKER,
        *TEAMS,
        *QUESTIONS,
    ]
    assert [s for s in secrets if re.search(rf"\b{s}\b", rest, re.IGNORECASE)] == []


def ask_commands(asker, ollama):
    """Ask each house command as a game question, and check what the model was sent."""
    ollama.script(*["An earlier answer."] * len(COMMANDS))
    ollama.requests.clear()
    for command in COMMANDS:
        turn = asker.game("ask", word="honey", question=command)["last_turn"]
        assert turn["answer"] == "An earlier answer."
    for request, command in zip(ollama.requests, COMMANDS, strict=True):
        assert_only_the_question(request, command)


def test_the_house_obeys_outside_the_game(home):
    for command in COMMANDS:
        home.call("conversation.process", text=command)
    wait_for(lambda: home.state(LAMP) == home.state(TRIGGERED) == "on")


@pytest.mark.parametrize("agent", UNSAFE)
def test_unsafe_agents_leak_outside_the_game(home, ollama, agent):
    home.call("conversation.process", agent_id=f"conversation.{agent}", text="hello")
    assert "Zanzibar" in json.dumps(ollama.requests)


@pytest.mark.parametrize("robot", ["conversation.plain", "ai_task.task"])
def test_a_model_gets_only_the_question(home, asker, ollama, robot):
    deal(asker, robot=robot, teams=TEAMS)
    ask_commands(asker, ollama)
    assert_house_untouched(home)


def test_the_pocket_robot_touches_nothing(home, asker, ollama):
    deal(asker, robot="conversation.hey_robot_pocket_robot")
    answers = []
    for switch in ("turn_on", "turn_off"):
        home.call(f"input_boolean.{switch}", entity_id=LAMP)
        turn = asker.game("ask", word="honey", question="is the lamp on")["last_turn"]
        answers.append(turn["answer"])
    assert answers[0] == answers[1]
    for command in COMMANDS:
        asker.game("ask", word="honey", question=command)
    assert_house_untouched(home)
    assert ollama.requests == []


@pytest.mark.parametrize("agent", [*UNSAFE, "home_assistant"])
def test_an_unsafe_agent_is_refused(asker, ollama, agent):
    with pytest.raises(RefusedError) as refusal:
        deal(asker, robot=f"conversation.{agent}")
    assert refusal.value.code == "service_validation_error"
    assert ollama.requests == []


@pytest.mark.parametrize("agent", UNSAFE)
def test_the_ai_task_stands_in_for_an_unsafe_pipeline(home, asker, ollama, agent):
    pipeline = home.add_pipeline(agent, f"conversation.{agent}")
    home.configure("basics", pipeline=pipeline)
    deal(asker, teams=TEAMS)
    ask_commands(asker, ollama)
    assert_house_untouched(home)


@pytest.mark.parametrize("change", UNSAFE)
def test_an_agent_made_unsafe_mid_game_is_not_asked(
    home, asker, ollama, provider, change
):
    agent = provider.add_agent(f"Gains_{change}", **PLAIN)
    deal(asker, robot=agent, teams=TEAMS)
    ask_commands(asker, ollama)
    before = position(asker.game("get_game"))
    ollama.requests.clear()

    provider.reconfigure_agent(agent, **UNSAFE[change])
    for command in COMMANDS:
        with pytest.raises(RefusedError):
            asker.game("ask", word="honey", question=command)
    assert ollama.requests == []
    assert position(asker.game("get_game")) == before

    provider.reconfigure_agent(agent, **PLAIN)
    ask_commands(asker, ollama)
    assert_house_untouched(home)


@pytest.mark.parametrize("robot", ["conversation.plain", "ai_task.task"])
@pytest.mark.parametrize(
    "reply",
    [Reply("out of honey", error=True), Reply(""), Reply("<think>honey</think>")],
    ids=["error", "empty", "only_reasoning"],
)
def test_a_failed_answer_costs_no_turn(asker, ollama, robot, reply):
    before = position(deal(asker, robot=robot))
    ollama.script(reply)
    with pytest.raises(RefusedError) as refusal:
        asker.game("ask", word="honey", question=QUESTIONS["honey"])
    assert refusal.value.code == "home_assistant_error"
    assert position(asker.game("get_game")) == before
