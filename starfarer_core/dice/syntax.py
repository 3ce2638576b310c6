"""A parsed dice expression, and what each of its parts means."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from starfarer_core.dice.source import Die
from starfarer_core.errors import InputError

# A cap keeps the odds of an exploding die finite, and so exact.
MAX_EXPLOSIONS = 20

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}


@dataclass(frozen=True)
class DiceStyle:
    """What a game means by `2D` and by division."""

    sides: int
    division: Literal["down", "up"]
    # Whether a bare 3D in a table's text is dice. It is as often a printer.
    bare_in_text: bool = False


@dataclass(frozen=True)
class Condition:
    comparison: str
    number: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.number)

    def __str__(self) -> str:
        return {
            ">=": f"{self.number}+",
            "<=": f"{self.number} or less",
            ">": f"over {self.number}",
            "<": f"under {self.number}",
            "=": f"exactly {self.number}",
        }[self.comparison]


@dataclass(frozen=True)
class Pool:
    """Dice of one kind. Each is rerolled, then exploded; then `keep` of them are added up."""

    count: int
    die: Die
    keep: int
    keep_highest: bool = True
    reroll: Condition | None = None
    reroll_once: bool = False
    explode: bool = False
    tens_and_units: bool = False


@dataclass(frozen=True)
class Operation:
    symbol: str
    left: "Node"
    right: "Node"
    round_up: bool = False

    def apply(self, left: int, right: int) -> int:
        if self.symbol != "/":
            return _ARITHMETIC[self.symbol](left, right)
        if right == 0:
            raise InputError("This divides by zero.")
        return -(-left // right) if self.round_up else left // right


@dataclass(frozen=True)
class Group:
    """Brackets, or a leading minus, around a part."""

    inner: "Node"
    negated: bool = False


Node = int | Pool | Operation | Group


@dataclass(frozen=True)
class Expression:
    text: str
    root: Node
    target: Condition | None = None
    label: str = ""

    def __str__(self) -> str:
        return self.text
