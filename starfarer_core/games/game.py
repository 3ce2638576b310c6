"""What the rest of the program needs from a game's package."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from starfarer_core.dice.source import Dice
from starfarer_core.games.book import Book, Files
from starfarer_core.structuring import Limit

Name = Annotated[str, Limit(0, 200)]
Notes = Annotated[str, Limit(0, 50_000)]
Count = Annotated[int, Limit(0, 9_999)]
MAX_ENTRIES = 200
MAX_FIGHTERS = 100


@dataclass(frozen=True, kw_only=True)
class AnyCharacter:
    """The fields that saves, the roster and links rely on, whatever the game."""

    name: Name
    notes: Notes = ""
    house_rules: Annotated[tuple[Name, ...], Limit(0, MAX_ENTRIES)] = ()


@dataclass(frozen=True)
class Names:
    """The contents of `names.yaml`."""

    given: Annotated[tuple[Name, ...], Limit(1, 10_000)]
    family: Annotated[tuple[Name, ...], Limit(1, 10_000)]

    def draw(self, dice: Dice) -> str:
        return f"{dice.choose(self.given)} {dice.choose(self.family)}"


@dataclass(frozen=True)
class Glance:
    """What a GM needs to see of a fighter."""

    name: str
    health: int
    max_health: int
    unit: str
    condition: str
    details: str


R = TypeVar("R", bound=Book)
C = TypeVar("C", bound=AnyCharacter)


@dataclass(frozen=True)
class Game(Generic[R, C]):
    id: str
    character_type: type[C]
    # Headings that the tools link to, and that the chapters must therefore have.
    anchors: tuple[str, ...]
    load: Callable[[Files], R]
    roll_character: Callable[[R, Dice], C]
    summary: Callable[[C], str]
    as_text: Callable[[R, C], str]
    at_a_glance: Callable[[R, C], Glance]
