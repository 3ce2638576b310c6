"""Join the parts of a table that a page's end or a subheading has cut in two."""

import re
from dataclasses import replace

from starfarer_core.tables.grid import DICE_IN_TEXT, Grid
from starfarer_core.tables.randomness import highest_total, last_total


def _names(grid: Grid) -> tuple[str, ...]:
    return tuple(filter(None, grid.header.cells if grid.header else ()))


def _counts_on(above: Grid, grid: Grid) -> bool:
    if not all(each.keyed and each.rows and not each.fault for each in (above, grid)):
        return False
    first = re.match("[0-9]{1,9}", grid.rows[0].cells[0])
    is_as_wide = len(grid.rows[0].cells) == len(above.rows[0].cells)
    return bool(first and is_as_wide and int(first[0]) == last_total(above) + 1)


def continued(
    above: Grid, grid: Grid, section: str, told: list[str], *, is_next: bool
) -> Grid | None:
    """Both as one, if `above` has not used up its die, or they share their title and header.

    `section` is the heading over both, `told` the dice that it says to roll, and `is_next` says
    that nothing stands between them.
    """
    if not _counts_on(above, grid):
        return None
    named = DICE_IN_TEXT.findall(" ".join((above.heading, *above.titles, section, *told)))[:1]
    dice = [each for each in named if highest_total(each) >= last_total(grid)]
    has_room = dice or (is_next and above.header and (_names(grid) or not named))
    is_one_title = grid.title.startswith(above.title) and not named
    if not (has_room or (is_one_title and _names(grid))) or _names(grid) not in ((), _names(above)):
        return None
    # Parts under subheadings of their own take the name of their section.
    is_apart = section and not grid.title.startswith(above.title) and not above.titles[1:]
    return replace(
        above,
        titles=(section,) if is_apart else above.titles,
        rows=above.rows + grid.rows,
        is_random=above.is_random or bool(dice),
    )
