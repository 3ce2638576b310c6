"""Bring a grid into one shape: one column of ranges, first, and one row under another."""

import re
from bisect import bisect
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from starfarer_core.errors import InputError
from starfarer_core.language import tr
from starfarer_core.tables.grid import DICE_IN_TEXT, Entry, Grid, is_dice, says_to_roll
from starfarer_core.tables.keys import plain_keys, with_plain_keys
from starfarer_core.tables.layouts import as_a_row
from starfarer_core.tables.own import MAX_COLUMNS
from starfarer_core.tables.spans import Span, is_span, parse_span, starts_at_one
from starfarer_core.tables.two_dice import from_two_dice, or_above
from starfarer_core.tables.weights import adds_up, weighted


def in_shape(grid: Grid) -> list[Grid]:
    """More than one, if tables stand side by side or share their results."""
    if grid.fault:
        return [grid]
    grid = _without_empty_columns(grid)
    if parts := _by_group(grid) or _by_later_column(grid) or _by_list(grid) or _by_dice(grid):
        return [shaped for each in parts for shaped in _under_its_name(each, _or_fault(each))]
    return _shaped(grid)


def _under_its_name(part: Grid, tables: list[Grid]) -> list[Grid]:
    """Each group may have its own Coins and Goods."""
    return [t if t.title.startswith(part.title) else named(t, part.title, t.title) for t in tables]


def _or_fault(grid: Grid) -> list[Grid]:
    try:
        return _shaped(grid)
    except InputError as error:
        return [replace(grid, fault=error)]


def _shaped(grid: Grid) -> list[Grid]:
    grid = weighted(grid)
    if not grid.keyed or not grid.rows:
        return [grid]
    grid = from_two_dice(grid)
    parts = _by_range_column(grid) or _with_indented_tables(grid) or _unstacked(grid)
    return list(map(with_plain_keys, parts))


def is_blank(cell: str) -> bool:
    return not cell.strip("-–— ")


def follow_on(keys: list[str]) -> list[bool]:
    """Whether each range starts where the one below it ends. A d66 skips from 16 to 21."""
    spans = [
        parse_span(key, double_zero=100 * bool(i or key[:2] != "00")) for i, key in enumerate(keys)
    ]
    spans.sort(key=lambda span: span.low or 0)
    return [_step(below, above) for below, above in pairwise(spans)]


def _step(below: Span, above: Span) -> bool:
    end, start = below.high or 0, above.low or 0
    return start == end + 1 or (end % 10 == 6 and start == end + 5)


def is_a_roll(cells: tuple[str, ...]) -> bool:
    """Whether these ranges share out all the faces of a die."""
    keys = [cell for cell in cells if not is_blank(cell)]
    is_ranges = all(map(is_span, keys)) and not all(map(str.isdecimal, keys))
    is_ranges &= len(keys) > 1 or "".join(keys).endswith("00")
    return is_ranges and starts_at_one(keys[0]) and all(follow_on(keys))


def upright(entries: list[Entry]) -> list[Entry]:
    """A short table is often printed on its side, with its ranges or its results along the top."""
    titles = next((place for place, entry in enumerate(entries) if any(entry.cells[1:])), 0)
    top, *below = entries[titles:]
    if not 0 < len(below) <= MAX_COLUMNS or any(is_span(entry.cells[0]) for entry in below):
        return entries
    keys = list(top.cells[not is_span(top.cells[0]) :])
    has_ranges_on_top = (
        len(keys) > 1
        and (len(keys) == len(top.cells) or says_to_roll(top.cells[0]))
        and all(map(is_span, keys))
        and all(follow_on(keys))
    )
    # A row that names its own dice need not start at 1.
    rolls = [is_a_roll(e.cells[1:]) for e in below if not DICE_IN_TEXT.search(e.cells[0])]
    if not (has_ranges_on_top or (rolls and all(rolls))):
        return entries
    if has_ranges_on_top and len(keys) == len(top.cells) and len(below) == 6:
        # A second die picks the row.
        rows = [replace(e, cells=(str(n or ""), *e.cells)) for n, e in enumerate((top, *below))]
    else:
        columns = zip(*(entry.cells for entry in (top, *below)), strict=True)
        rows = [Entry(top.line, cells) for cells in columns]
    blanks = ("",) * (len(rows[0].cells) - 1)
    return [*(replace(e, cells=(e.cells[0], *blanks)) for e in entries[:titles]), *rows]


def columns_of(grid: Grid, places: list[int]) -> Grid:
    def cut(entry: Entry) -> Entry:
        cells = entry.cells
        return replace(entry, cells=tuple(cells[i] if i < len(cells) else "" for i in places))

    header, over = (each and cut(each) for each in (grid.header, grid.over))
    return replace(grid, header=header, over=over, rows=tuple(map(cut, grid.rows)))


def _without_empty_columns(grid: Grid) -> Grid:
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


def _block(grid: Grid, places: list[int]) -> Grid:
    cut = columns_of(grid, places)
    return replace(cut, rows=tuple(e for e in cut.rows if not all(map(is_blank, e.cells))))


def _by_range_column(grid: Grid) -> list[Grid]:
    """Minor, Medium and Major may each have a column of ranges, beside one column of results."""
    names = grid.header.cells if grid.header else ()

    def is_whole(place: int) -> bool:
        keys = [entry.cells[place] for entry in grid.rows if not is_blank(entry.cells[place])]
        if not keys or not all(map(is_span, keys)) or not starts_at_one(keys[0]):
            return False
        is_percentile = keys[-1].endswith("00")
        # One slip is then named as a gap or an overlap.
        slips = follow_on(keys).count(False)
        return (is_percentile or says_to_roll(names[place])) and slips <= (len(keys) > 3)

    count = next((place for place in range(len(names)) if not is_whole(place)), 0)
    # Two columns that are both headed with the same dice are two throws.
    if count < 2 or len(set(names[:count])) < count:
        return []
    tables = [columns_of(grid, [place, *range(count, len(names))]) for place in range(count)]
    return [
        replace(
            each,
            # A title loses the dice at its end.
            titles=(
                f"{grid.title}: {tr('%(dice)s table', dice=name) if is_dice(name) else name}",
                *grid.titles,
            ),
            rows=tuple(entry for entry in each.rows if not is_blank(entry.cells[0])),
        )
        for name, each in zip(names, tables, strict=False)
    ]


def named(grid: Grid, *parts: str) -> Grid:
    return replace(grid, titles=(": ".join(filter(None, parts)), *grid.titles))


def _named(grid: Grid, name: str) -> Grid:
    return named(grid, grid.title, name)


def _by_group(grid: Grid) -> list[Grid]:
    """A sheet may hold many tables, with a column that says which one a row belongs to."""
    place, width = int(grid.keyed), len(grid.header.cells) if grid.header else 0
    if width < 2 + place or not grid.rows or is_span(grid.rows[0].cells[place]):
        return []
    names = accumulate((entry.cells[place] for entry in grid.rows), or_above)
    runs = groupby(zip(names, grid.rows, strict=True), key=lambda pair: pair[0])
    groups = [(name, tuple(entry for _, entry in run)) for name, run in runs]
    if not 1 < len(dict(groups)) == len(groups) <= len(grid.rows) // 2:
        return []
    others = [each for each in range(width) if each != place]
    parts = [_named(columns_of(replace(grid, rows=rows), others), name) for name, rows in groups]
    starts = {re.split("[^0-9]", rows[0].cells[0].lstrip("0"))[0] for _, rows in groups}
    start_again = grid.keyed and len(starts) == 1
    # A sheet leaves an empty line between its groups, and none inside them.
    gaps = [below.line > above.line + 1 for above, below in pairwise(grid.rows)]
    is_spaced = (
        not grid.keyed and gaps == [n == 0 for _, rows in groups for n in range(len(rows))][1:]
    )
    return parts if start_again or is_spaced or 2 * sum(map(adds_up, parts)) >= len(parts) else []


def _by_later_column(grid: Grid) -> list[Grid]:
    """The results may come first, and then a column of ranges for each terrain."""
    width = len(grid.rows[0].cells) if grid.rows and not grid.keyed else 0
    keyed = {place: rows for place in range(1, width) if (rows := _rolled_in(grid, place))}
    results = [place for place in range(width) if place not in keyed]
    parts = []
    for place, rows in keyed.items():
        is_random = grid.is_random or rows[-1].cells[place].endswith("00")
        whole = replace(grid, rows=rows, keyed=True, is_random=is_random)
        part = columns_of(whole, [place, *results])
        parts.append(_named(part, part.heading or tr("Column %(number)s", number=place + 1)))
    ranged = sum(not all(e.cells[0].isdecimal() for e in each.rows) for each in parts)
    return parts if parts[1:] and ranged > bool(results[1:]) else []


def _rolled_in(grid: Grid, place: int) -> tuple[Entry, ...]:
    """The rows that have a range in this column, if those ranges share out a die."""
    rows = tuple(entry for entry in grid.rows if not is_blank(entry.cells[place]))
    keys = plain_keys([entry.cells[place] for entry in rows]) if rows else [""]
    has_dice = grid.header and DICE_IN_TEXT.search(grid.header.cells[place])
    if not all(map(is_span, keys)) or not (has_dice or starts_at_one(keys[0])):
        return ()
    return rows if follow_on(keys).count(False) <= len(keys) // 10 else ()


def _by_list(grid: Grid) -> list[Grid]:
    """If the first column ends before another does, each is a list, and a row means nothing."""
    if grid.keyed or not grid.header or not grid.rows or grid.rows[-1].cells[0]:
        return []
    parts = [_named(_block(grid, [place]), name) for place, name in enumerate(grid.header.cells)]
    has_no_holes = all(p.rows and p.rows[-1].line == grid.rows[len(p.rows) - 1].line for p in parts)
    return parts if has_no_holes else []


def _by_dice(grid: Grid) -> list[Grid]:
    """Columns of several lengths may share their numbers, each headed with its own dice."""
    names = grid.header.cells[1:] if grid.header and grid.keyed else ()
    parts = []
    for place, name in enumerate(names, 1):
        if not (dice := DICE_IN_TEXT.search(name)):
            return []
        part = columns_of(grid, [0, place])
        last = max((n for n, e in enumerate(part.rows, 1) if not is_blank(e.cells[1])), default=0)
        header = Entry(0, (dice[0], replace(grid, titles=(name,)).title))
        title = header.cells[1] or tr("%(dice)s table", dice=dice[0])
        parts.append(_named(replace(part, header=header, rows=part.rows[:last]), title))
    differ = len({len(each.rows) for each in parts}) > 1 < len({each.heading for each in parts})
    return parts if differ else []


def _over(block: Grid) -> str:
    return " ".join(filter(None, block.over.cells)) if block.over else ""


def _nested(outer: Grid, inner: Grid, least: int = 2) -> list[Grid]:
    """A second column of dice may start again beside each row of the first, which then calls it."""
    starts = [entry.line for entry in outer.rows]
    parts = {
        line: tuple(rows)
        for line, rows in groupby(inner.rows, lambda e: starts[bisect(starts, e.line) - 1])
    }
    is_again = all(starts_at_one(rows[0].cells[0]) for rows in parts.values())
    if not (is_again and least <= len(parts) < len(inner.rows)):
        return []

    def calling(entry: Entry) -> Entry:
        *cells, last = entry.cells
        called = f"{last.rstrip(':')}: [[#^{entry.line}]]" if entry.line in parts else last
        return replace(entry, cells=(*cells, called))

    called = (
        replace(_named(inner, entry.cells[1]), rows=parts[entry.line], anchors=(f"^{entry.line}",))
        for entry in outer.rows
        if entry.line in parts
    )
    return [replace(outer, rows=tuple(map(calling, outer.rows))), *called]


def _with_indented_tables(grid: Grid) -> list[Grid]:
    """Under a row may stand those of a second roll, each a column further in."""
    outer = tuple(entry for entry in grid.rows if entry.cells[0])
    if len(outer) == len(grid.rows) or not (grid.rows[0].cells[0] and grid.rows[0].cells[1:]):
        return []
    inner = []
    for entry in (each for each in grid.rows if not each.cells[0]):
        if not (row := as_a_row(entry.cells[1])):
            return []
        inner.append(replace(entry, cells=(*row, *entry.cells[2:])))
    if any(is_span(entry.cells[1]) for entry in outer):
        return []
    called = _without_empty_columns(replace(grid, rows=tuple(inner), header=None, hints=()))
    return _nested(_without_empty_columns(replace(grid, rows=outer)), called, least=1)


def _unstacked(grid: Grid) -> list[Grid]:
    """Blocks of columns, each under its own ranges, go on from each other or are tables apart."""
    width = max(
        (i + 1 for entry in grid.rows for i, cell in enumerate(entry.cells) if cell), default=0
    )
    names = grid.header.cells[:width] if grid.header else ()
    headed = [i for i, name in enumerate(names) if says_to_roll(name) or name == names[0] != ""]
    even = [list(range(0, width, size)) for size in range(2, width // 2 + 1) if not width % size]
    for starts in filter(lambda each: each[1:] and not each[0], (headed, *even)):
        if not all(is_span(grid.rows[0].cells[start]) for start in starts):
            continue
        bounds = list(pairwise([*starts, width]))
        blocks = [_block(grid, list(range(*each))) for each in bounds]
        rows = [entry for each in blocks for entry in each.rows]
        sizes = {end - start for start, end in bounds}
        keys = plain_keys([entry.cells[0] for entry in rows])
        if 1 in sizes or not all(map(is_span, keys)):
            continue
        is_one_heading = len({names[i].casefold() for i in starts if names and names[i]}) < 2
        # A slip in a long table is then named as a gap, and does not turn its ranges into results.
        if is_one_heading and len(sizes) == 1 and follow_on(keys).count(False) <= len(keys) // 10:
            return [replace(blocks[0], rows=tuple(rows))]
        if starts == headed and len(blocks) == 2 and (nested := _nested(*blocks)):
            return nested
        if starts == headed:
            return [
                named(each, _over(each) or names[start + 1])
                for start, each in zip(starts, blocks, strict=True)
            ]
    return [grid]
