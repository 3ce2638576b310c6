"""Bring the first column of a grid to plain ranges, one to a row."""

import re
from collections.abc import Iterable
from dataclasses import replace

from starfarer_core.tables.grid import Entry, Grid, is_dice
from starfarer_core.tables.spans import is_span, starts_at_one

_THOUSANDS = re.compile(r"(?<=[0-9])[, \u202f\xa0](?=[0-9]{3}(?![0-9]))")
_NOTED = re.compile(r"(.{1,20}?) ?(?:(\([^()]*[^\W\d][^()]*\))|(?::| [-–—]) ([^\W\d].*))")
_NATURAL = re.compile(r"(?i)^(natural|nat\.?) ([0-9]+)$")
_ONE_DIE = re.compile(r"(?i)(?:roll )?1?d([0-9]{1,2}|100)")
_PARITY = {"odd": 1, "odds": 1, "even": 2, "evens": 2}
_CUT_SHORT = 20
_MOST_IN_PIECES = 100


def plain_keys(keys: list[str]) -> list[str]:
    # In 100,101 the comma stands between two totals.
    if any(_THOUSANDS.search(key) and not is_span(key) for key in keys):
        keys = [_THOUSANDS.sub("", key) for key in keys]
    top = re.fullmatch(r"(.*[^0-9.,])?(0|000)", keys[-1])
    if top and len(keys) > 1 and starts_at_one(keys[0]):
        # A spreadsheet saves 00 as 0.
        zeros = "00" if top[2] == "0" and re.search(r"(?<![0-9])9[0-9]$", keys[-2]) else top[2]
        keys = [*keys[:-1], f"{top[1] or ''}1{zeros}"]
    return keys


def _with_note_moved(entry: Entry) -> Entry:
    """In "20 (critical)", "1-3: Fair" and "natural 20" the note belongs to the result."""
    noted = _NOTED.fullmatch(_NATURAL.sub(r"\2 (\1)", entry.cells[0]))
    if not noted or not is_span(noted[1]) or not entry.cells[1:]:
        return entry
    note = noted[2] or noted[3] + ":" * bool(entry.cells[1])
    return replace(entry, cells=(noted[1], f"{note} {entry.cells[1]}".strip(), *entry.cells[2:]))


def _goes_on(above: Entry, entry: Entry) -> bool:
    """A converter makes a row of each printed line."""
    if entry.cells[0] or not "".join(entry.cells)[:1].islower():
        return False
    return any(len(cell) > _CUT_SHORT and cell[-1] not in ".!?" for cell in above.cells)


def _unwrapped(entries: Iterable[Entry]) -> list[Entry]:
    rows: list[Entry] = []
    for entry in entries:
        if rows and _goes_on(rows[-1], entry):
            pairs = zip(rows[-1].cells, entry.cells, strict=True)
            rows[-1] = replace(rows[-1], cells=tuple(f"{a[:5_000]} {b}".strip() for a, b in pairs))
        else:
            rows.append(entry)
    return rows


def _unreached(rows: list[Entry], sides: str) -> list[Entry]:
    """Those with a dash for a range, and those without one under the die's last face."""
    dashed = [each for each in rows if each.cells[0] in ("-", "–", "—")]
    end = max((n for n, each in enumerate(rows, 1) if re.search(r"\d", each.cells[0])), default=0)
    is_whole = sides and end and re.split("[^0-9]", rows[end - 1].cells[0])[-1] == sides
    return [*dashed, *rows[end:] * bool(is_whole)] if end else []


def _pieces(key: str, sides: str) -> list[str]:
    """As in `1, 3, 5`, or Odd."""
    if sides and key.lower() in _PARITY:
        return list(map(str, range(_PARITY[key.lower()], int(sides) + 1, 2)))
    pieces = [key] if is_span(key) else re.split(r" ?(?:, ?or |,|;| or |&) ?", key, maxsplit=20)
    return pieces if all(map(is_span, pieces)) else [key]


def with_plain_keys(grid: Grid) -> Grid:
    sides = die[1] if (die := _ONE_DIE.fullmatch(grid.heading)) else ""
    rows = _unwrapped(map(_with_note_moved, grid.rows))
    unreached = {id(each): each.line for each in _unreached(rows, sides)}
    rows = [each for each in rows if id(each) not in unreached]
    keys = [entry.cells[0] for entry in rows]
    if keys[1:] and {key.rstrip(".)") for key in keys} == {"1"} and not is_dice(grid.heading):
        # Markdown numbers such a list by itself.
        keys = [str(number) for number in range(1, len(keys) + 1)]
    keys = plain_keys(keys)
    keyed = (
        entry if piece == entry.cells[0] else replace(entry, cells=(piece, *entry.cells[1:]))
        for entry, key in zip(rows, keys, strict=True)
        for piece in (_pieces(key, sides) if len(rows) <= _MOST_IN_PIECES else [key])
    )
    return replace(grid, rows=tuple(keyed), left_out=(*grid.left_out, *unreached.values()))
