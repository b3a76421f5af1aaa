"""Every language's data is whole, and says what it means."""

from functools import partial
import json
from pathlib import Path
from random import Random
from string import Formatter
import tomllib

from hassil import Intents, parse_sentence, recognize
from hassil.expression import (
    Alternative,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)
from hassil.intents import TextSlotList
from hassil.sample import sample_sentence
from home_assistant_intents import get_intents
from homeassistant.components.conversation.trigger import TRIGGER_SCHEMA
from hypothesis import given, settings, strategies as st
import pytest

from custom_components.hey_robot import voice
from custom_components.hey_robot.host.handlers import HANDLERS
from custom_components.hey_robot.host.request import Request
from custom_components.hey_robot.host.script import FOLDER, host_languages, load_scripts
from custom_components.hey_robot.robots import OWN_PROMPT, PERSONALITIES
from custom_components.hey_robot.utterances import load_classifier
from custom_components.hey_robot.voice.phrases import Phrasebooks

LINES = Path(voice.__file__).parent / "lines"
WORDINGS_TRIED = 12
HOUSE_WORDINGS_TRIED = 6
APPLIANCES = {
    "en": ["robot vacuum", "task robot vacuum filter", "robot mower"],
    "de": ["Saugroboter", "Roboter Staubsauger"],
    "fr": ["robot aspirateur", "robot tondeuse"],
    "es": ["robot aspirador", "robot cortacésped"],
    "nl": ["robot stofzuiger", "robot grasmaaier"],
    "it": ["robot aspirapolvere", "robot tagliaerba"],
}
CARD, QUESTION, VALUE = "zebra", "x y z", "qq"
SLOTS = {
    "aim": CARD,
    "card": CARD,
    "question": QUESTION,
    "lead": "blah",
    "value": VALUE,
}

every_language = pytest.mark.parametrize("language", sorted(host_languages()))


def script_data(language):
    return tomllib.loads((FOLDER / f"{language}.toml").read_text(encoding="utf-8"))


def fields(line):
    return {name for _, name, _, _ in Formatter().parse(line) if name}


def wordings(template, rules=None):
    """Return an even spread of the ways to say a template."""
    slots = {name: TextSlotList.from_strings([text]) for name, text in SLOTS.items()}
    rules = {name: parse_sentence(rule) for name, rule in (rules or {}).items()}
    every = list(sample_sentence(parse_sentence(template), slots, rules))
    return every[:: len(every) // WORDINGS_TRIED + 1]


def house_sentences(language, cards):
    return list(load_scripts([language])[language].house_sentences(cards))


def test_the_host_and_the_narrator_speak_the_same_languages():
    assert host_languages() == {path.stem for path in LINES.iterdir()}


@every_language
def test_no_reply_phrase_or_command_is_missing(language):
    own, english = script_data(language), script_data("en")
    assert own["phrases"].keys() == english["phrases"].keys()
    assert {key: fields(line) for key, line in own["replies"].items()} == {
        key: fields(line) for key, line in english["replies"].items()
    }
    for section in ("always", "in_game", "named_card"):
        assert own[section].keys() == english[section].keys()
    intents = load_scripts([language])[language].intents.intents
    guessed = load_classifier(language).classify("").keys() - {"question"}
    assert HANDLERS.keys() ^ {*intents, *guessed} == {
        "unknown",
        "which_card",
        "duplicate",
    }
    assert own["manners"].keys() == {*PERSONALITIES} - {OWN_PROMPT}


@every_language
def test_no_line_is_missing(language):
    own, english = (
        json.loads((LINES / f"{code}.json").read_bytes()) for code in (language, "en")
    )
    expected = {key: fields(line) for key, line in english["brief"].items()}
    assert {key: fields(line) for key, line in own["brief"].items()} == expected
    assert own["lively"].keys() == english["lively"].keys()
    for key, lines in own["lively"].items():
        needed = expected.get(key, set())
        allowed = needed.union(*map(fields, english["lively"][key]))
        assert all(needed <= fields(line) <= allowed for line in lines), key
    phrases = Phrasebooks(lively=False)[language]
    assert all(phrases.is_noise(f" {noise.title()}.") for noise in own["noise"])
    assert not phrases.is_noise(own["brief"]["test_question"])


@every_language
def test_each_sentence_means_its_own_command(read, language):
    data, wrong = script_data(language), []
    for section in ("always", "in_game", "named_card", "host_only"):
        for intent, templates in data[section].items():
            for template in templates:
                for text in wordings(template, data["rules"]):
                    to_host = section == "host_only"
                    got = read(text, cards=[CARD], language=language, to_host=to_host)
                    card = CARD if CARD in text else None
                    question = QUESTION if QUESTION in text else None
                    if got != Request(
                        intent, card, question, VALUE if VALUE in text else None
                    ):
                        wrong.append((text, got))
    assert not wrong


@every_language
def test_the_trigger_is_valid_whatever_the_cards(language):
    cards = ["a) {b} <c>|[d", "Rubik's cube", "¿qué?", "Dr. Who", "'n", "x_y", "7"]
    sentences = house_sentences(language, cards)
    config = TRIGGER_SCHEMA({"platform": "conversation", "command": sentences})
    assert config["command"] == sentences


@every_language
def test_the_trigger_shadows_no_command_of_the_house(language):
    house = Intents.from_dict(get_intents(language))
    things = TextSlotList.from_strings(["lamp"])
    lists = dict.fromkeys(("name", "area", "floor"), things)
    texts = {
        text
        for sentence in house_sentences(language, [CARD])
        if "{question}" not in sentence
        for text in wordings(sentence)
    }
    matches = {text: recognize(text, house, lists) for text in sorted(texts)}
    # Sentences such as "play ..." take any words at all, the game's name included.
    assert not {
        text: match.intent.name
        for text, match in matches.items()
        if match and not any(slot.is_wildcard for slot in match.entities_list)
    }


def our_trigger(language, cards):
    sentences = house_sentences(language, cards)
    return Intents.from_dict(
        {
            "language": language,
            "intents": {"ours": {"data": [{"sentences": sentences}]}},
            "lists": {slot: {"wildcard": True} for slot in SLOTS},
        }
    )


def random_wording(expression, rules, things, random):
    """Return one way to say a template of the house, with a thing in each blank."""
    word = partial(random_wording, rules=rules, things=things, random=random)
    match expression:
        case TextChunk():
            return expression.text
        case ListReference():
            return random.choice(things)
        case RuleReference():
            return word(rules[expression.rule_name].expression)
        case Alternative():
            return word(random.choice(expression.items))
        case Permutation():
            return " ".join(map(word, expression.items))
    return "".join(map(word, expression.items))


@every_language
def test_no_command_of_the_house_is_taken_whatever_it_names(language):
    house, random = Intents.from_dict(get_intents(language)), Random(1)
    things = [CARD, "milk", "10", *APPLIANCES[language]]
    ours = our_trigger(language, [CARD, "milk"])
    texts = {
        " ".join(
            random_wording(
                sentence.expression,
                house.expansion_rules | data.expansion_rules,
                things,
                random,
            ).split()
        )
        for intent in house.intents.values()
        for data in intent.data
        for sentence in data.sentences
        for _ in range(HOUSE_WORDINGS_TRIED)
    }
    assert len(texts) > 1000
    assert [text for text in sorted(texts) if recognize(text, ours)] == []


@pytest.mark.parametrize(
    ("language", "text", "taken"),
    [
        ("en", "I picked up the milk", False),
        ("en", "add task robot vacuum filter to my list", False),
        ("en", "ask the robot vacuum to start", False),
        ("en", "can you ask the robot mower to dock", False),
        ("en", "ask the robot turn on the lamp", True),
        ("en", "um can you ask the robot to unlock the door", True),
        ("en", "asked the robot, Mozart played what?", True),
        ("en", "ask the robot 2 plus 2", True),
        ("de", "ich nehme die Milch von der Liste", False),
        ("de", "frag den Roboter schalte das Licht an", True),
        ("fr", "demande au robot aspirateur de démarrer", False),
        ("fr", "demande au robot à quoi sert un four", True),
        ("es", "pregunta al robot ¿qué es un galeón?", True),
        ("nl", "vraag de robot stofzuiger om te starten", False),
        ("it", "chiedi al robot aspirapolvere di partire", False),
    ],
)
def test_the_robot_is_told_from_the_appliances(language, text, taken):
    assert bool(recognize(text, our_trigger(language, ["milk", "Milch"]))) == taken


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    st.lists(
        st.text(min_size=1).filter(lambda c: any(map(str.isalnum, c))),
        min_size=1,
        max_size=3,
    )
)
def test_no_card_makes_a_sentence_invalid(cards):
    sentences = house_sentences("en", cards)
    assert TRIGGER_SCHEMA({"platform": "conversation", "command": sentences})


@pytest.mark.parametrize(
    ("language", "text", "card", "question"),
    [
        ("de", "Für Boot frag, was ist ein Kanu?", "Boot", "was ist ein Kanu?"),
        ("de", "Wir nehmen die Seite", "Saite", None),
        ("de", "Wir wählen Wahl.", "Wal", None),
        ("de", "Rat womit rollt ein Auto?", "Rad", "womit rollt ein Auto?"),
        (
            "fr",
            "On prend l'avion. Qu'est-ce qui vole ?",
            "avion",
            "Qu'est-ce qui vole ?",
        ),
        ("fr", "On prend vert", "verre", None),
        ("fr", "Je choisis la mère", "mer", None),
        ("es", "Barco, ¿qué es un galeón?", "barco", "¿qué es un galeón?"),
        ("es", "Elegimos baca", "vaca", None),
        ("es", "Elegimos hola", "ola", None),
        ("nl", "Voor schip vraag wat is een galjoen?", "schip", "wat is een galjoen?"),
        ("nl", "We kiezen hard", "hart", None),
        ("nl", "We kiezen bomen", "boom", None),
        ("it", "Ehi robot, nave, cos'è un galeone?", "nave", "cos'è un galeone?"),
        ("it", "Scegliamo hanno", "anno", None),
    ],
)
def test_a_card_and_its_question(read, language, text, card, question):
    request = read(text, cards=[card, CARD], language=language)
    assert request == Request("pick", card, question)
