"""Load a rules folder, and give each fault that the core finds its file and line."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from build_tools.faults import Fault, RulesError
from build_tools.text_files import YamlFile, read_yaml
from starfarer_core.errors import DataError, InputError, Problem, field_name
from starfarer_core.games.book import TABLES, Book
from starfarer_core.games.library import game_named
from starfarer_core.wording import listed, quoted

_ADDRESS_SAFE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


@dataclass
class GameFolder:
    """`book` is None if the YAML has faults."""

    folder: Path
    yaml: dict[str, YamlFile] = field(default_factory=dict)
    unreadable: set[str] = field(default_factory=set)
    faults: list[Fault] = field(default_factory=list)
    book: Book | None = None

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def files(self) -> dict[str, Any]:
        return {name: file.data for name, file in self.yaml.items()}

    @property
    def table_ids(self) -> list[str]:
        names = [*self.yaml, *self.unreadable]
        return [name.removeprefix(TABLES) for name in names if name.startswith(TABLES)]

    def locate(self, problem: Problem) -> Fault:
        name, path = str(problem.path[0]), problem.path[1:]
        if name not in self.yaml:
            return Fault(self.folder / f"{name}.yaml", 1, problem.message)
        where = f"{field_name(path)}: " if path and path[0] != "rows" else ""
        return self.yaml[name].fault(path, where + problem.message)


def visible_files(folder: Path, *endings: str) -> list[Path]:
    """Leaves out the hidden files that editors and operating systems leave behind."""
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(f for f in found if f.suffix.lower() in endings and f.name[0] not in ".~#")


def name_faults(file: Path) -> list[Fault]:
    if _ADDRESS_SAFE.fullmatch(file.stem):
        return []
    message = "The file's name becomes an address: use only a-z, 0-9 and hyphens."
    return [Fault(file, 1, message)]


def read_game(folder: Path) -> GameFolder:
    game = GameFolder(folder)
    endings = ".yaml", ".yml"
    for file in visible_files(folder, *endings) + visible_files(folder / TABLES, *endings):
        name = file.relative_to(folder).with_suffix("").as_posix()
        if name in game.yaml:
            game.faults.append(Fault(file, 1, f"{game.yaml[name].file.name} has the same name."))
        try:
            game.yaml[name] = read_yaml(file)
            game.faults += game.yaml[name].faults + name_faults(file)
        except RulesError as error:
            game.unreadable.add(name)
            game.faults += error.faults
    try:
        book = game_named(game.id).load(game.files | dict.fromkeys(game.unreadable))
        game.book = None if game.faults else book
    except DataError as error:
        problems = (each for each in error.problems if each.path[0] not in game.unreadable)
        game.faults += map(game.locate, problems)
    except InputError as error:
        game.faults.append(Fault(folder / "game.yaml", 1, f"Rename this folder. {error}"))
    return game


def game_folders(rules: Path) -> dict[str, Path]:
    found = {file.parent.name: file.parent for file in rules.resolve().glob("*/game.yaml")}
    if not found:
        raise InputError(
            f"{rules} is not a rules folder: it should hold a folder such as starfarer/, "
            "with a game.yaml inside."
        )
    return dict(sorted(found.items(), key=lambda pair: (pair[0] != "starfarer", pair[0])))


def game_folder(rules: Path, game_id: str) -> Path:
    folders = game_folders(rules)
    if game_id not in folders:
        raise InputError(f"There is no game called {quoted(game_id)}; try {listed(folders, 'or')}.")
    return folders[game_id]


def load_book(rules: Path, game_id: str) -> Book:
    """One game's rules, without its chapters. Raises `RulesError`."""
    game = read_game(game_folder(rules, game_id))
    if not game.book:
        raise RulesError(game.faults)
    return game.book
