"""Built sites, made once and shared between the test processes."""

import os

import pytest
from filelock import FileLock

from build_tools import paths
from build_tools.building import build_site


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            build_site(paths.RULES, folder, "http://127.0.0.1/my/game/")
    return folder
