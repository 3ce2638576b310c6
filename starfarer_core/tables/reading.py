"""Read a table as people write and save them. Whatever is unclear gets a message, not a guess."""

import re
from contextlib import suppress
from dataclasses import replace

from starfarer_core.dice.notation import parse
from starfarer_core.errors import DataError, InputError
from starfarer_core.tables.layouts import END, Entry, grid_of, list_readings, sections
from starfarer_core.tables.own import (
    MAX_CELL,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE,
    STYLE,
    OwnTable,
    ready_to_roll,
)
from starfarer_core.tables.spans import is_span, parse_span
from starfarer_core.wording import quoted

MAX_TEXT = 4_000_000
MAX_TABLES = 200
_SHOWN_FAULTS = 5
_USUAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)
_DICE = re.compile(r"(?<!\w)[0-9]*d(?:[0-9]+|%)(?:\s*[+-]\s*[0-9]+)?(?!\w)", re.IGNORECASE)
_KEY_HEADING = re.compile(
    r"roll|range|dice|die|#|no\.?|nr\.?|number|total|from|min|low", re.IGNORECASE
)
_RESULT_HEADING = re.compile(r"results?|entry|entries|outcomes?|items?|names?|text", re.IGNORECASE)
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_MANGLED = re.compile(
    rf"[0-9]{{1,4}}[-/. ]+{_MONTH}.*|{_MONTH}[-/. ]+[0-9]{{1,4}}.*"
    r"|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}.*|[0-9]+:[0-9]{2}(:[0-9]{2})?.{0,3}",
    re.IGNORECASE,
)
_FORMULA_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!|#+)|Err:[0-9]{3}")


def read_tables(text: str, title: str = "", dice: str = "") -> list[OwnTable]:
    """`title` is for a table that names none. `dice` overrides what the table says or implies."""
    if len(text) > MAX_TEXT:
        raise InputError(f"This is longer than the limit of {MAX_TEXT:,} characters.")
    if END in text:
        raise InputError("This holds a NUL character, so it is not a text file. Save it as CSV.")
    # Text that is copied from a chat often comes inside a code fence.
    text = re.sub(r"(?m)^```\w*(?=\s*$)", "", text)
    if not text.strip("\ufeff \t\r\n,;"):
        raise InputError("There is no table here. Give rows of text, such as: 1-2, Rats")
    parts = sections(text)
    if len(parts) > MAX_TABLES:
        raise InputError(f"This has more than the limit of {MAX_TABLES} tables.")
    if sum(bool(line.strip(" \t,;")) for _, lines in parts for line in lines) > 5 * MAX_ROWS:
        raise InputError(f"This has more than the limit of {MAX_ROWS:,} rows.")
    return [
        _read(first, lines, title.strip() or "My table", dice.strip()) for first, lines in parts
    ]


def _read(first: int, lines: list[str], title: str, dice: str) -> OwnTable:
    if grid := grid_of(first, lines):
        return _table(_without_empty_columns(grid), title, dice)
    readings = list(list_readings(first, lines))
    keyed = [sum(len(entry.cells) > 1 for entry in entries) for entries in readings]
    if 2 * max(keyed) < len(readings[0]) - 1 or not max(keyed):
        whole = {number: line.strip() for number, line in enumerate(lines, first)}
        plain = [
            e if len(e.cells) == 1 else replace(e, cells=(whole[e.line],)) for e in readings[0]
        ]
        return _table(plain, title, dice)
    best = [entries for entries, count in zip(readings, keyed, strict=True) if count == max(keyed)]
    for entries in best[:-1]:
        with suppress(InputError):
            return _table(entries, title, dice)
    try:
        return _table(best[-1], title, dice)
    except InputError as error:
        raise InputError(
            f"{error} If the numbers belong to the results, start each line with “- ”."
        ) from error


def _without_empty_columns(entries: list[Entry]) -> list[Entry]:
    used = sorted({place for entry in entries for place, cell in enumerate(entry.cells) if cell})
    if len(used) > MAX_COLUMNS + 1:
        widest = max(entries, key=lambda entry: len(entry.cells))
        raise InputError(f"Line {widest.line} goes past the limit of {MAX_COLUMNS} columns.")
    return [
        replace(e, cells=tuple(e.cells[i] if i < len(e.cells) else "" for i in used))
        for e in entries
    ]


def _is_dice(text: str) -> bool:
    return bool(_DICE.fullmatch(text) or re.fullmatch(r"[0-9]D", text))


def _heads_the_ranges(text: str) -> bool:
    return _is_dice(text) or bool(_KEY_HEADING.fullmatch(text))


def _with_keys_first(entries: list[Entry]) -> list[Entry]:
    """The ranges may be in a later column that is headed as such, or split over From and To."""
    for entry in entries[:10]:
        names = [cell.lower() for cell in entry.cells]
        if names[:2] in (["from", "to"], ["min", "max"], ["low", "high"]):
            return [replace(e, cells=(_joined(*e.cells[:2]), *e.cells[2:])) for e in entries]
        if len(list(filter(None, names))) > 1 and not is_span(names[0]):
            at = next((i for i, n in enumerate(names) if _heads_the_ranges(n)), 0)
            if at and all(is_span(e.cells[at]) for e in entries[entries.index(entry) + 1 :][:3]):
                after = entries.index(entry)
                moved = [
                    replace(e, cells=(e.cells[at], *e.cells[:at], *e.cells[at + 1 :]))
                    for e in entries
                ]
                return entries[:after] + moved[after:]
    return entries


def _joined(low: str, high: str) -> str:
    if is_span(low) and is_span(high):
        return f"{low} to {high}"
    return low if is_span(low) or not is_span(high) else f"{high} or less"


def _refuse_mangled(entries: list[Entry]) -> None:
    for entry in entries:
        key, has_result = entry.cells[0], any(entry.cells[1:])
        broken = next((cell for cell in entry.cells if _FORMULA_ERROR.fullmatch(cell)), None)
        if any(END in cell for cell in entry.cells):
            raise InputError(f"Line {entry.line} has a quote that is never closed.")
        if broken:
            raise InputError(
                f"Line {entry.line}: {quoted(broken)} is a spreadsheet's error. Type it again."
            )
        if (
            has_result
            and (_MANGLED.fullmatch(key) or re.fullmatch(r"[34][0-9]{4}", key))
            and not _is_a_title(entry, entries)
        ):
            raise InputError(
                f"Line {entry.line}: {quoted(key)} looks like a range that a spreadsheet "
                "has turned "
                "into a date. Format the column as text, and type it again, or write it as 1 to 2."
            )


def _is_a_title(entry: Entry, entries: list[Entry]) -> bool:
    """Anything above a header that names the dice."""
    return any(e.line > entry.line and _is_dice(e.cells[0]) for e in entries[:10])


def _head_and_body(entries: list[Entry]) -> tuple[list[Entry], list[Entry], bool]:
    """The titles and header, the rows, and whether the rows have ranges of their own."""
    keyed = [i for i, e in enumerate(entries) if any(e.cells[1:]) and is_span(e.cells[0])]
    for place, entry in enumerate(entries[: min([10, *keyed])]):
        # Under a header like this, every row needs a range, and one without is a mistake.
        if _heads_the_ranges(entry.cells[0]) and any(entry.cells[1:]):
            return entries[: place + 1], entries[place + 1 :], True
    if keyed and 3 * len(keyed) >= len(entries) - keyed[0]:
        headers = [i for i, e in enumerate(entries[:10]) if _is_dice(e.cells[0]) and i < keyed[-1]]
        start = next(i for i in keyed if not headers or i > headers[0] or i + 3 < headers[0])
        while start and is_span(entries[start - 1].cells[0]):
            start -= 1
        return entries[:start], entries[start:], True
    start = 0
    for place, entry in enumerate(entries[: min(5, len(entries) - 1)]):
        text, rest = entry.cells[0], entries[place + 1 :]
        names_its_dice = (found := _DICE.search(text)) and found[0].lower().removeprefix(
            "1"
        ) == f"d{len(rest)}"
        stands_alone = not any(entry.cells[1:]) and all(any(e.cells[1:]) for e in rest[:5])
        is_first = place == start and not entry.bulleted and (len(rest) > 1 or not place)
        if (
            text.startswith("#")
            or text.endswith(":")
            or _RESULT_HEADING.fullmatch(text)
            or names_its_dice
            or stands_alone
            or (not entry.bulleted and all(e.bulleted for e in rest))
            or (
                entry.set_apart
                and is_first
                and not any(e.set_apart for e in rest[1:-1] or rest[:-1])
            )
        ):
            start = place + 1
    return entries[:start], entries[start:], False


def _table(entries: list[Entry], title: str, dice: str) -> OwnTable:
    if not entries:
        raise InputError("There are no rows in this table.")
    entries = _with_keys_first(entries)
    _refuse_mangled(entries)
    head, body, keyed = _head_and_body(entries)
    if not any(entry.cells != head[-1].cells for entry in body[:3]) if head else not body:
        raise InputError("There are no rows under this table's header.")
    if len(body) > MAX_ROWS:
        raise InputError(f"This has {len(body):,} rows; the limit is {MAX_ROWS:,}.")
    header = (
        head[-1].cells
        if head and (any(head[-1].cells[1:]) or _RESULT_HEADING.fullmatch(head[-1].cells[0]))
        else ()
    )
    body = [entry for entry in body if entry.cells != header]
    for entry in body:
        if max(map(len, entry.cells)) > MAX_CELL:
            raise InputError(
                f"Line {entry.line} has a cell past the limit of {MAX_CELL:,} characters."
            )
        if keyed and not is_span(entry.cells[0]):
            _explain_key(entry)
        if keyed and not any(entry.cells[1:]):
            raise InputError(f"Line {entry.line}: row {quoted(entry.cells[0])} has no result.")
    if (
        keyed
        and header
        and re.search(r"[0-9]", header[0])
        and not _DICE.search(header[0])
        and not _is_dice(header[0])
    ):
        _explain_key(head[-1])
    rows = tuple(e.cells if keyed else (str(n), *e.cells) for n, e in enumerate(body, 1))
    titles = [
        " ".join(filter(None, e.cells)).strip("#*: ") for e in head[: len(head) - bool(header)]
    ]
    named = (
        [header[0]]
        if header and _is_dice(header[0])
        else _DICE.findall(" ".join([*header[:1], *reversed(titles)]))
    )
    dice = dice or (named[0] if named else _implied_dice(rows, body))
    width = max(map(len, rows)) - 1
    columns = (*header[keyed:], *["Result"] * width)[:width]
    own = OwnTable(
        next(filter(None, titles), title)[:MAX_TITLE], parse(dice, STYLE).text, columns, rows
    )
    try:
        ready_to_roll(own)
    except DataError as error:
        faults = sorted((body[int(each.path[0])].line, each.message) for each in error.problems)
        more = (
            f" There are {len(faults) - _SHOWN_FAULTS:,} more."
            if len(faults) > _SHOWN_FAULTS
            else ""
        )
        told = " ".join(f"Line {line}: {message}" for line, message in faults[:_SHOWN_FAULTS])
        raise InputError(f"{told}{more} (Read as a {own.dice} table.)") from error
    return own


def _explain_key(entry: Entry) -> None:
    try:
        parse_span(entry.cells[0])
    except InputError as error:
        cause = error if entry.cells[0] else "The range is missing."
        raise InputError(f"Line {entry.line}: {cause}") from error


def _implied_dice(rows: tuple[tuple[str, ...], ...], body: list[Entry]) -> str:
    """Only where the first and last rows leave no doubt."""
    zero_is_first = rows[0][0].startswith("00")
    spans = [parse_span(row[0], double_zero=0 if zero_is_first else 100) for row in rows]
    ends = [end for span in spans for end in (span.low, span.high) if end is not None]
    low, high = min(ends), max(ends)
    is_open = any(None in (span.low, span.high) for span in spans)
    if (low, high) == (0, 99):
        return "d00"
    if (low, high) == (11, 66) and all(0 < end % 10 < 7 for end in ends):
        return "d66"
    # A plain d66 would be read as two dice.
    if low == 1 and (high in _USUAL_DICE or not is_open):
        return "d066" if high == 66 else f"d{high}"
    if not is_open and 1 < low <= 4 and high % low == 0 and high // low in _USUAL_DICE[2:]:
        return f"{low}d{high // low}"
    raise InputError(
        f"The rows, from line {body[0].line} to line {body[-1].line}, run from {low} to "
        f"{high}, which does not say what dice to roll. If no row is missing, head the first "
        "column with the dice, such as 2d6."
    )
