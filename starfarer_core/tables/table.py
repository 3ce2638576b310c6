"""A table: looking up a total, each row's chance, and rolling on it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import count
from math import inf

from starfarer_core.dice.odds import odds
from starfarer_core.dice.report import Line, Modifier, expression_line, statement
from starfarer_core.dice.rolling import Roll, roll
from starfarer_core.dice.source import Dice
from starfarer_core.dice.syntax import Expression
from starfarer_core.errors import InputError
from starfarer_core.language import later, tr
from starfarer_core.tables.inline import Part, Reference
from starfarer_core.tables.spans import Span
from starfarer_core.wording import grouped

MAX_DEPTH = 30
MAX_NESTED_ROLLS = 300
MAX_DICE_IN_ALL = 5_000
MAX_RESULT = 100_000
_TOO_MANY_DICE = later("One roll on %(table)s goes past the limit of %(limit)s dice.")
_TOO_LONG = later("One roll on %(table)s goes past the limit of %(limit)s characters.")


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

    @cached_property
    def calls(self) -> dict[tuple[Reference, ...], list[int]]:
        """The rows' places, grouped by the tables that they roll on."""
        groups: dict[tuple[Reference, ...], list[int]] = {}
        for index, row in enumerate(self.rows):
            called = (p for cell in row.parts for p in cell if isinstance(p, Reference))
            groups.setdefault(tuple(called), []).append(index)
        return groups

    @property
    def rolled_with(self) -> Expression:
        if self.dice is None:
            raise InputError(
                tr("%(table)s is a table to read; it has no dice to roll.", table=self.title)
            )
        return self.dice

    def key_of(self, row: Row) -> str:
        """The first column as it is shown. A d00's ranges keep their two digits."""
        shown = row.span.shown if row.span else row.key
        padded = self.dice and self.dice.text.lower() == "d00"
        return re.sub(r"\b[0-9]\b", r"0\g<0>", shown) if padded else shown

    def index_of(self, total: int) -> int:
        """A total that a DM pushes past either end takes the row at that end."""
        return max(0, bisect_right(self._starts, total) - 1)

    def ways(self, dm: int = 0, rows: range | None = None) -> list[int]:
        """In how many of the dice's equally likely cases each row comes up."""
        below, edges = odds(self.rolled_with).ways_below, [-inf, *self._starts[1:], inf]
        places = range(len(self.rows)) if rows is None else rows
        return [below(edges[i + 1] - dm) - below(edges[i] - dm) for i in places]

    def chances(self, dm: int = 0, rows: range | None = None) -> list[Fraction]:
        return [Fraction(each, odds(self.rolled_with).ways) for each in self.ways(dm, rows)]

    def distinct_dms(self) -> range:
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


def roll_table(
    table: Table,
    dice: Dice,
    modifiers: tuple[Modifier, ...] = (),
    find: Callable[[Reference], Table] | None = None,
) -> TableRoll:
    """Roll for the row, then each roll inside it, left to right. `find` looks up other tables."""
    nested, used = count(), Counter[str]()

    def spend(complaint: str, amount: int, limit: int) -> None:
        used[complaint] += amount
        if used[complaint] > limit:
            raise InputError(tr(complaint, table=table.title, limit=grouped(limit)))

    def on(table: Table, modifiers: tuple[Modifier, ...], depth: int) -> TableRoll:
        rolled = roll(table.rolled_with, dice)
        spend(_TOO_MANY_DICE, len(rolled.faces), MAX_DICE_IN_ALL)
        total = Line("", rolled, modifiers).total
        index = table.index_of(total)
        pieces, inner = [], list[Line]()
        for part in table.rows[index].result:
            if isinstance(part, Expression):
                inner.append(line := expression_line(part, own := roll(part, dice)))
                spend(_TOO_MANY_DICE, max(1, len(own.faces)), MAX_DICE_IN_ALL)
                pieces.append(f"{own.total} ({line.verdict})" if part.target else str(own.total))
            elif isinstance(part, str) or not find:
                pieces.append(part if isinstance(part, str) else part.name)
                spend(_TOO_LONG, len(pieces[-1]), MAX_RESULT)
            elif depth >= MAX_DEPTH or next(nested) >= MAX_NESTED_ROLLS:
                raise InputError(
                    tr(
                        "Row %(row)s of %(table)s keeps calling for more rolls. The limit is "
                        "%(rolls)s in all, and %(depth)s deep.",
                        row=table.rows[index].key,
                        table=table.title,
                        rolls=MAX_NESTED_ROLLS,
                        depth=MAX_DEPTH,
                    )
                )
            else:
                try:
                    other = find(part)
                except InputError as missing:
                    # A plain name may as well be a link to a note, so the result stays readable.
                    note, mark, _ = part.name.partition("#")
                    is_a_table = mark or part.id
                    pieces.append(f"{note} ({missing})".strip() if is_a_table else note)
                    inner += [] if is_a_table else [statement(str(missing))]
                    continue
                called = on(other, (), depth + 1)
                inner += (replace(called.lines[0], verdict=""), *called.inner)
                pieces.append(called.result)
        return TableRoll(table, rolled, modifiers, total, index, "".join(pieces), tuple(inner))

    return on(table, modifiers, 0)


def result_of_row(
    table: Table, index: int, column: int | None, dice: Dice, find: Callable[[Reference], Table]
) -> str:
    """A row that is known already, or one cell of it, with what is inside it rolled."""
    row = table.rows[index]
    row = row if column is None else replace(row, parts=row.parts[column : column + 1])
    only = Table(table.id, table.title, (), (row,), Expression("1", 1))
    return roll_table(only, dice, (), find).result


def columns_apart(table: Table) -> list[Table]:
    """Each column as a table of its own."""
    return [
        replace(
            table,
            title=f"{table.title}: {name}",
            rows=tuple(replace(row, parts=row.parts[place : place + 1]) for row in table.rows),
        )
        for place, name in enumerate(table.columns[1:])
    ]


def plain_dm(dm: int) -> tuple[Modifier, ...]:
    return (Modifier(dm, tr("DM"), ""),) if dm else ()
