"""Find rows that a page spreads over its headings."""

from collections.abc import Iterator
from itertools import takewhile

from starfarer_core.tables.blocks import Block
from starfarer_core.tables.grid import Entry
from starfarer_core.tables.layouts import follows, split_row
from starfarer_core.tables.markup import clean
from starfarer_core.tables.own import MAX_CELL
from starfarer_core.tables.spans import Span, is_span, span_of


def _row(block: Block) -> tuple[Span, str, str] | None:
    if block.kind not in ("heading", "caption"):
        return None
    words = clean(block.lines[0])
    return (span_of(words), words, "") if is_span(words) else split_row(words)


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
        if row := _row(block):
            first, last = open_at.get(block.level, (place, None))
            first = first if follows(last, row[0]) else place
            found.setdefault(first, []).append(_entry(blocks, place, *row[1:]))
            open_at[block.level] = first, row[0]
    return {place: rows for place, rows in found.items() if len(rows) > 2}


def with_outlines(blocks: list[Block]) -> Iterator[Block]:
    outlines = _outlines(blocks)
    for place, block in enumerate(blocks):
        if place in outlines:
            yield Block("outline", block.start, rows=tuple(outlines[place]))
        yield block
