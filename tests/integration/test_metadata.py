"""The manifest, strings, icons and descriptions agree with the code and with hassfest.

hassfest ships only in Home Assistant's repository, so its rules are restated here.
"""

import ast
from collections import Counter
import json
from pathlib import Path
import re
from string import Formatter

from awesomeversion import AwesomeVersion
import hass_frontend
from homeassistant.const import Platform
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.util.yaml import load_yaml_dict
from packaging.requirements import Requirement
from PIL import Image
import pytest
import voluptuous as vol

from custom_components.hey_robot.game import LIMITS, EventKind
from custom_components.hey_robot.runtime import ALL_COMMANDS

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "custom_components" / "hey_robot"
MANIFEST, ICONS, STRINGS = (
    json.loads((FOLDER / name).read_bytes())
    for name in ("manifest.json", "icons.json", "translations/en.json")
)
SERVICES, TRIGGERS = (
    load_yaml_dict(FOLDER / name) for name in ("services.yaml", "triggers.yaml")
)
MODULES = {path: ast.parse(path.read_bytes()) for path in FOLDER.rglob("*.py")}
ACTIONS = {name: c for name, c in ALL_COMMANDS.items() if c.is_action}

KEY = vol.Match(r"[a-z0-9]+([_-][a-z0-9]+)*$")
FIELD = vol.Schema(
    {"required": bool, "example": str, vol.Required("selector"): selector.selector}
)


@pytest.fixture
def bare_home():
    """Do without Home Assistant."""


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def leaves(tree):
    for value in tree.values():
        yield from leaves(value) if isinstance(value, dict) else [value]


def flat_fields(description):
    """Return an action's or a trigger's fields as pairs, out of their sections."""
    fields = (description or {}).get("fields", {})
    return [
        pair
        for name, field in fields.items()
        for pair in field.get("fields", {name: field}).items()
    ]


def constants(tree):
    return {
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def error_calls(tree):
    """Yield the key's expression and the details' names of each error that is made."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name("RefusedError" | "failure"), args=[key]):
                yield key, {keyword.arg for keyword in node.keywords}


def test_every_action_is_described():
    assert set(SERVICES) == set(STRINGS["services"]) == set(ICONS["services"])
    assert set(SERVICES) == set(ACTIONS)


@pytest.mark.parametrize("name", ACTIONS)
def test_an_actions_fields_are_those_of_its_command(name):
    pairs, strings = flat_fields(SERVICES[name]), STRINGS["services"][name]
    taken = ACTIONS[name].schema.schema
    assert sorted(field for field, _ in pairs) == sorted(map(str, taken))
    assert set(strings.get("fields", ())) == set(dict(pairs))
    assert {field for field, spec in pairs if spec.get("required")} == {
        str(key) for key in taken if isinstance(key, vol.Required)
    }
    top = (SERVICES[name] or {}).get("fields", {})
    assert set(strings.get("sections", ())) == {k for k in top if "fields" in top[k]}


def test_the_editor_offers_the_rules_own_limits():
    fields = dict(flat_fields(SERVICES["start_game"]))
    for name, (low, high) in LIMITS.items():
        offered = fields[name]["selector"]["number"]
        assert offered["min"] in (0, low)
        assert offered["max"] == high


def test_every_trigger_is_described():
    assert set(TRIGGERS) == set(STRINGS["triggers"]) == set(ICONS["triggers"])
    assert set(TRIGGERS) == set(EventKind)
    for name, trigger in TRIGGERS.items():
        assert set(trigger["fields"]) == set(STRINGS["triggers"][name]["fields"])


def test_selectors_are_valid_and_translated():
    for description in (*SERVICES.values(), *TRIGGERS.values()):
        assert set(description or ()) <= {"fields"}
        for _, field in flat_fields(description):
            FIELD(field)
            if select := field["selector"].get("select"):
                labels = STRINGS["selector"][select["translation_key"]]["options"]
                assert set(select["options"]) == set(labels)


def test_every_error_has_a_message_and_every_message_an_error():
    blanks = {k: placeholders(v["message"]) for k, v in STRINGS["exceptions"].items()}
    used = set()
    for path, tree in MODULES.items():
        calls = list(error_calls(tree))
        for expression, details in calls:
            for key in constants(expression):
                assert blanks.get(key) == details, f"{key} in {path.name}"
                used.add(key)
        # A key that is worked out first is named elsewhere in the same module.
        worked_out = [details for key, details in calls if not constants(key)]
        used |= {
            key
            for key in constants(tree) & blanks.keys()
            if any(blanks[key] <= details for details in worked_out)
        }
        # Sentences that are shown as they are, and never raised.
        if re.search("async_message|translation_domain=", path.read_text()):
            used |= constants(tree) & blanks.keys()
    assert used == set(blanks)


def plain_text(value):
    cv.string_with_no_html(value)
    assert value == value.strip()
    assert all(name.isidentifier() for name in placeholders(value)), value
    assert not re.search(r"'\{\w+\}'|\w://|www\.|\[%key:", value), value
    return value


def test_the_strings_have_the_shape_that_hassfest_wants():
    texts = {KEY: plain_text}
    named = {vol.Required("name"): plain_text, "description": plain_text}
    described = {
        vol.Required("name"): plain_text,
        vol.Required("description"): plain_text,
        "fields": {KEY: named},
    }
    step = {
        **dict.fromkeys(("title", "description", "submit"), plain_text),
        **dict.fromkeys(("data", "data_description", "menu_options"), texts),
    }
    flow = {
        vol.Required("step"): {KEY: step},
        **dict.fromkeys(("error", "abort", "progress", "create_entry"), texts),
    }
    entity = {
        "name": plain_text,
        "unit_of_measurement": plain_text,
        "state": texts,
        "state_attributes": {KEY: {"name": plain_text, "state": texts}},
    }
    issue = {
        vol.Required("title"): plain_text,
        vol.Exclusive("description", "fixable"): plain_text,
        vol.Exclusive("fix_flow", "fixable"): flow,
    }
    vol.Schema(
        {
            "config": flow,
            "options": flow,
            "entity": {vol.Coerce(Platform): {KEY: entity}},
            "exceptions": {KEY: {vol.Required("message"): plain_text}},
            "issues": {KEY: issue},
            "selector": {KEY: {"options": texts}},
            "services": {KEY: described | {"sections": {KEY: named}}},
            "triggers": {KEY: described},
        }
    )(STRINGS)
    assert not any(map(placeholders, leaves(STRINGS["entity"])))
    for each in (
        *STRINGS["config"]["step"].values(),
        *STRINGS["options"]["step"].values(),
    ):
        assert set(each.get("data_description", ())) == set(each.get("data", ()))


def test_icons_exist_and_belong_to_named_entities():
    listing = Path(hass_frontend.where(), "static/mdi/iconList.json").read_bytes()
    icon = vol.In({f"mdi:{each['name']}" for each in json.loads(listing)})
    vol.Schema(
        {
            "entity": {KEY: {KEY: {"default": icon, "state": {KEY: icon}}}},
            "services": {KEY: {vol.Required("service"): icon}},
            "triggers": {KEY: {vol.Required("trigger"): icon}},
        }
    )(ICONS)
    for platform, entities in STRINGS["entity"].items():
        assert set(ICONS["entity"][platform]) == set(entities)


def test_the_manifest():
    assert list(MANIFEST) == ["domain", "name", *sorted(list(MANIFEST)[2:])]
    assert MANIFEST["domain"] == FOLDER.name
    assert MANIFEST["config_flow"] == (FOLDER / "config_flow.py").exists()
    assert MANIFEST["iot_class"] == "local_push"
    assert AwesomeVersion(MANIFEST["version"]).valid
    for link in ("documentation", "issue_tracker"):
        assert re.match(r"https://(?!www\.home-assistant\.io)", MANIFEST[link])
    for requirement in MANIFEST["requirements"]:
        assert " " not in requirement
        assert Requirement(requirement).specifier


def test_imported_components_are_declared():
    first, after = set(MANIFEST["dependencies"]), set(MANIFEST["after_dependencies"])
    assert not first & after
    imported = {
        f"{node.module}.{alias.name}".split(".")[2]
        for tree in MODULES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        and str(node.module).startswith("homeassistant.components")
        for alias in node.names
    }
    our_platforms = {path.stem for path in FOLDER.glob("*.py")}
    assert imported <= first | after | our_platforms | set(Platform)


@pytest.mark.parametrize(("name", "side"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_the_brand_icon(name, side):
    with Image.open(FOLDER / "brand" / name) as icon:
        assert (icon.format, icon.size) == ("PNG", (side, side))


def test_the_manual_names_every_action_field_and_trigger():
    manual = (ROOT / "docs" / "automations.md").read_text()
    fields = {str(key) for action in ACTIONS.values() for key in action.schema.schema}
    assert {*ACTIONS, *fields, *TRIGGERS} <= set(re.findall(r"`(\w+)`", manual))


def test_no_class_name_means_two_things():
    names = Counter(
        node.name
        for tree in MODULES.values()
        for node in tree.body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
