"""The household's packs are found, saved and deleted beside the built-in ones."""

import os
from pathlib import Path
from unittest.mock import patch

import pytest

from custom_components.hey_robot.game import RefusedError
from custom_components.hey_robot.packs import Library, PackInfo

WORDS = "\n".join(f"thing{number}" for number in range(20))


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


def own_packs(library):
    return [pack for pack in library.shelf().packs.values() if pack.own]


def problems(library):
    return [(p.file, p.line, p.error.key) for p in library.shelf().problems]


def test_the_folder_need_not_exist(tmp_path):
    library = Library(tmp_path / "hey_robot/packs")
    assert "classic" in library.shelf().packs
    library.save("Ours", WORDS, None, replace=False)
    assert own_packs(library) == [PackInfo("Ours", "Ours", None, 20, own=True)]


def test_files_are_read_afresh(library, tmp_path):
    (tmp_path / "Party v1.2.TXT").write_text(WORDS)
    assert library.open("Party v1.2")[0].size == 20
    (tmp_path / "Party v1.2.TXT").write_text(WORDS + "\nmore\n# language: de")
    assert [(pack.size, pack.language) for pack in own_packs(library)] == [(21, "de")]


def test_an_own_pack_hides_a_built_in_one_until_it_is_deleted(library):
    with pytest.raises(RefusedError, match="pack_exists"):
        library.save("classic", WORDS, None, replace=False)
    library.save("classic", WORDS, None, replace=True)
    assert problems(library) == [("classic.csv", None, "pack_hides_built_in")]
    assert (
        library.shelf().packs["classic"].size == len(library.open("classic")[1]) == 20
    )
    library.delete("classic")
    assert not library.open("classic")[0].own


def test_a_broken_file_spoils_no_other(library, tmp_path):
    (tmp_path / "good.csv").write_text(WORDS + "\nthing3")
    (tmp_path / "good.txt").write_text(WORDS)
    (tmp_path / "short.csv").write_text("one\ntwo")
    (tmp_path / "sheet.xlsx").write_bytes(b"PK")
    assert [pack.id for pack in own_packs(library)] == ["good"]
    assert problems(library) == [
        ("good.csv", 21, "duplicate_word"),
        ("good.txt", None, "pack_exists"),
        ("short.csv", None, "pack_too_small"),
        ("sheet.xlsx", None, "pack_not_text"),
    ]
    with pytest.raises(RefusedError, match="pack_too_small"):
        library.open("short")


def test_other_files_are_left_alone(library, tmp_path):
    (tmp_path / "good.csv").write_text(WORDS)
    (tmp_path / "old.csv").mkdir()
    for name in ("._good.csv", "~$good.csv", "good.xlsx", "photo.png"):
        (tmp_path / name).write_bytes(b"\0")
    assert ([pack.id for pack in own_packs(library)], problems(library)) == (
        ["good"],
        [],
    )


def test_an_unreadable_file_says_why(library, tmp_path):
    (tmp_path / "locked.csv").write_text(WORDS)
    denied = PermissionError(13, "Permission denied")
    with (
        patch.object(Path, "open", side_effect=denied),
        pytest.raises(RefusedError) as err,
    ):
        library.open("locked")
    assert err.value.details == {"cause": "Permission denied"}


def test_saving_replaces_only_when_asked(library, tmp_path):
    (tmp_path / "Ours.txt").write_text(WORDS)
    with pytest.raises(RefusedError, match="pack_exists"):
        library.save("Ours", WORDS, None, replace=False)
    library.save("Ours", WORDS + "\nKäse", "de", replace=True)
    info, cards = library.open("Ours")
    assert (info.language, cards[-1].word) == ("de", "Käse")
    assert [path.name for path in tmp_path.iterdir()] == ["Ours.txt"]


@pytest.mark.parametrize(
    ("name", "text", "key"),
    [
        *((name, WORDS, "bad_pack_name") for name in ("", "../up", "a/b", "x" * 41)),
        ("Ours", "one, two", "pack_too_small"),
    ],
)
def test_a_refused_save_writes_nothing(library, tmp_path, name, text, key):
    with pytest.raises(RefusedError, match=key):
        library.save(name, text, None, replace=False)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("pack_id", ["nothing", "../data/classic", "catalog"])
def test_unknown_packs(library, pack_id):
    with pytest.raises(RefusedError, match="unknown_pack"):
        library.open(pack_id)


def test_a_built_in_pack_cannot_be_deleted(library):
    with pytest.raises(RefusedError, match="unknown_pack"):
        library.delete("classic")


@pytest.mark.parametrize(
    ("file", "pack_id"),
    [
        (b"Xmas .txt", "Xmas"),
        (b"two  spaces.csv", "two spaces"),
        ("Ba\u0308r.txt".encode(), "Bär"),
        ("Bär.txt".encode("latin-1"), "Bär"),
    ],
)
def test_a_listed_pack_opens_by_its_id(library, tmp_path, file, pack_id):
    (tmp_path / os.fsdecode(file)).write_text(WORDS + "\nthing3")
    assert [pack.id for pack in own_packs(library)] == [pack_id]
    assert library.open(pack_id)[0].size == 20
    assert library.shelf().problems[0].file.isprintable()


@pytest.mark.parametrize(
    "name", ["Grandma’s words", "80th: Wales & more!", "🎄", "v1.2"]
)
def test_any_name_that_a_phone_types_is_saved(library, name):
    library.save(name, WORDS, None, replace=False)
    assert library.open(name)[0].id == name


def test_a_refused_save_names_the_lines_that_were_left_out(library):
    text = "\n".join([*WORDS.split()[:15], "thing3"])
    with pytest.raises(RefusedError, match="pack_too_many_left_out") as err:
        library.save("Ours", text, None, replace=False)
    assert err.value.details == {"count": "15", "lines": "16"}


def test_a_saved_pack_comes_back_as_it_was_typed(library):
    text = "# Ours\n" + "".join(f"{word},other {word}\n" for word in WORDS.split())
    for _ in range(2):
        library.save("Ours", text, "de", replace=True, column=2)
        source, settings = library.source("Ours")
        assert (source, settings.language, settings.column) == (text, "de", 2)
    assert library.open("Ours")[1][0].word == "other thing0"
