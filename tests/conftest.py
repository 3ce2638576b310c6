import shutil

import pytest
from hypothesis import HealthCheck, settings

from build_tools import paths, ready_made
from build_tools.pages import make_site

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest_plugins = ["tests.core.fixtures", "tests.build.sites"]


@pytest.fixture(scope="session")
def engine():
    return make_site(paths.RULES).engine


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
