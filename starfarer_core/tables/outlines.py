"""Find rows that a page spreads over its headings."""

from collections.abc import Iterator
from itertools import takewhile

from starfarer_core.tables.blocks import Block
from starfarer_core.tables.counting import as_a_row
from starfarer_core.tables.grid import Entry
from starfarer_core.tables.markup import clean
from starfarer_core.tables.own import MAX_CELL
from starfarer_core.tables.spans import Span, follows, span_of


def _entry(blocks: list[Block], place: int, key: str, name: str) -> Entry:
    """With the text under it, unless that is a whole section."""
    below = (blocks[at] for at in range(place + 1, len(blocks)))
    prose = takewhile(lambda each: each.kind in ("prose", "list"), below)
    text = " ".join(clean(line.strip()) for each in prose for line in each.lines if line)
    whole = f"{name.rstrip('.:')}: {text}" if name else text
    return Entry(
        blocks[place].start, (key, whole if not name or (text and len(whole) <= MAX_CELL) else name)
    )


def _outlines(blocks: list[Block]) -> dict[int, list[Entry]]:
    """Headings of one level that count on, by the place of the first."""
    found: dict[int, list[Entry]] = {}
    open_at: dict[int, tuple[int, Span]] = {}
    for place, block in enumerate(blocks):
        if block.kind == "heading":
            open_at = {level: run for level, run in open_at.items() if 0 < level <= block.level}
        if block.kind in ("heading", "caption") and (row := as_a_row(clean(block.lines[0]))):
            span = span_of(row[0])
            first, last = open_at.get(block.level, (place, None))
            first = first if follows(last, span) else place
            found.setdefault(first, []).append(_entry(blocks, place, *row))
            open_at[block.level] = first, span
    return {place: rows for place, rows in found.items() if len(rows) > 2}


def with_outlines(blocks: list[Block]) -> Iterator[Block]:
    outlines = _outlines(blocks)
    for place, block in enumerate(blocks):
        if place in outlines:
            yield Block("outline", block.start, rows=tuple(outlines[place]))
        yield block
