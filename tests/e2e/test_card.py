"""A whole game in Chromium, on the folder that HACS installs."""

import re

from playwright.sync_api import expect

from tests.rig import wait_for
from tests.rig.play import QUESTIONS, play_to_the_end


def test_two_teams_play_to_sixteen(new_home, archived, open_page):
    home = new_home()
    home.start_with_game(archived)
    cards = "".join(f"{word},3\n" for word in QUESTIONS)
    home.send("hey_robot/save_pack", name="everyday", text=f"word,points\n{cards}")
    page = open_page(home)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack))
    board = page.get_by_role("grid", name="Board")

    def tap(word):
        board.get_by_role("button", name=re.compile(f"^{word},")).click()

    def place_bonus(word):
        tap(word)
        wait_for(lambda: home.game("get_game")["status"] != "placing_bonus")

    def ask(word):
        turns = home.game("get_game")["turns_played"]
        tap(word)
        page.get_by_role("textbox", name="Your question").fill(QUESTIONS[word])
        page.get_by_role("button", name="Ask", exact=True).click()
        wait_for(lambda: home.game("get_game")["turns_played"] > turns)
        turn = home.game("get_game")["last_turn"]
        expect(page.locator("hey-robot-stage")).to_contain_text(turn["answer"])

    page.locator("hey-robot-new-game summary").click()
    page.get_by_role("combobox", name="Word pack").select_option("everyday")
    page.get_by_role("button", name="Classic", exact=True).click()
    expect(board.get_by_role("button")).to_have_count(16)

    result = play_to_the_end(home, ask, place_bonus)

    winner = result["teams"][result["winner"] - 1]["name"]
    expect(page.locator("hey-robot-result").get_by_role("heading")).to_contain_text(
        winner
    )
    assert [stack for stack in errors if "hey_robot" in stack] == []
    assert home.complaints() == []
