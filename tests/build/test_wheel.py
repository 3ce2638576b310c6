import os
import subprocess
import sys
import zipfile

from build_tools import paths


def test_the_wheel_builds_the_whole_site_elsewhere_without_node(site_folder, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=paths.PROJECT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    without_node = {**os.environ, "PATH": "", "PYTHONPATH": str(tmp_path / "installed")}
    code = "import build_tools.paths as p; assert not p.IS_CHECKOUT; import build_tools.__main__"
    subprocess.run(
        [sys.executable, "-c", code, "build"], cwd=tmp_path, env=without_node, check=True
    )
    made, expected = (
        (s / ".starfarer-files").read_text() for s in (tmp_path / "site", site_folder)
    )
    assert made == expected
