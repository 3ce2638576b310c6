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
from starfarer_core.tables.tidying import COLUMN_RULE, DRAWN, blanked, cells_in


def _boxed(first: int, lines: list[str]) -> Iterator[Block]:
    runs = groupby(enumerate(lines, first), lambda each: is_rule(each[1]))
    boxes = (
        [Entry(number, tuple(cells_in(line))) for number, line in run]
        for is_border, run in runs
        if not is_border
    )
    if rows := [row for box in boxes for row in unwrapped_rows(box)]:
        is_a_title = not rows[1:] and not rows[0].cells[1:]
        yield Block("caption", first, [*rows[0].cells]) if is_a_title else _table(first, rows)


def _ruled(first: int, lines: list[str]) -> Iterator[Block]:
    """Nothing, unless the words keep to the columns that the rule draws."""
    rule = max(place for place, line in enumerate(lines[:-1]) if re.fullmatch(COLUMN_RULE, line))
    starts = [found.start() for found in re.finditer(r"\S+", lines[rule])]
    filled = [
        (n, line) for n, line in enumerate(lines, first) if line.strip() and not is_rule(line)
    ]
    body = [line for number, line in filled if number > first + rule]
    astray = sum(any(line[at - 1 : at].strip() for at in starts[1:]) for line in body)
    if 10 * astray > len(body) or not any(line[starts[1] :].strip() for line in body):
        return
    if rule == 2 and not is_rule(lines[0]):
        yield Block("caption", first, [filled.pop(0)[1].strip()])
    cut = [Entry(number, cut_at(line, starts)) for number, line in filled]
    head = cut[: -len(body)]
    header = joined(head) if head else Entry(first, ("",) * len(cut[0].cells))
    yield _table(first, [header, *unwrapped_rows(cut[len(head) :])])


def _table(first: int, rows: list[Entry]) -> Block:
    cleaned = (replace(each, cells=tuple(map(clean, each.cells))) for each in rows)
    return Block("table", first, rows=tuple(cleaned))


def drawn_blocks(text: str) -> tuple[list[Block], str]:
    """With the rest of the text, in which every line keeps its number."""
    blocks: list[Block] = []
    line, at = 1, 0

    def taken(found: re.Match[str]) -> str:
        nonlocal line, at
        line, at = line + text.count("\n", at, found.start()), found.start()
        read = _boxed if found[0].lstrip().startswith("+") else _ruled
        own = list(read(line, found[0].split("\n")))
        blocks.extend(own)
        return blanked(found) if own else found[0]

    return blocks, DRAWN.sub(taken, text)
