"""What a GM keeps beside characters: fights, chases, tables and a screen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from starfarer_core.errors import DataError, Path, Problem
from starfarer_core.games.barebones.chase import Chase
from starfarer_core.games.barebones.fight import Fight as BareBonesFight
from starfarer_core.games.barebones.vehicles import Battle
from starfarer_core.games.starfarer.fight import Fight as StarfarerFight
from starfarer_core.saves.documents import converter, current_fields, read_json, to_json, versioned
from starfarer_core.structuring import structure
from starfarer_core.tables.own import OwnTable

T = TypeVar("T")
TABLE = "table:"


@dataclass(frozen=True)
class Screen:
    """The GM screen that was last changed. The page's script reads and writes it."""

    pins: tuple[str, ...]


# A key that ends in a colon is followed by an id.
KINDS: dict[str, type] = {
    "vehicles": Battle,
    "chase": Chase,
    "fight:starfarer": StarfarerFight,
    "fight:barebones": BareBonesFight,
    "screen": Screen,
    TABLE: OwnTable,
}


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


def with_party_ids(value: Any, ids: Mapping[str, str]) -> object:
    """A fight names its party by their saved ids, and those differ from device to device."""
    party = {ids.get(key, key): each for key, each in getattr(value, "party", {}).items()}
    if isinstance(value, Battle):
        ships = (
            replace(s, seats={p: ids.get(key, key) for p, key in s.seats.items()})
            for s in value.ships
        )
        return replace(value, party=party, ships=tuple(ships))
    if party:
        fighters = (replace(each, key=ids.get(each.key, each.key)) for each in value.fighters)
        return replace(value, party=party, fighters=tuple(fighters))
    return value
