"""Built sites and the wheel, made once and shared between the test processes."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from build_tools import paths
from build_tools.building import build_site
from build_tools.writing import ready_made

GAMES = paths.PROJECT / "tests/games"
URL = "http://127.0.0.1/my/game/"


class RulesCopy:
    def __init__(self, folder):
        self.folder = shutil.copytree(paths.RULES, folder)

    def edit(self, name, old, new):
        """Returns the line that was changed."""
        file = self.folder / name
        text = file.read_text("utf-8")
        file.write_text(text.replace(old, new, 1), "utf-8")
        return text[: text.index(old)].count("\n") + 1


@pytest.fixture
def hack(tmp_path, monkeypatch):
    # Making these is half of a build's time.
    monkeypatch.setattr(ready_made, "COUNT", 5)
    return RulesCopy(tmp_path / "rules")


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    of_this_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    shared = Path(os.environ.get("STARFARER_TEST_BUILDS") or of_this_run)

    def folder(name, make):
        made = shared / name
        with FileLock(f"{made}.lock"):
            if not made.exists():
                make(made)
        return made

    return folder


@pytest.fixture(scope="session")
def site_folder(made_once):
    return made_once("site", lambda out: build_site(paths.RULES, out, URL))


@pytest.fixture(scope="session")
def changed_site(made_once):
    """A later deploy, with another target, armor and row."""

    def make(out):
        hack = RulesCopy(out.with_name("changed rules"))
        hack.edit("starfarer/rules.yaml", "  target: 8", "  target: 9")
        hack.edit("starfarer/tables/armor.yaml", "No Armor: 6+", "No Armor: 4+")
        row = "5-: Negative\n  6-8", "7-: It's <b>war</b> & worse\n  8"
        hack.edit("starfarer/tables/reaction.yaml", *row)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(ready_made, "COUNT", 5)
            build_site(hack.folder, out, URL)

    return made_once("changed site", make)


@pytest.fixture
def own_site(made_once, monkeypatch):
    def built(name):
        with monkeypatch.context() as patch:
            patch.setattr(ready_made, "COUNT", 10)
            return made_once(f"site of {name}", lambda out: build_site(GAMES / name, out, URL))

    return built


@pytest.fixture(scope="session")
def wheel(made_once):
    """Installs a wheel into a folder, and gives its command, which runs without Node."""

    def make(out):
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", out]
        subprocess.run(build, cwd=paths.PROJECT, check=True, capture_output=True)

    def install(folder, file=None):
        file = file or next(made_once("wheel", make).glob("*.whl"))
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
        subprocess.run([*pip, "--target", folder, file], check=True, capture_output=True)
        without_node = {**os.environ, "PATH": "", "PYTHONPATH": str(folder)}
        code = (
            "import build_tools.paths as p; assert not p.IS_CHECKOUT; import build_tools.__main__"
        )

        def starfarer(*arguments, cwd):
            command = [sys.executable, "-c", code, *arguments]
            run = subprocess.run(command, cwd=cwd, env=without_node, capture_output=True, text=True)
            assert run.returncode == 0, run.stderr
            return run

        return starfarer

    return install
