"""Turn rows of text into a checked table, reporting every fault."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from starfarer_core.dice.odds import odds
from starfarer_core.dice.syntax import DiceStyle, Expression
from starfarer_core.errors import DataError, InputError, Path, Problem
from starfarer_core.language import tr
from starfarer_core.tables.inline import split_dice
from starfarer_core.tables.spans import Span, parse_span
from starfarer_core.tables.table import Row
from starfarer_core.wording import quoted


@dataclass(frozen=True)
class RowText:
    """A row as it was written, and where."""

    path: Path
    key: str
    cells: tuple[str, ...]
    effect: str = ""


def build_rows(
    written: Sequence[RowText],
    dice: Expression | None,
    style: DiceStyle,
    *,
    references: bool = False,
    naming_dice: Container[int] = (),
) -> tuple[Row, ...]:
    """With dice, the rows come back in order of their spans. Raises `DataError`.

    In the columns `naming_dice`, only dice in double brackets are rolled.
    """
    totals = list(odds(dice).weights) if dice else []
    double_zero = 100 if totals[-1:] == [100] else 0
    problems: list[Problem] = []
    rows: list[Row] = []
    spans: list[tuple[Span, RowText]] = []
    for text in written:
        span = None
        try:
            if dice:
                span = parse_span(text.key, double_zero=double_zero)
                spans.append((span, text))
            parts = tuple(
                split_dice(cell, style, references=references, only_marked=place in naming_dice)
                for place, cell in enumerate(text.cells)
            )
            rows.append(Row(text.key, text.cells, parts, span, text.effect))
        except InputError as error:
            problems.append(Problem(text.path, str(error)))
    # An unreadable key would show up again as a gap.
    if spans and len(spans) == len(written):
        spans.sort(key=lambda pair: _low(pair[0]))
        problems += _coverage_problems(spans, totals)
    if problems:
        raise DataError(problems)
    return tuple(sorted(rows, key=lambda row: _low(row.span)))


def _low(span: Span | None) -> float:
    return -inf if span is None or span.low is None else span.low


def _coverage_problems(spans: list[tuple[Span, RowText]], totals: list[int]) -> Iterator[Problem]:
    reached, previous = -inf, None
    for span, text in spans:
        low = _low(span)
        if previous and low <= reached:
            yield Problem(
                text.path,
                tr(
                    "Row %(row)s overlaps row %(other)s.",
                    row=quoted(text.key),
                    other=quoted(previous.key),
                ),
            )
        elif gap := _gap(reached, low, totals):
            yield Problem(
                text.path,
                tr(
                    "There is a gap before row %(row)s: no row covers %(gap)s.",
                    row=quoted(text.key),
                    gap=gap,
                ),
            )
        high = inf if span.high is None else span.high
        if high > reached:
            reached, previous = high, text
    if previous and (gap := _gap(reached, inf, totals)):
        yield Problem(
            previous.path,
            tr(
                "There is a gap after row %(row)s: no row covers %(gap)s.",
                row=quoted(previous.key),
                gap=gap,
            ),
        )


def _gap(after: float, before: float, totals: list[int]) -> str:
    """What is missing strictly between two bounds. Totals that a d66 skips are not missing."""
    missing = totals[bisect_right(totals, after) : bisect_left(totals, before)]
    reached_only_by_a_dm = after >= totals[-1] or before <= totals[0]
    if not missing and reached_only_by_a_dm and 1 < before - after < inf:
        missing = [int(after) + 1, int(before) - 1]
    return Span(missing[0], missing[-1]).shown if missing else ""
