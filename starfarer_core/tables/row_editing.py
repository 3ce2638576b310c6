"""Add, change, remove and reorder an own table's rows. The ranges follow."""

import csv
import io
import re
from dataclasses import replace
from itertools import accumulate, pairwise

from starfarer_core.dice.odds import odds
from starfarer_core.errors import InputError
from starfarer_core.language import tr
from starfarer_core.tables.own import FORMULA_STARTS, OwnTable, as_csv, ready_to_roll
from starfarer_core.tables.spans import Span

# How many of the dice's totals a row has, and its cells.
Row = tuple[int, tuple[str, ...]]


def as_text(own: OwnTable) -> str:
    """With semicolons, which a phone can type, and no guard against a spreadsheet's formulas."""
    text = io.StringIO()
    csv.writer(text, delimiter=";", lineterminator="\n").writerows(
        [
            cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell
            for cell in row
        ]
        for row in csv.reader(io.StringIO(as_csv([own])))
    )
    return text.getvalue()


def is_one_die(own: OwnTable) -> bool:
    """Such a die can grow and shrink with its rows. Any other dice keep their totals."""
    spans = [row.span for row in ready_to_roll(own).rows if row.span]
    die = re.fullmatch(r"1?d0?([1-9][0-9]*)", own.dice.lower().replace("d66", "two"))
    return bool(die and spans[0].low == 1 and spans[-1].high == int(die[1]))


def _totals(own: OwnTable) -> list[int]:
    """What the dice can give, and whatever the rows hold beyond that for a DM to reach."""
    table = ready_to_roll(own)
    totals = list(odds(table.rolled_with).weights)
    ends = [
        end
        for row in table.rows
        if row.span
        for end in (row.span.low, row.span.high)
        if end is not None
    ]
    if max(ends) - min(ends) > 10 * len(totals) + 1_000:
        raise InputError(tr("This table's ranges go far past its dice. Edit it as text."))
    return [*range(min(ends), totals[0]), *totals, *range(totals[-1] + 1, max(ends) + 1)]


def rows_of(own: OwnTable) -> list[Row]:
    table = ready_to_roll(own)
    sizes = [0] * len(table.rows)
    for total in _totals(own):
        sizes[table.index_of(total)] += 1
    blanks = ("",) * len(own.columns)
    return [
        (size, (*row.cells, *blanks)[: len(blanks)])
        for size, row in zip(sizes, table.rows, strict=True)
    ]


def _with_rows(own: OwnTable, rows: list[Row]) -> OwnTable:
    ends = list(accumulate(size for size, _ in rows))
    totals, dice = _totals(own), own.dice
    if is_one_die(own) and ends[-1] != len(totals):
        totals, dice = list(range(1, ends[-1] + 1)), "d066" if ends[-1] == 66 else f"d{ends[-1]}"
    spans = [Span(totals[low], totals[high - 1]) for low, high in pairwise([0, *ends])]
    # An end that was left open for a DM stays so.
    first, last = (ready_to_roll(own).rows[place].span for place in (0, -1))
    if first and first.low is None:
        spans[0] = replace(spans[0], low=None)
    if last and last.high is None:
        spans[-1] = replace(spans[-1], high=None)
    keys = map(str, spans)
    edited = replace(
        own, dice=dice, rows=tuple((key, *row[1]) for key, row in zip(keys, rows, strict=True))
    )
    ready_to_roll(edited)
    return edited


def _borrowing(own: OwnTable, rows: list[Row], place: int, totals: int) -> OwnTable:
    """Dice that cannot change take these totals from the nearest row that can spare them."""
    if not is_one_die(own):
        able = [i for i, (size, _) in enumerate(rows) if i != place and size > totals]
        if not able:
            raise InputError(
                tr(
                    "%(dice)s has no total to spare. To change the dice, edit it as text.",
                    dice=own.dice,
                )
            )
        nearest = min(able, key=lambda i: abs(i - place))
        rows[nearest] = rows[nearest][0] - totals, rows[nearest][1]
    return _with_rows(own, [row for row in rows if row[0]])


def added(own: OwnTable, text: str) -> OwnTable:
    rows = [*rows_of(own), (1, (text, *[""] * (len(own.columns) - 1)))]
    return _borrowing(own, rows, len(rows) - 1, 1)


def resized(own: OwnTable, place: int, size: int) -> OwnTable:
    """To 0 removes it."""
    rows = rows_of(own)
    if not size and len(rows) < 3:
        raise InputError(tr("A table needs two rows. Change this one, or delete the table."))
    more, rows[place] = size - rows[place][0], (size, rows[place][1])
    return _borrowing(own, rows, place, more)


def moved(own: OwnTable, place: int, steps: int) -> OwnTable:
    rows = rows_of(own)
    rows.insert(max(0, place + steps), rows.pop(place))
    return _with_rows(own, rows)


def reworded(own: OwnTable, place: int, column: int, text: str) -> OwnTable:
    rows = rows_of(own)
    size, cells = rows[place]
    rows[place] = size, (*cells[:column], text, *cells[column + 1 :])
    return _with_rows(own, rows)
