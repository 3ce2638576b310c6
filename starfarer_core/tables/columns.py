"""What a grid's columns hold, and grids made of some of them."""

from dataclasses import replace

from starfarer_core.errors import InputError
from starfarer_core.language import tr
from starfarer_core.tables.grid import Entry, Grid
from starfarer_core.tables.own import MAX_COLUMNS
from starfarer_core.tables.spans import follow_on, is_lowest, is_span, span_of, starts_at_one


def is_blank(cell: str) -> bool:
    return not cell.strip("-–— .") and ".." not in cell


def counts_through(keys: list[str], last: str) -> bool:
    """Whether these are a table's first ranges, which rise from its lowest total or fall to it."""
    if not (keys[1:] and all(map(is_span, keys)) and all(follow_on(keys))):
        return False
    return any(is_span(key) and is_lowest(span_of(key)) for key in (keys[0], last))


def is_a_roll(cells: tuple[str, ...]) -> bool:
    """Whether these ranges share out all the faces of a die."""
    keys = [cell for cell in cells if not is_blank(cell)]
    is_ranges = all(map(is_span, keys)) and not all(map(str.isdecimal, keys))
    is_ranges &= len(keys) > 1 or "".join(keys).endswith("00")
    return is_ranges and starts_at_one(keys[0]) and all(follow_on(keys))


def columns_of(grid: Grid, places: list[int]) -> Grid:
    def cut(entry: Entry) -> Entry:
        cells = entry.cells
        return replace(entry, cells=tuple(cells[i] if i < len(cells) else "" for i in places))

    header, over = (each and cut(each) for each in (grid.header, grid.over))
    return replace(grid, header=header, over=over, rows=tuple(map(cut, grid.rows)))


def without_empty_columns(grid: Grid) -> Grid:
    entries = [*filter(None, [grid.header]), *grid.rows]
    used = sorted({place for entry in entries for place, cell in enumerate(entry.cells) if cell})
    if len(used) > 2 * MAX_COLUMNS:
        widest = max(entries, key=lambda entry: len(entry.cells))
        raise InputError(
            tr(
                "Line %(line)s goes past the limit of %(limit)s columns.",
                line=widest.line,
                limit=MAX_COLUMNS,
            )
        )
    is_whole = all(len(entry.cells) == len(used) for entry in entries)
    return grid if is_whole or not used else columns_of(grid, used)


def block_of(grid: Grid, places: list[int]) -> Grid:
    cut = columns_of(grid, places)
    return replace(cut, rows=tuple(e for e in cut.rows if not all(map(is_blank, e.cells))))


def named(grid: Grid, *parts: str) -> Grid:
    return replace(grid, titles=(": ".join(filter(None, parts)), *grid.titles))


def subtitled(grid: Grid, name: str) -> Grid:
    return named(grid, grid.title, name)
