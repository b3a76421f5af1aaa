"""The project as it reaches users, and a house to install it in."""

import subprocess
from zipfile import ZipFile

import pytest

from tests.rig import REPOSITORY, house
from tests.rig.home import Home


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """Commit the working tree, less what git ignores, to a repository elsewhere."""
    folder = tmp_path_factory.mktemp("clone")
    author = ["-c", "user.name=Tests", "-c", "user.email=tests@example.invalid"]
    for arguments in (
        ["init", "--quiet"],
        ["--work-tree", REPOSITORY, "add", "--all"],
        [*author, "commit", "--quiet", "--no-gpg-sign", "--message", "Working tree"],
        ["checkout", "--quiet", "."],
    ):
        subprocess.run(["git", *arguments], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="session")
def archived(clone, tmp_path_factory):
    """Give the integration's folder as HACS takes it out of a git archive."""
    folder = tmp_path_factory.mktemp("archive")
    archive = folder / "source.zip"
    subprocess.run(["git", "archive", "-o", archive, "HEAD"], cwd=clone, check=True)
    with ZipFile(archive) as source:
        source.extractall(folder)
    return folder / "custom_components" / "hey_robot"


@pytest.fixture(scope="module")
def home(archived, tmp_path_factory):
    with Home(tmp_path_factory.mktemp("home"), config=house.CONFIG) as home:
        home.start_with_game(archived)
        house.expose_to_assist(home)
        yield home
