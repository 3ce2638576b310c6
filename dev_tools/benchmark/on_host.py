"""The measurements that need no browser."""

import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path

from build_tools import paths
from build_tools.building import build_site

STARFARER = str(Path(sys.executable).with_name("starfarer"))


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1_000


def process(*command: str) -> float:
    return milliseconds(lambda: subprocess.run(command, check=True, capture_output=True))


def rebuilds(scratch: Path, runs: int) -> list[float]:
    """From saving a changed number to the server having it on the page."""
    rules = shutil.copytree(paths.RULES, scratch / "edited")
    file = rules / "starfarer/rules.yaml"
    original = file.read_text("utf-8")
    command = [STARFARER, "serve", "--rules", str(rules), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        lines = server.stdout
        url = lines.readline().split()[2]

        def edit(target: int) -> None:
            file.write_text(original.replace("  target: 8", f"  target: {target}"), "utf-8")
            lines.readline()
            with urllib.request.urlopen(url + "starfarer/checks/") as page:
                assert f"{target}+" in page.read().decode()

        try:
            return [milliseconds(lambda n=n: edit(20 + n)) for n in range(runs)]  # type: ignore[misc]
        finally:
            server.terminate()


def build_with_more_pages(scratch: Path, extra: int) -> tuple[int, float]:
    """Adds copies of the chapters and tables, half and half. Gives the pages and the time."""
    rules = shutil.copytree(paths.RULES, scratch / f"rules-{extra}")
    game = rules / "starfarer"
    chapters = [game / f"{name}.md" for name in ("checks", "combat", "death", "advancement")]
    tables = sorted(game.glob("tables/*.yaml"))
    for number in range(extra):
        source = (tables if number % 2 else chapters)[number // 2 % len(chapters)]
        text = source.read_text("utf-8") + f"\n# Copy {number}\n"
        source.with_stem(f"copy-{number}").write_text(text, "utf-8")
    start = time.perf_counter()
    site = build_site(rules, scratch / f"site-{extra}")
    return len(site.pages), (time.perf_counter() - start) * 1_000
