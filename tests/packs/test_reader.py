"""Files as people save them read like clean ones, or say what is wrong."""

import csv
from functools import partial
import io
from random import Random
import unicodedata
import zipfile

import pytest

from custom_components.hey_robot.game import Card
from custom_components.hey_robot.packs import MAX_PACK_BYTES, read_pack
from custom_components.hey_robot.packs.lines import split_lines
from custom_components.hey_robot.packs.reader import MAX_PROBLEMS
from tests.referee.work import calls_made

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
    "header twice": CLEAN.replace("moon", "word,points\nmoon"),
    "blank rows": "\n\n" + lines("{word},{points}", end="\n,\n\n"),
    "stray spaces": lines(" \xa0{word}\u200b ,  {points}\t"),
    "Windows line ends": CLEAN.replace("\n", "\r\n") + "\x1a",
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "decimal point": lines("{word},{points}.0"),
    "decimal comma": lines("{word};{points},00"),
    "scientific": lines("{word},{points}.00E+00"),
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
    "title with a colon": "Friday:\n" + LIST,
    "sections": LIST.replace("moon", "\nHarder ones:\nmoon"),
    "double spaced": lines("{word}", end="\n\n"),
    "trailing commas": lines("{word},"),
    "one line": ", ".join(WORDS),
    "a grid": "\n".join("\t".join(WORDS[at : at + 4]) for at in range(0, 16, 4)),
    "hyphens": lines("- {word}"),
    "check boxes": lines("- [ ] {word}"),
    "numbering": lines("{number}. {word}"),
    "numbering with brackets": lines("{number})\t{word}"),
    "a column of row numbers": lines("{number}\t{word}"),
    "curly quotes": lines("“{word}”"),
    "bold": lines("**{word}**"),
    "direction marks": lines("\u2068{word}\u2069"),
    "forbidden words": "no,target,banned_a,banned_b\n"
    + lines("{number},{word},a{number},b{number}"),
    "categories": "Term,Category\n" + lines("{word},fun"),
    "categories first": "Category,Term\n" + lines("fun,{word}"),
    "categories, no header": lines("fun,{word}"),
    "levels": lines("{word}#easy"),
    "Quizlet": lines("{word}\tthe thing that is number {number}, of sixteen"),
    "Quizlet with dashes": lines("{word} - the thing that is number {number}, of 16"),
    "Quizlet on one line": lines("{word}\tthe thing that is number {number}", end=";"),
    "Anki": "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"
    + lines("x{number}Q\tMine\t<b>{word}</b>&nbsp;\tIt is a<br>thing, no. {number}"),
    "Google Forms": '"Timestamp","Your name","Which word shall we add?"\n'
    + lines('"2026/12/{number} 9:41:00 PM GMT","Guest {number}","{word}"'),
    "front and back": "Front,Back\n" + lines("{word},thing{number}"),
    "years, no header": lines("{word},198{points}"),
    "a long note": "word,notes\n" + lines("{word}," + "blah " * 900),
    "a chosen column": lines("thing{number},{word}") + "# column: 2",
    "all columns": "# column: all\n"
    + "\n".join(",".join(WORDS[at : at + 2]) for at in range(0, 16, 2)),
}
# Each gives the plain cards, and says what it has guessed.
GUESSED = {
    "title set apart": ("Friday\n\n" + LIST, 1, "pack_title_guessed"),
    "title underlined": ("Friday\n======\n" + LIST, 1, "pack_title_guessed"),
    "title that says so": ("Our party words\n" + LIST, 1, "pack_title_guessed"),
    "title over one line": ("Friday\n" + "; ".join(WORDS), 1, "pack_title_guessed"),
    "title over bullets": ("Friday\n" + lines("•\t{word}"), 1, "pack_title_guessed"),
    "title over points": ("Friday\n" + lines("{word},2"), 1, "pack_title_guessed"),
    "a heading or a card": ("Target\n" + LIST, 1, "pack_title_guessed"),
    "unknown header": ("Beast,Mood\n" + lines("{word},calm"), 1, "pack_title_guessed"),
    "translations": (lines("{word}\tthing{number}"), None, "pack_column_guessed"),
    "forbidden words": (
        lines("{word},a{number},b{number},a1{number},c{number}"),
        None,
        "pack_column_guessed",
    ),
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


@pytest.mark.parametrize("form", GUESSED)
def test_a_guess_is_reported(form):
    text, line, key = GUESSED[form]
    pack = read(text)
    assert (list(pack.cards), problems(pack)) == (PLAIN, [(line, key)])


@pytest.mark.parametrize("first", ["mine", "wolf pack", "word1"])
def test_a_first_line_like_any_other_is_a_card(first):
    assert list(read(f"{first}\n{LIST}").cards) == [Card(first, 2), *PLAIN]


def test_a_block_of_words_gives_them_all():
    words = [f"thing{number}" for number in range(100)]
    pack = read("\n".join("\t".join(words[at : at + 5]) for at in range(0, 100, 5)))
    assert [card.word for card in pack.cards] == words
    assert problems(pack) == [(None, "pack_all_columns")]


def test_lines_of_one_word_or_several_give_them_all():
    pairs = "".join(f"thing{number}, other{number}\n" for number in range(10))
    assert len(read(pairs + LIST).cards) == 36


def test_one_very_long_line_loses_no_word():
    cards = [Card(f"thing {number}", number % 9 + 1) for number in range(3000)]
    pack = read(", ".join(f"{card.word}, {card.points}" for card in cards))
    assert (list(pack.cards), problems(pack)) == (cards, [])


def test_every_line_is_a_card_or_is_accounted_for():
    pack = read("# Mine\nFriday\nword,points\nBirds:\n" + TABLE + "owl,1")
    remarks = [*pack.passed_over, *pack.problems]
    assert [problem.line for problem in remarks] == [1, 2, 3, 4, 21]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "Bär Käse Straße Löwe Tür"),
        ("cp1252", "fenêtre école château œuf île"),
        ("mac-roman", "Bär Käse Straße Löwe Tür"),
        ("cp1250", "żaba łódź słońce księżyc pies"),
        ("cp1251", "корабль луна кошка дерево дом"),
    ],
)
def test_older_encodings(encoding, words):
    text = "\n".join([*words.split(), *map(str, range(100, 116))])
    pack = read_pack("mine.txt", text.encode(encoding))
    assert [card.word for card in pack.cards[:5]] == words.split()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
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
        *("Earth, Wind & Fire", "10,000 Maniacs", "Mercury (planet)", "sofa / couch"),
    ],
)
def test_unusual_words_stay_as_written(word):
    pack = read(LIST + word)
    assert (list(pack.cards), problems(pack)) == ([*PLAIN, Card(word, 2)], [])


def test_points_may_be_left_out_anywhere():
    assert tuple(read("sun,\n" + TABLE + "star").cards) == (
        Card("sun", 2),
        *SCORED,
        Card("star", 2),
    )
    assert tuple(read(LIST + "sun, 9").cards) == (*PLAIN, Card("sun", 9))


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
        ("# language: en" + "_" * 38 + " (or de)", "pack_bad_language"),
        ("# column: last", "pack_bad_column"),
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
    data = text.getvalue().encode(random.choice(["utf-8", "utf-16"]))
    assert list(read_pack("mine.csv", data).cards) == cards


def test_any_text_gives_cards_or_a_reason():
    random = Random(0)
    pieces = [*',;\t|"\n\r #-:?.()•12', "word", "points", "sep=", "\n", "\n", *WORDS]
    for _ in range(300):
        pack = read("".join(random.choices(pieces, k=random.randrange(300))))
        assert len(pack.cards) >= 16 or problems(pack)[-1][1] == "pack_too_small"
        assert all(1 <= card.points <= 9 and card.word for card in pack.cards)


PIECES = [*',;\t|" #-:(<>&_.1a\u0301\u0323\n', "<b", "word", "# language: en", "&#"]


@pytest.mark.parametrize("seed", range(12))
def test_work_is_linear_and_comes_in_short_pieces(seed):
    """A pattern or a normaliser holds every thread up for as long as it runs."""
    random = Random(seed)
    unit = "".join(random.choices(PIECES, k=random.randint(1, 3)))
    text = random.choice(["", CLEAN, "# language: en"]) + unit * (20_000 // len(unit))
    assert max(len(line.text) for line in split_lines(text)) <= 2000
    small, large = (calls_made(partial(read, text * n)) for n in (1, 4))
    assert large < 5 * small


PAIRS = lines("{word}\told {word}")


@pytest.mark.parametrize(
    "header",
    [
        *("Country\tCapital", "english\tgerman", "animals\tsounds", "land\thauptstadt"),
        *("pays\tcapitale", "país\tmoneda", "Beast\tLair", "BEAST\tLAIR"),
        *("country name\tcapital city", "beast\tlair\n---\t---", "beast\tlair\n"),
        *("Quiz\tQuiz\nCountry\tCapital", "\tQuiz\nCountry\tCapital"),
    ],
)
@pytest.mark.parametrize(("column", "size"), [("", 16), ("2", 16), ("all", 32)])
def test_a_row_that_names_its_columns_is_left_out(header, column, size):
    pack = read(f"{header}\n{PAIRS}" + (column and f"# column: {column}"))
    assert len(pack.cards) == size
    assert (1, "pack_title_guessed") in problems(pack)


@pytest.mark.parametrize("header", ["animal\ttier", "Beast\tlair"])
@pytest.mark.parametrize("column", ["", "1", "2", "all"])
def test_a_row_that_may_be_a_header_is_reported(header, column):
    pack = read(f"{header}\n{PAIRS}" + (column and f"# column: {column}"))
    (note,) = (problem for problem in pack.problems if problem.line)
    assert (note.line, note.error.key) == (1, "pack_heading_unclear")
    assert not note.is_mistake
    assert not note.left_out


@pytest.mark.parametrize("first", ["Animals", "Country", "TIERE"])
def test_a_lists_first_line_that_may_be_a_heading_is_reported(first):
    pack = read(f"{first}\n{LIST}")
    assert (len(pack.cards), problems(pack)) == (17, [(1, "pack_heading_unclear")])


def test_a_hint_among_questions_needs_no_question_mark():
    pack = read(lines("{word},{points},What is it?") + "sun,2,Name a star.")
    assert pack.cards[-1] == Card("sun", 2, "Name a star.")


def test_a_short_table_may_have_a_header_too():
    pack = read("Country\tCapital\n" + "\n".join(PAIRS.splitlines()[:10]))
    assert (len(pack.cards), problems(pack)) == (20, [(1, "pack_title_guessed")])


@pytest.mark.parametrize(
    "text",
    ["France\tParis\n" + PAIRS.title(), "city\tcountry\nfruit\tfood\n" + PAIRS],
)
def test_a_first_row_like_those_below_is_a_card(text):
    assert len(read(text).cards) == len(text.splitlines())


@pytest.mark.parametrize("header", ["Word\tCapital", "Word"])
def test_the_heading_word_settles_it(header):
    pack = read(f"{header}\n{PAIRS}# column: 1")
    assert (list(pack.cards), problems(pack)) == (PLAIN, [])
