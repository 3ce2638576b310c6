import os
import shutil

import pytest


def program(*names):
    """The first of these on the PATH. Without one, the test is skipped; in CI, it fails."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("STARFARER_ALL_TOOLS") else pytest.skip)(f"needs {names[0]}")
    return found
