"""Find ranges or percentages that a plain list has among its words."""

import re
from dataclasses import replace

from starfarer_core.tables.counting import shares_out
from starfarer_core.tables.grid import Entry
from starfarer_core.tables.spans import is_span

_RANGE = r"(?P<odds>[0-9]{1,3}(?: ?(?:[-–]|to|or) ?[0-9]{1,3}|\+| or \w{4,6})?)"
_SHARE = r"(?P<odds>[0-9]{1,2}(?:\.[0-9]{1,3})?) ?%"
_RANGES = [
    re.compile(
        rf"(?i)\**(?:on|roll)(?: an?)?(?: (?:roll|result) of)? \**{_RANGE}[*,: –—-]+(?P<text>.+)"
    ),
    re.compile(rf"(?P<text>[^\W\d].*) \({_RANGE}\)\.?"),
]
_SHARES = [
    re.compile(
        rf"\**{_SHARE}(?: chance(?: of)?[*: –—-]+|\**(?:: | [-–—] | (?=[A-Z0-9])))(?P<text>.+)"
    ),
    re.compile(
        rf"(?P<text>(?:[^\W\d]|[0-9]+d[0-9]).*[^\s:,–—-])"
        rf"(?: \(|: | [-–—] ){_SHARE}(?: chance)?\)?\.?"
    ),
]


def _cut(entries: list[Entry], pattern: re.Pattern[str]) -> list[Entry]:
    """The last rows, as far up as they match. Only titles may stand over them."""
    rows = []
    for entry in reversed(entries):
        if not (found := pattern.fullmatch(entry.cells[0][:2_000])):
            break
        rows.append(replace(entry, cells=(found["odds"], found["text"] + entry.cells[0][2_000:])))
    above = entries[: len(entries) - len(rows)]
    # Beside bullets, or rows that all start alike, a title needs no mark.
    is_plain = rows and (rows[0].bulleted or (pattern is _RANGES[0] and not above[1:]))
    is_whole = rows[1:] and all(
        not each.bulleted and (each.cells[0].endswith(":") or each.set_apart or is_plain)
        for each in above
    )
    return rows[::-1] if is_whole else []


def with_odds_apart(entries: list[Entry]) -> list[Entry] | None:
    """As in "On a 1-2, rain", "Rain (1-2)" or "50% rain". Together they must make a whole."""
    for pattern in _RANGES:
        keys = [row.cells[0] for row in _cut(entries, pattern)]
        # Numbers in brackets may say how many there are.
        is_a_die = (
            len(keys) > 2
            and keys[0][0] in "012"
            and keys[-1].endswith(("12",) if keys[0][0] == "2" else ("6", "8", "12", "0"))
        )
        is_enough = bool(keys) if pattern is _RANGES[0] else is_a_die
        if (
            is_enough
            and all(map(is_span, keys))
            and shares_out(keys)
            and not "".join(keys).isdecimal()
        ):
            return [*entries[: -len(keys)], *_cut(entries, pattern)]
    for pattern in _SHARES:
        rows = _cut(entries, pattern)
        if abs(sum(float(row.cells[0]) for row in rows) - 100) <= 1:
            return [*entries[: -len(rows)], Entry(rows[0].line, ("%", "Result")), *rows]
    return None
