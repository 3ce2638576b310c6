"""A character as versioned JSON."""

import re
from typing import Any

from starfarer_core.errors import DataError, InputError, Path, Problem
from starfarer_core.games.game import AnyCharacter
from starfarer_core.games.library import game_named, game_of
from starfarer_core.saves.documents import converter, current_fields, versioned
from starfarer_core.structuring import structure


def export(character: AnyCharacter) -> dict[str, Any]:
    return versioned(game=game_of(character).id, **converter.unstructure(character))


def from_export(document: object, at: Path = ()) -> AnyCharacter:
    """Raises an `InputError` that names the field at fault."""
    try:
        fields = current_fields(document)
    except InputError as error:
        raise (DataError([Problem(at, str(error))]) if at else error) from None
    try:
        game = game_named(str(fields.pop("game", "")))
    except InputError as error:
        raise DataError([Problem((*at, "game"), str(error))]) from error
    character: AnyCharacter = structure(converter, fields, game.character_type, at)
    return character


def checked(character: AnyCharacter) -> AnyCharacter:
    """Refuse a character that could be saved but never read back."""
    return from_export(export(character))


def file_name(title: str, ending: str) -> str:
    """Letters of any script are kept. Nothing that a file system treats specially is."""
    return "-".join(["starfarer", *re.findall(r"\w+", title[:60])]) + ending
