"""Every language has all of the integration's texts, with the same blanks."""

import json
from pathlib import Path
import re
from string import Formatter

import pytest

from custom_components.hey_robot.referee import LANGUAGES

FOLDER = Path(__file__).parents[1] / "custom_components" / "hey_robot" / "translations"
TRANSLATED = sorted({path.stem for path in FOLDER.glob("*.json")} - {"en"})


def flatten(tree, prefix=""):
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def texts(language):
    return dict(flatten(json.loads((FOLDER / f"{language}.json").read_bytes())))


def blanks(language):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text)} - {None}
        for key, text in texts(language).items()
    }


def test_every_language_of_the_game_is_translated():
    assert set(LANGUAGES) <= {"en", *TRANSLATED}


@pytest.mark.parametrize("language", TRANSLATED)
def test_keys_and_placeholders_are_the_english_ones(language):
    assert blanks(language) == blanks("en")


@pytest.mark.parametrize("language", TRANSLATED)
def test_names_and_ids_are_not_translated(language):
    fixed = re.compile(r"Hey Robot|Pocket Robot|`.+?`|(?<!\{)\b[a-z]+_[a-z_]+")
    translated = texts(language)
    for key, english in texts("en").items():
        assert set(fixed.findall(english)) <= set(fixed.findall(translated[key])), key


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_text_is_empty_or_quotes_a_placeholder_away(language):
    for key, text in texts(language).items():
        assert text.strip(), key
        # To the front end's formatter, a straight quote before a brace is an escape.
        assert not re.search(r"'[{}]", text), key
