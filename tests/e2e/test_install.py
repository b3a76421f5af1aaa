"""Every way of installing gives a game that can be won, and an update loses nothing."""

import json
from pathlib import Path
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.rig.home import NEWEST, OLDEST
from tests.rig.play import QUESTIONS, deal, play_to_the_end, position

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-index", "--no-build-isolation"]


def set_up_and_play(home):
    home.add_integration("hey_robot")
    assert len(home.game("start_game")["cards"]) == 16
    deal(home)
    play_to_the_end(home)
    assert home.complaints() == []


def play_from_pip(new_home, requirement, target):
    subprocess.run(
        [*PIP, "install", *OFFLINE, "--target", target, requirement], check=True
    )
    home = new_home(env={"PYTHONPATH": str(target)})
    home.start()
    set_up_and_play(home)


def test_folder_added_while_running(new_home, archived):
    home = new_home(config={"installer": None})
    installer = home.folder / "custom_components" / "installer"
    installer.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("installer.py"), installer / "__init__.py")
    manifest = {"domain": "installer", "name": "Installer", "version": "1.0.0"}
    (installer / "manifest.json").write_text(json.dumps(manifest))
    home.start()
    assert "hey_robot" not in home.rest(
        "GET", "/api/config/config_entries/flow_handlers"
    )

    home.install(archived)
    home.call("installer.rescan")
    set_up_and_play(home)


def test_release_zip(new_home, clone, tmp_path):
    subprocess.run([clone / "scripts" / "release"], check=True)
    with ZipFile(clone / "dist" / "hey_robot.zip") as release:
        release.extractall(tmp_path)
    home = new_home()
    home.install(tmp_path)
    home.start()
    set_up_and_play(home)


def test_wheel(new_home, clone, archived, tmp_path):
    subprocess.run(
        [*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, clone], check=True
    )
    [wheel] = tmp_path.glob("*.whl")
    with ZipFile(wheel) as contents:
        packed = {name for name in contents.namelist() if ".dist-info/" not in name}
    assert packed == {
        path.relative_to(archived.parents[1]).as_posix()
        for path in archived.rglob("*")
        if path.is_file()
    }
    play_from_pip(new_home, wheel, tmp_path / "site")


def test_pip_from_git(new_home, clone, tmp_path):
    play_from_pip(new_home, f"git+{clone.as_uri()}", tmp_path)


def test_update_keeps_game_history_and_own_packs(new_home, archived):
    home = new_home()
    home.start_with_game(archived)
    home.send("hey_robot/save_pack", name="ours", text="\n".join(QUESTIONS))
    deal(home)
    play_to_the_end(home)
    dealt = home.game("start_game", pack="ours", replace=True)
    played = home.game("ask", word="honey", question=QUESTIONS["honey"])
    history = home.send("hey_robot/get_history")
    assert history["games"]

    home.install(archived)
    manifest = home.folder / "custom_components" / "hey_robot" / "manifest.json"
    manifest.write_text(
        json.dumps(json.loads(manifest.read_text()) | {"version": "99.0.0"})
    )
    home.restart()

    assert home.send("manifest/get", integration="hey_robot")["version"] == "99.0.0"
    assert position(home.game("get_game")) == position(played)
    assert home.send("hey_robot/get_history") == history
    assert len(home.game("get_pack", pack="ours")["cards"]) == 16
    assert position(home.game("undo")) == position(dealt)
    play_to_the_end(home)


@pytest.mark.parametrize("release", [OLDEST, NEWEST], ids=["oldest", "newest"])
def test_nothing_is_logged_from_set_up_to_removal(new_home, archived, release):
    home = new_home(release=release, config={"recorder": None})
    home.start_with_game(archived)
    entry = f"/api/config/config_entries/entry/{home.entry('hey_robot')['entry_id']}"
    deal(home)
    home.game("ask", word="honey", question=QUESTIONS["honey"])
    assert home.rest("POST", f"{entry}/reload") == {"require_restart": False}
    home.game("invite")
    home.restart()
    play_to_the_end(home)
    assert home.rest("DELETE", entry) == {"require_restart": False}
    home.stop()
    assert home.complaints() == []
