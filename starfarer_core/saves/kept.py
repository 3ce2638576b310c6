"""What a GM keeps beside characters: fights, chases and tables, each under a key of its own."""

from functools import lru_cache
from typing import Any, TypeVar

from starfarer_core.errors import DataError, Path, Problem
from starfarer_core.games.barebones.chase import Chase
from starfarer_core.games.barebones.vehicles import Battle
from starfarer_core.saves.documents import converter, current_fields, read_json, to_json, versioned
from starfarer_core.structuring import structure

T = TypeVar("T")
# A key that ends in a colon is followed by an id.
KINDS: dict[str, type] = {"vehicles": Battle, "chase": Chase}


def as_document(value: object) -> dict[str, Any]:
    return versioned(**converter.unstructure(value))


def as_text(value: object) -> str:
    return to_json(as_document(value))


@lru_cache(maxsize=32)
def _from_text(text: str, kind: type) -> Any:
    return structure(converter, current_fields(read_json(text)[0]), kind)


def from_text(text: str, kind: type[T]) -> T:
    value: T = _from_text(text, kind)  # type: ignore[arg-type]
    return value


def from_document(key: str, document: object, at: Path) -> object:
    kind = KINDS.get(key) or KINDS.get(key.partition(":")[0] + ":")
    if not kind:
        raise DataError([Problem(at, "Nothing is kept under this name.")])
    return structure(converter, current_fields(document), kind, at)
