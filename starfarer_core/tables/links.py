"""Turn a page's links into calls to its tables."""

import re
from collections.abc import Iterator
from dataclasses import replace

from starfarer_core.tables.columns import columns_of, named
from starfarer_core.tables.grid import Entry, Grid

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\]")
# As many generators write a call.
_IN_BRACES = re.compile(r"\{([^{}]+)\}")
_TO_A_COLUMN = re.compile(r"#(\^[\w-]+/[^\[\]]+)\]\]")


def columns_called(grids: list[Grid]) -> Iterator[Grid]:
    """Obsidian's Dice Roller can call one column of a table, which then is a table too."""
    cells = (cell for grid in grids for entry in grid.rows for cell in entry.cells if "^" in cell)
    called = {found.casefold() for cell in cells for found in _TO_A_COLUMN.findall(cell)}
    for grid in list(grids) if called else ():
        names = grid.header.cells if grid.header and grid.header.cells[grid.keyed + 1 :] else ()
        for place, name in enumerate(names):
            anchors = tuple(called & {f"{each}/{name}".casefold() for each in grid.anchors})
            if anchors and place >= grid.keyed:
                column = named(columns_of(grid, [*[0] * grid.keyed, place]), grid.title, name)
                yield replace(column, anchors=anchors, is_random=False)


def with_calls(grid: Grid, by_anchor: dict[str, str], page: str) -> Grid:
    """A link to a heading or a block on this page is a call to its table, by its final title."""

    def call(link: re.Match[str]) -> str:
        note, mark, anchor = re.sub(r"#?\^", "#^", link[2]).rpartition("#")
        is_here = not (mark and note and page) or anchor[:1] == "^" or note.endswith(page)
        anchor = anchor.strip().casefold()
        whole = anchor.partition("/")[0] if anchor[:1] == "^" else anchor
        title = by_anchor.get(anchor, by_anchor.get(whole)) if is_here else None
        if title and title.casefold() == link[2].casefold() and not link[3]:
            return link[0]
        if title:
            return f"[[{title}]]"
        if link[1] and re.search(r"\.\w{3,4}$", link[2]):
            # A picture that is all of a cell stands for its name.
            return link[2] * (link[0] == link.string)
        return link[3] or re.sub(r"(#\^[\w-]+)/[^\]]+", r"\1", link[0])

    def braced(found: re.Match[str]) -> str:
        title = by_anchor.get(found[1].casefold())
        # A table's own name in braces is a blank to fill in.
        return f"[[{title}]]" if title and title != grid.title else found[0]

    def called(entry: Entry) -> Entry:
        if not re.search(r"[]}]", "".join(entry.cells)):
            return entry
        cells = (_IN_BRACES.sub(braced, _WIKI_LINK.sub(call, cell)) for cell in entry.cells)
        return replace(entry, cells=tuple(cells))

    return replace(grid, rows=tuple(map(called, grid.rows)))
