"""The packs page and its editor."""

from playwright.sync_api import expect

from .screen import GRID, PANEL, PHONE, assert_accessible, button


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def test_paste_edit_download_and_delete_a_pack(home, open_page):
    broken = home.folder / "hey_robot/packs/broken.csv"
    broken.parent.mkdir(parents=True, exist_ok=True)
    broken.write_text("word,points\n" + "\n".join(GRID) + "\nowl,99\n")
    page = open_page(home, f"{PANEL}/packs", **PHONE)
    expect(page.get_by_role("list", name="Problems")).to_contain_text(
        "broken.csv, line 18"
    )
    broken.unlink()

    field(page, "Name").fill("Grandma’s")
    words = field(page, "Its words")
    words.fill("beach\n<i>tent\nBeach")
    expect(page.get_by_role("list", name="2 words")).to_contain_text("<i>tent")
    expect(page.get_by_role("list", name="To check")).to_contain_text("Line 3: Beach")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("16")
    assert_accessible(page)

    words.fill("\n".join(GRID))
    button(page, "Save").click()
    button(page, "Edit Grandma’s").click()
    expect(words).to_have_value("\n".join(GRID) + "\n")
    words.fill("\n".join([*GRID, "lighthouse, 3"]))
    button(page, "Save").click()
    button(page, "Grandma’s 17 words").click()
    expect(page.get_by_role("dialog")).to_contain_text("lighthouse 3")
    with page.expect_download() as download:
        button(page, "Download").click()
    saved = home.folder / "hey_robot/packs/Grandma’s.csv"
    assert download.value.path().read_bytes() == saved.read_bytes()
    page.keyboard.press("Escape")

    field(page, "Name").fill("Grandma’s")
    words.fill("\n".join(GRID))
    button(page, "Save").click()
    button(page, "Replace").click()
    expect(button(page, "Grandma’s 16 words")).to_be_visible()

    button(page, "Delete Grandma’s").click()
    button(page, "Delete").click()
    expect(button(page, "Delete Grandma’s")).to_have_count(0)


def test_choose_a_file_and_its_column(home, open_page):
    page = open_page(home, f"{PANEL}/packs")
    rows = "".join(f"Käse {number}\t{word}\r\n" for number, word in enumerate(GRID))
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "Quiz.txt", "mimeType": "text/plain", "buffer": rows.encode("utf-16")}
    )
    cards = page.get_by_role("list", name="16 words")
    expect(cards).to_contain_text("Käse 0")
    page.get_by_role("combobox", name="Column with the words").select_option("2")
    expect(cards).to_contain_text("ship")
    button(page, "Save").click()
    expect(button(page, "Quiz 16 words")).to_be_visible()
    expect(page.get_by_text("Saved Quiz.")).to_contain_text("New game > Words and")
    assert [card["word"] for card in home.game("get_pack", pack="Quiz")["cards"]] == [
        *GRID
    ]


def test_draft_a_pack_from_a_theme(home, ollama, model, open_page):
    page = open_page(home, f"{PANEL}/packs")
    field(page, "Start from a theme").fill("Seaside: boats and sand")
    ollama.script("I would rather not.")
    button(page, "Suggest words").click()
    expect(page.get_by_role("alert")).to_contain_text("did not reply with a list")

    ollama.script(", ".join(GRID))
    button(page, "Suggest words").click()
    expect(page.get_by_role("list", name="16 words")).to_contain_text("library")
    expect(field(page, "Name")).to_have_value("Seaside")


def test_own_packs_come_first_in_a_new_game(home, open_page):
    own = home.folder / "hey_robot/packs/Attic.txt"
    own.parent.mkdir(parents=True, exist_ok=True)
    own.write_text("\n".join(GRID))
    page = open_page(home, PANEL)
    page.get_by_text("Words and house rules").click()
    packs = page.get_by_role("combobox", name="Word pack").get_by_role("option")
    expect(packs.nth(1)).to_have_text("Attic")
    own.unlink()
