"""Join the parts of a table that a page's end or a subheading has cut in two."""

import re
from dataclasses import replace

from starfarer_core.tables.grid import DICE_IN_TEXT, Grid
from starfarer_core.tables.randomness import highest_total, last_total


def _names(grid: Grid) -> tuple[str, ...]:
    return tuple(filter(None, grid.header.cells if grid.header else ()))


def goes_on(above: Grid, grid: Grid, around: str) -> bool:
    """Its numbers count on, under the same header or on a die that `above` has not used up."""
    if not all(each.keyed and each.rows and not each.fault for each in (above, grid)):
        return False
    first = re.match("[0-9]{1,9}", grid.rows[0].cells[0])
    if not first or int(first[0]) != last_total(above) + 1:
        return False
    if _names(grid):
        return _names(grid) == _names(above)
    dice = DICE_IN_TEXT.findall(" ".join((above.heading, *above.titles, around)))
    has_room = any(highest_total(each) >= last_total(grid) for each in dice)
    return has_room and len(grid.rows[0].cells) == len(above.rows[0].cells)


def continued(above: Grid, grid: Grid, section: str) -> Grid:
    """Parts under subheadings of their own take the name of their section."""
    is_apart = section and not grid.title.startswith(above.title) and section not in grid.titles[:1]
    has_own_name = len(above.titles) > len(grid.titles)
    titles = (section,) if is_apart and not has_own_name else above.titles
    return replace(above, titles=titles, rows=above.rows + grid.rows, is_random=True)
