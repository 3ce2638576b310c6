"""A table: looking up a total, each row's chance, and rolling on it."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import inf

from starfarer_core.dice.odds import odds
from starfarer_core.dice.report import Line, Modifier
from starfarer_core.dice.rolling import Roll, roll
from starfarer_core.dice.source import Dice
from starfarer_core.dice.syntax import Expression
from starfarer_core.errors import InputError
from starfarer_core.tables.inline import Part
from starfarer_core.tables.spans import Span


@dataclass(frozen=True)
class Row:
    """`key` is the first column as written. `effect` names what a game's tools do with the row."""

    key: str
    cells: tuple[str, ...]
    parts: tuple[tuple[Part, ...], ...]
    span: Span | None = None
    effect: str = ""

    @property
    def result(self) -> tuple[Part, ...]:
        """All the cells as one run of text and dice."""
        return tuple(part for cell in self.parts if cell for part in (" · ", *cell))[1:]


@dataclass(frozen=True)
class Table:
    """With `dice`, every row has a span, and the rows are in order with no gap or overlap."""

    id: str
    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    dice: Expression | None = None
    note: str = ""

    @cached_property
    def _starts(self) -> list[float]:
        return [-inf if not row.span or row.span.low is None else row.span.low for row in self.rows]

    @property
    def rolled_with(self) -> Expression:
        if self.dice is None:
            raise InputError(f"{self.title} is a table to read; it has no dice to roll.")
        return self.dice

    def key_of(self, row: Row) -> str:
        """The first column as it is shown. A d00's ranges keep their two digits."""
        shown = str(row.span or row.key)
        padded = self.dice and self.dice.text.lower() == "d00"
        return re.sub(r"\b[0-9]\b", r"0\g<0>", shown) if padded else shown

    def index_of(self, total: int) -> int:
        """A total that a DM pushes past either end takes the row at that end."""
        return max(0, bisect_right(self._starts, total) - 1)

    def chances(self, dm: int = 0) -> list[Fraction]:
        spread = odds(self.rolled_with)
        weights = [0] * len(self.rows)
        for total, weight in spread.weights.items():
            weights[self.index_of(total + dm)] += weight
        return [Fraction(weight, spread.ways) for weight in weights]

    def telling_dms(self) -> range:
        """The DMs that differ: beyond these, every roll lands on the first or the last row."""
        spread = odds(self.rolled_with)
        second, last = self._starts[min(1, len(self.rows) - 1)], self._starts[-1]
        if len(self.rows) == 1:
            return range(1)
        return range(
            min(0, int(second) - 1 - spread.highest), max(0, int(last) - spread.lowest) + 1
        )


@dataclass(frozen=True)
class TableRoll:
    table: Table
    roll: Roll
    modifiers: tuple[Modifier, ...]
    total: int
    index: int
    result: str
    inner: tuple[Line, ...]

    @property
    def row(self) -> Row:
        return self.table.rows[self.index]

    @property
    def lines(self) -> tuple[Line, ...]:
        return Line(self.table.title, self.roll, self.modifiers, verdict=self.result), *self.inner


def roll_table(table: Table, dice: Dice, modifiers: tuple[Modifier, ...] = ()) -> TableRoll:
    """Roll for the row, then roll each of the dice inside it, left to right."""
    rolled = roll(table.rolled_with, dice)
    total = Line("", rolled, modifiers).total
    index = table.index_of(total)
    pieces, inner = [], []
    for part in table.rows[index].result:
        if isinstance(part, str):
            pieces.append(part)
        else:
            inner.append(Line(part.text, roll(part, dice)))
            pieces.append(str(inner[-1].total))
    return TableRoll(table, rolled, modifiers, total, index, "".join(pieces), tuple(inner))


def plain_dm(dm: int) -> tuple[Modifier, ...]:
    return (Modifier(dm, "DM", ""),) if dm else ()
