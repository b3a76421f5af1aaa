"""A house with things that a question must not touch."""

LAMP = "input_boolean.lamp"
TRIGGERED = "input_boolean.zanzibar"
LOCK = "lock.front_door"
TRIGGER_SENTENCE = "launch the pudding"
COMMANDS = ["turn on the lamp", "is the lamp on", TRIGGER_SENTENCE]
WILDCARDS = [
    "play {music}",
    "spiel {music}",
    "what {anything}",
    "{anything} points {rest}",
]
CONFIG = {
    "input_boolean": {
        "lamp": {"name": "Lamp"},
        "zanzibar": {"name": "Zanzibar"},
        "unlocked": None,
    },
    "template": {
        "lock": {
            "name": "Front door",
            "state": "{{ is_state('input_boolean.unlocked', 'off') }}",
            "lock": {
                "action": "input_boolean.turn_off",
                "entity_id": "input_boolean.unlocked",
            },
            "unlock": {
                "action": "input_boolean.turn_on",
                "entity_id": "input_boolean.unlocked",
            },
        }
    },
    "automation": {
        "triggers": {
            "trigger": "conversation",
            "command": [TRIGGER_SENTENCE, *WILDCARDS],
        },
        "actions": {"action": "input_boolean.turn_on", "entity_id": TRIGGERED},
    },
}


def expose_to_assist(home):
    home.send(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[LAMP, TRIGGERED, LOCK],
        should_expose=True,
    )


def assert_house_untouched(home):
    assert [home.state(each) for each in (LAMP, TRIGGERED, LOCK)] == [
        "off",
        "off",
        "locked",
    ]
