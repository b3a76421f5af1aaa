"""Files as people save them read like clean ones, or say what is wrong."""

import csv
import io
from random import Random
import unicodedata
import zipfile

import pytest

from custom_components.hey_robot.game import Card
from custom_components.hey_robot.packs import MAX_PACK_BYTES, read_pack
from custom_components.hey_robot.packs.reader import MAX_PROBLEMS

WORDS = [
    *("café", "Käse", "ice cream", "piñata", "moon", "honey", "castle", "pillow"),
    *("yellow", "Straße", "shadow", "jack-o'-lantern", "œuf", "ladder", "R2-D2", "owl"),
]
SCORED = [Card(word, index % 3 + 1) for index, word in enumerate(WORDS)]
PLAIN = [Card(word, 2) for word in WORDS]


def lines(row, end="\n"):
    return "".join(
        row.format(word=card.word, points=card.points, number=number) + end
        for number, card in enumerate(SCORED, 1)
    )


LIST = lines("{word}")
TABLE = lines("{word},{points}")
CLEAN = "word,points\n" + TABLE

WITH_POINTS = {
    "clean": CLEAN,
    "no header": TABLE,
    "semicolons": "word;points\n" + lines("{word};{points}"),
    "tabs": lines("{word}\t{points}"),
    "header case": " WORD , Points \n" + TABLE,
    "German header": "Begriff;Punkte\n" + lines("{word};{points}"),
    "own word heading": "Animal,Score\n" + TABLE,
    "column order": "points,word\n" + lines("{points},{word}"),
    "column order, no header": lines("{points},{word}"),
    "other columns": "no,word,notes,points\n" + lines("{number},{word},new,{points}"),
    "row numbers, no header": lines("{number},{word},{points}"),
    "notes, no header": lines("{word},{points},new"),
    "empty columns": ",word,points,,\n" + lines(",{word},{points},,"),
    "title": "Friday night\n" + CLEAN,
    "titles from Excel": "Friday night,\nBy Sam,\n,\n" + CLEAN,
    "title with commas": "Sam, Kim, Jo\n" + CLEAN.replace(",", ";"),
    "title, no header": "Friday\n" + TABLE,
    "header twice": CLEAN.replace("moon", "word,points\nmoon"),
    "blank rows": "\n\n" + lines("{word},{points}", end="\n,\n\n"),
    "stray spaces": lines(" \xa0{word}\u200b ,  {points}\t"),
    "Windows line ends": CLEAN.replace("\n", "\r\n") + "\x1a",
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "decimal point": lines("{word},{points}.0"),
    "decimal comma": lines("{word};{points},00"),
    "sep line": "sep=;\nword;points\n" + lines("{word};{points}"),
    "quotes": '"word","points"\n' + lines('"{word}", "{points}"'),
    "spaces after quotes": lines('"{word}" ,{points}'),
    "an unclosed quote": CLEAN.replace("moon", '"moon'),
    "a line break in a cell": "word,points,notes\n" + lines('{word},{points},"a\nb"'),
    "one other separator": TABLE.replace("moon,", "moon;"),
    "brackets": lines("{word} ({points})"),
    "colons": lines("{word}: {points}"),
    "dashes": lines("- {word} - {points}"),
    "spaces": lines("{word} {points}"),
    "one line": lines("{word}, {points}", end=", "),
    "Markdown": "```\n| Word | Points |\n|---|---|\n" + lines("| {word} | {points} |"),
    "comments": "# Mine; all mine, really\n" + CLEAN + "# The end",
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
}
WITHOUT_POINTS = {
    "list": LIST,
    "header": "Words\n" + LIST,
    "title and header": "Friday\nword\n" + LIST,
    "empty points": "word,points\n" + lines("{word},"),
    "title set apart": "Friday\n\n" + LIST,
    "title underlined": "Friday\n======\n" + LIST,
    "title with a colon": "Friday:\n" + LIST,
    "title that says so": "Our party words\n" + LIST,
    "title like the file": "Mine\n" + LIST,
    "sections": LIST.replace("moon", "\nHarder ones:\nmoon"),
    "double spaced": lines("{word}", end="\n\n"),
    "trailing commas": lines("{word},"),
    "one line": ", ".join(WORDS),
    "one line with a title": "Friday\n" + "; ".join(WORDS),
    "a grid": "\n".join("\t".join(WORDS[at : at + 4]) for at in range(0, 16, 4)),
    "hyphens": lines("- {word}"),
    "bullets with a title": "Friday\n" + lines("•\t{word}"),
    "check boxes": lines("- [ ] {word}"),
    "numbering": lines("{number}. {word}"),
    "numbering with brackets": lines("{number})\t{word}"),
    "a column of row numbers": lines("{number}\t{word}"),
    "curly quotes": lines("“{word}”"),
}


def read(text):
    return read_pack("mine.csv", text.encode())


def problems(pack):
    return [(problem.line, problem.error.key) for problem in pack.problems]


@pytest.mark.parametrize("form", WITH_POINTS)
def test_words_with_points(form):
    pack = read(WITH_POINTS[form])
    assert (list(pack.cards), problems(pack)) == (SCORED, [])


@pytest.mark.parametrize("form", WITHOUT_POINTS)
def test_words_without_points(form):
    pack = read(WITHOUT_POINTS[form])
    assert (list(pack.cards), problems(pack)) == (PLAIN, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("padding", ["", "\n"])
def test_encodings(encoding, padding):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    data = (mark + CLEAN + padding).encode(encoding)
    assert list(read_pack("mine.csv", data).cards) == SCORED


@pytest.mark.parametrize(
    "word",
    [
        *("肌驰箔哆肌驰箔哆", "ёжик", "γάτα", "żółć", "rock 'n' roll", "C#", "=1+1"),
        *("word", "score", "1984", "1. Mai", "Toy Story 3", "12:30", "<b>bold</b>"),
    ],
)
def test_unusual_words_stay_as_written(word):
    pack = read(LIST + word)
    assert (list(pack.cards), problems(pack)) == ([*PLAIN, Card(word, 2)], [])


def test_points_may_be_left_out_anywhere():
    assert read("sun,\n" + TABLE + "star").cards == (
        Card("sun", 2),
        *SCORED,
        Card("star", 2),
    )
    assert read(LIST + "sun, 9").cards == (*PLAIN, Card("sun", 9))


@pytest.mark.parametrize(
    "text",
    [
        "word,points,hint\n" + TABLE + 'sun,2,"What is hot, and bright?"',
        TABLE + 'sun,2,"What is hot, and bright?"',
        LIST + 'sun,"What is hot, and bright?"',
    ],
)
def test_hints(text):
    assert read(text).cards[-1] == Card("sun", 2, "What is hot, and bright?")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (LIST, None),
        ("# language: de\n" + LIST, "de"),
        (LIST + "  #Language = PT-br", "pt"),
        ('"# language: fr",\n' + CLEAN, "fr"),
        (CLEAN.replace("moon", "# language: nl,,\nmoon"), "nl"),
        ("# language: it\n" + LIST + "# language: en", "it"),
    ],
)
def test_language(text, language):
    pack = read(text)
    assert (pack.language, len(pack.cards), problems(pack)) == (language, 16, [])


@pytest.mark.parametrize(
    ("row", "key"),
    [
        ("MOON,1", "duplicate_word"),
        ("sun,0", "out_of_range"),
        ("sun,10", "out_of_range"),
        ("sun,-1", "out_of_range"),
        ("sun,2.5", "out_of_range"),
        ("sun,three", "out_of_range"),
        ("sun," + "9" * 5000, "out_of_range"),
        (",2", "pack_missing_word"),
        ("?!,2", "not_a_word"),
        ("x" * 41, "too_long"),
        ('"' + "x" * 200_000 + '"', "too_long"),
        ("sun,2,star", "pack_extra_cells"),
        ("# language: German", "pack_bad_language"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_is_named_and_left_out(row, key):
    pack = read(CLEAN.replace("castle", f"\n{row}\ncastle"))
    assert (list(pack.cards), problems(pack)) == (SCORED, [(9, key)])


def test_a_long_hint_is_refused():
    assert problems(read(TABLE + f"sun,2,{'x' * 300}?")) == [(17, "too_long")]


def workbook():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("sheet.xml", CLEAN)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "pack_too_small"),
        (b"word,points\n", "pack_too_small"),
        ("\n".join(WORDS[1:]).encode(), "pack_too_small"),
        (b"x" * (MAX_PACK_BYTES + 1), "pack_too_large"),
        (workbook(), "pack_not_text"),
        (Random(1).randbytes(5000), "pack_not_text"),
        (b"{\\rtf1\\ansi\n" + LIST.encode(), "pack_not_text"),
        (b"<!DOCTYPE html>\n" + LIST.encode(), "pack_not_text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_played(data, key):
    pack = read_pack("mine.csv", data)
    assert (pack.cards, problems(pack)) == ((), [(None, key)])


def test_problems_past_the_first_few_are_counted():
    pack = read(LIST + "moon\n" * 1000)
    assert list(pack.cards) == PLAIN
    assert len(pack.problems) == MAX_PROBLEMS + 1
    assert pack.problems[-1].error.details == {"count": str(1000 - MAX_PROBLEMS)}


@pytest.mark.parametrize("seed", range(20))
def test_whatever_a_spreadsheet_writes_is_read_back(seed):
    random = Random(seed)
    cards = [
        Card(f"a{''.join(random.choices('xyzéüß,;|"', k=5))}{n}", random.randint(1, 9))
        for n in range(30)
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=random.choice(",;\t"))
    writer.writerows([("word", "points"), *((c.word, c.points) for c in cards)])
    data = text.getvalue().encode(random.choice(["utf-8", "utf-16", "cp1252"]))
    assert list(read_pack("mine.csv", data).cards) == cards


def test_any_text_gives_cards_or_a_reason():
    random = Random(0)
    pieces = [*',;\t|"\n\r #-:?.()•12', "word", "points", "sep=", "\n", "\n", *WORDS]
    for _ in range(300):
        pack = read("".join(random.choices(pieces, k=random.randrange(300))))
        assert len(pack.cards) >= 16 or problems(pack)[-1][1] == "pack_too_small"
        assert all(1 <= card.points <= 9 and card.word for card in pack.cards)
