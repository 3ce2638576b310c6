"""The games that have a package, and a loaded set of their rules."""

from collections.abc import Mapping
from typing import Any

from starfarer_core.errors import InputError
from starfarer_core.games.barebones.game import BAREBONES
from starfarer_core.games.book import Book, Files
from starfarer_core.games.game import AnyCharacter, Game
from starfarer_core.games.starfarer.game import STARFARER
from starfarer_core.wording import listed, quoted

GAMES: dict[str, Game[Any, Any]] = {game.id: game for game in (STARFARER, BAREBONES)}
Library = Mapping[str, Book]


def game_named(game_id: str) -> Game[Any, Any]:
    if game_id not in GAMES:
        raise InputError(f"There is no game called {quoted(game_id)}; try {listed(GAMES, 'or')}.")
    return GAMES[game_id]


def game_of(character: AnyCharacter) -> Game[Any, Any]:
    return next(game for game in GAMES.values() if isinstance(character, game.character_type))


def load_library(files_by_game: Mapping[str, Files]) -> Library:
    return {game_id: game_named(game_id).load(files) for game_id, files in files_by_game.items()}
