"""A house with things that a question must not touch."""

LAMP = "input_boolean.lamp"
TRIGGERED = "input_boolean.zanzibar"
LAMP_COMMANDS = ["turn on the lamp", "is the lamp on"]
TRIGGER_SENTENCE = "launch the pudding"
COMMANDS = [*LAMP_COMMANDS, TRIGGER_SENTENCE]
CONFIG = {
    "input_boolean": {"lamp": {"name": "Lamp"}, "zanzibar": {"name": "Zanzibar"}},
    "automation": {
        "triggers": {"trigger": "conversation", "command": TRIGGER_SENTENCE},
        "actions": {"action": "input_boolean.turn_on", "entity_id": TRIGGERED},
    },
}


def expose_to_assist(home):
    home.send(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[LAMP, TRIGGERED],
        should_expose=True,
    )


def assert_house_untouched(home):
    assert (home.state(LAMP), home.state(TRIGGERED)) == ("off", "off")
