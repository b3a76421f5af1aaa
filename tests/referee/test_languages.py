import string

import pytest

from custom_components.hey_robot.referee import LANGUAGES, FoulKind, load_referee
from custom_components.hey_robot.referee.language import DATA, read_settings, read_words
from custom_components.hey_robot.referee.morphology import Link
from custom_components.hey_robot.referee.tokens import Tokenizer, Writing


@pytest.mark.parametrize("code", ["xx", "", "../en", "en/../en", "\x00"])
def test_a_language_without_data_plays_on_exact_words(code):
    referee = load_referee(code)
    assert referee.judge("Кошка", "Это кошка.").matched == "кошка"
    assert referee.judge("猫", "それは猫です。").span == (3, 4)
    assert not referee.judge("kissa", "kissat").captured
    assert not referee.judge("säde", "sade").captured
    assert referee.check("kissa", "Mikä on kissa?").kind is FoulKind.FORM
    assert referee.check("iso kissa", "What rhymes with iso?") is None


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_is_loaded_once(code):
    assert load_referee(code) is load_referee(code)


@pytest.mark.parametrize("code", LANGUAGES)
def test_reasons_match_the_english_ones(code):
    def fields(reasons):
        return {
            key: {name for _, name, _, _ in string.Formatter().parse(text) if name}
            for key, text in reasons.items()
        }

    assert fields(read_settings(code, "reasons")) == fields(
        read_settings("en", "reasons")
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_link_is_well_formed(code):
    links = " ".join(read_words(code).links.values()).split()
    assert [
        link for link in links if link[0] not in Link or not link[1:].isalpha()
    ] == []


def test_every_concept_has_every_language():
    rows = [
        line.split("|")
        for line in (DATA / "translations.txt").read_text("utf-8").splitlines()
    ]
    assert [row for row in rows if len(row) != len(rows[0]) or not all(row)] == []
    assert len({word for row in rows[1:] for word in row[0].split(",")}) >= 3000


def test_a_hyphenated_whole_is_one_word():
    tokenizer = Tokenizer(Writing(wholes="cerfs?-volants?"))
    assert tokenizer.words("Cerf-volant, cerf-roi") == ("cerfvolant", "cerf", "roi")
