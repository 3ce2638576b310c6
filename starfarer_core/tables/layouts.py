"""Cut pasted text into cells, whether it came from a spreadsheet, Markdown or a plain list."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from starfarer_core.errors import InputError
from starfarer_core.tables.own import FORMULA_STARTS
from starfarer_core.tables.spans import is_span

_RULE = re.compile(r"[\s|:+=_*–—-]*[-=_]{2,}[\s|:+=_*–—-]*|\|?(\s*:?-:?\s*\|)+(\s*:?-:?\s*)?")
_DECLARATION = re.compile(r'"?sep=(.)|"?[0-9]*d(?:[0-9]+|%)(?:[+-][0-9]+)?"?([\t;,])(?! )', re.I)
# A last line that no text has. It ends up inside a cell if a quote is never closed.
END = "\0"
_BULLET = re.compile(r"[-*+•◦▪–]\s+")
_AFTER_A_KEY = (
    re.compile(r"(.{1,24}?)\s*(?:[:=]|[.)](?![.0-9]))\s*(.*)"),
    re.compile(r"(.{1,24}?)\s+[-–—]\s+(.*)"),
)


@dataclass(frozen=True)
class Entry:
    """One row of cells, and the line of the text that it starts on."""

    line: int
    cells: tuple[str, ...]
    # A heading, or a line that a blank one or a rule sets apart from the next.
    set_apart: bool = False
    bulleted: bool = False


def sections(text: str) -> list[tuple[int, list[str]]]:
    """Each Markdown heading starts a table of its own. Gives each one's first line number."""
    lines = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if _declared_separator(lines):
        return [(1, lines)]
    found: list[tuple[int, list[str]]] = [(1, [])]
    has_rows = 0
    for number, line in enumerate(lines, 1):
        if re.match(r"#{1,6} +[^\s,;|]", line):
            if has_rows > 1:
                found.append((number, []))
            has_rows = 0
        else:
            has_rows += bool(line.strip())
        found[-1][1].append(line)
    return found


def _declared_separator(lines: list[str]) -> str:
    """From Excel's `sep=;` line, or from a header such as `d6,Result`."""
    found = (_DECLARATION.match(line) for line in lines[:10])
    return next((each[1] or each[2] for each in found if each), "")


def grid_of(first: int, lines: list[str]) -> list[Entry] | None:
    """The cells, if the text has columns."""
    filled = [line for line in lines if line.strip()]
    if mark := _declared_separator(filled):
        rows = ["" if line.strip('"').lower().startswith("sep=") else line for line in lines]
        return list(_separated(first, rows, mark))
    if 2 * sum("|" in line for line in filled) > len(filled):
        return list(_markdown(first, lines))
    marks = [mark for mark in "\t;," if any(mark in line for line in filled)]
    readings = {mark: list(_separated(first, lines, mark)) for mark in marks}
    keyed = {mark: sum(map(_starts_with_a_key, entries)) for mark, entries in readings.items()}
    best = max(marks, key=keyed.__getitem__, default="")
    if best and 3 * keyed[best] >= len(readings[best]) and not _is_keyed_list(filled, keyed[best]):
        return readings[best]
    for mark, entries in readings.items():
        widths = {len(entry.cells) for entry in entries[len(entries) // 3 :]}
        if len(widths) == 1 and widths != {1} and (mark == "\t" or not _is_keyed_list(filled, 0)):
            return entries
    return None


def _starts_with_a_key(entry: Entry) -> bool:
    filled = [cell for cell in entry.cells if cell]
    return len(filled) > 1 and is_span(filled[0])


def _is_keyed_list(lines: list[str], keyed_as_cells: int) -> bool:
    """In `1, 2: Rats, hungry`, the commas are not columns."""
    sample = lines[:200]
    share = sum(any(_keyed(line.strip(), style) for style in range(3)) for line in sample) / len(
        sample
    )
    return share > 0.5 and share * len(lines) > keyed_as_cells * 1.2 + 1


def _tidy(cell: str) -> str:
    cell = cell.strip()
    if formula := re.fullmatch(r'="(.*)"', cell):
        return formula[1]
    guarded = cell.lstrip("' ").startswith(FORMULA_STARTS) or is_span(cell[1:])
    return cell[1:] if cell.startswith("'") and guarded else cell


def _separated(first: int, lines: list[str], separator: str) -> Iterator[Entry]:
    reader = csv.reader(
        io.StringIO("\n".join([*lines, END])), delimiter=separator, skipinitialspace=True
    )
    start = first
    try:
        for cells in reader:
            if cells != [END] and any(tidied := tuple(map(_tidy, cells))):
                yield Entry(start, tidied)
            start = first + reader.line_num
    except csv.Error as error:
        raise InputError(
            f"Line {start} has a quote that is never closed, or a huge cell."
        ) from error


def _markdown(first: int, lines: list[str]) -> Iterator[Entry]:
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), first):
        if line.strip() and not _RULE.fullmatch(line.strip()):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
            plain = (re.sub(r"^(\*\*|`|\")(.+)\1$", r"\2", cell.strip()) for cell in cells)
            if any(tidied := tuple(_tidy(cell.replace("\\|", "|")) for cell in plain)):
                yield Entry(number, tidied, set_apart=bool(_RULE.fullmatch(following.strip())))


def _keyed(line: str, style: int) -> tuple[str, str] | None:
    """`3. text`, `3 - text` or `3 text`, by style."""
    if style < len(_AFTER_A_KEY):
        found = _AFTER_A_KEY[style].fullmatch(line)
        return (found[1], found[2]) if found and is_span(found[1]) else None
    for gap in reversed(list(re.finditer(r"\s+", line[:24]))):
        if is_span(key := line[: gap.start()]) and not key.endswith((" -", " +", " –", " —")):
            return key, _BULLET.sub("", line[gap.end() :], count=1) if _BULLET.match(
                line, gap.end()
            ) else line[gap.end() :]
    return None


def list_readings(first: int, lines: list[str]) -> Iterator[list[Entry]]:
    """A plain list, read in each way that people set a number off from its text."""
    kept = [
        (n, line.strip())
        for n, line in enumerate(lines, first)
        if not _RULE.fullmatch(line.strip())
    ]
    for style in range(len(_AFTER_A_KEY) + 1):
        entries = []
        for (number, line), (after, following) in zip(kept, [*kept[1:], (0, "-")], strict=True):
            bullet = _BULLET.match(line)
            text = line[bullet.end() :] if bullet else line
            if len(text) > 1 and text[0] == text[-1] == '"':
                text = text[1:-1].replace('""', '"')
            # After a bullet, a bare number is part of the text: "- 3 rats".
            cells = None if bullet and style == len(_AFTER_A_KEY) else _keyed(text, style)
            if text:
                apart = not following or after > number + 1
                entries.append(Entry(number, cells or (_tidy(text),), apart, bool(bullet)))
        yield entries
