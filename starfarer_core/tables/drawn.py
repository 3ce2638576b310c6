"""Find the tables that Pandoc and reStructuredText draw with rules."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from starfarer_core.tables.aligned import cut_at, joined, unwrapped_rows
from starfarer_core.tables.blocks import Block
from starfarer_core.tables.grid import Entry
from starfarer_core.tables.layouts import is_rule
from starfarer_core.tables.markup import clean
from starfarer_core.tables.spans import is_span
from starfarer_core.tables.tidying import COLUMN_RULE, DRAWN, cells_in


def _boxed(first: int, lines: list[str]) -> list[Entry]:
    runs = groupby(enumerate(lines, first), lambda each: is_rule(each[1]))
    boxes = [
        [Entry(number, tuple(cells_in(line))) for number, line in run]
        for is_border, run in runs
        if not is_border
    ]
    # Some draw a border around each row, and some only around the header.
    is_one_row = len(boxes) > 2 or not any(is_span(e.cells[0]) for box in boxes for e in box[1:])
    return [row for box in boxes for row in ([joined(box)] if is_one_row else unwrapped_rows(box))]


def _ruled(first: int, lines: list[str]) -> list[Entry]:
    rules = [place for place, line in enumerate(lines[:-1]) if re.fullmatch(COLUMN_RULE, line)]
    starts = [found.start() for found in re.finditer(r"\S+", lines[rules[-1]])]
    cut = [
        Entry(number, cut_at(line, starts))
        for number, line in enumerate(lines, first)
        if line.strip() and not is_rule(line)
    ]
    head = [each for each in cut if each.line < first + rules[-1]]
    header = joined(head) if head else Entry(first, ("",) * len(cut[0].cells))
    return [header, *unwrapped_rows(cut[len(head) :])]


def drawn_blocks(text: str) -> Iterator[Block]:
    line, at = 1, 0
    for found in DRAWN.finditer(text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        read = _boxed if found[0].lstrip().startswith("+") else _ruled
        rows = read(line, found[0].split("\n"))
        if cleaned := tuple(replace(each, cells=tuple(map(clean, each.cells))) for each in rows):
            yield Block("table", line, rows=cleaned)
