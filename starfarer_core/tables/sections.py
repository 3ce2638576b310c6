"""Cut plain text into a section for each table."""

import re

from starfarer_core.tables.counting import counts_on, is_a_first_row, starts_with_a_range
from starfarer_core.tables.grid import is_dice, only_says_to_roll

_NUMBER = re.compile("([0-9]{1,9})")
_SENTENCE = re.compile(r".{50,}[.:!?]")


def declared_separator(lines: list[str]) -> str:
    """From Excel's `sep=;` line, or from a header such as `d6,Result`."""
    for place, line in enumerate(lines[:10]):
        found = re.match(r'(?i)"?sep=(.)|"?([^"\t;,]{1,60})"?([\t;,])(?! )', line)
        if found and (found[1] or is_dice(found[2])):
            return found[1] or found[3]
        cells = line[:1_000].split(found[3]) if found else ()
        is_on_top = cells and not any(map(starts_with_a_range, lines[: place + 1]))
        if found and is_on_top and any(only_says_to_roll(cell.strip('"')) for cell in cells):
            return found[3]
    return ""


def sections(text: str) -> list[tuple[int, list[str]]]:
    """Each title starts a table of its own. Gives each one's first line number."""
    lines = text.split("\n")
    is_grid = declared_separator(lines)
    found: list[tuple[int, list[str]]] = [(1, [])]
    rows = 0
    for number, line in enumerate(lines, 1):
        following = "".join(lines[number : number + 1])
        if is_grid:
            # In a spreadsheet, a cell may start like a heading. A table's dice follow a real one.
            is_title = bool(re.match(r"#{1,6} +[^\s,;|]", line) and declared_separator([following]))
        else:
            is_apart = number > 1 and not lines[number - 2].strip() and bool(following.strip())
            is_title = _is_a_lists_title(line.strip(), lines[number : number + 12], is_apart)
        if is_title:
            if rows > 1:
                found.append((number, []))
            rows = 0
        else:
            rows += bool(line.strip())
        found[-1][1].append(line)
    return found


def _is_headed_with_dice(line: str, below: list[str]) -> bool:
    """In a plain list, `d6 wolves` may stand over `1 bear`, but then no 2 comes next."""
    dice = re.match(r"(?i:1?d(?:[0-9]+|%))\b|([1-4])(?:[dD][0-9]+|D)\b(?! [a-z])", line)
    if not (dice and below and re.match(rf"0*[1{dice[1] or 1}]\b", below[0])):
        return False
    if not starts_with_a_range(below[0]):
        return False
    keys = (re.match("(?:[0-9]+[-–])?([0-9]{1,9})", below[0]), *map(_NUMBER.match, below[1:]))
    ends = [int(key[1]) for key in keys if key]
    return ends[1:2] == [ends[0] + 1]


def _is_a_lists_title(line: str, below: list[str], is_apart: bool) -> bool:
    """A PDF's text has no blank lines, but there the dice stand over the first row."""
    if not line or not below:
        return False
    if is_a_first_row(below[0]) or _is_headed_with_dice(line, below):
        is_named = line.isupper() and counts_on(below[:1], "".join(below[1:2]))
        is_placed = is_apart or is_named or _is_headed_with_dice(line, below)
    elif _is_headed_with_dice(below[0], below[1:]):
        # The end of a wrapped row is not written as a title is.
        is_placed = is_apart or (line[0].isupper() and line[-1].isalpha())
    else:
        is_placed = is_apart and line.endswith(":")
    return is_placed and not starts_with_a_range(line)


def has_tables_among_prose(text: str) -> bool:
    """Each table must be whole in its paragraph. Otherwise the prose may be part of a row."""
    paragraphs = [each.strip().split("\n") for each in re.split(r"\n\s*\n", text)]
    sentences = [each for each in paragraphs if _SENTENCE.fullmatch(" ".join(each)[-200:])]
    if not paragraphs[1:] or all(any(map(starts_with_a_range, each)) for each in sentences):
        return False
    tables = [rows for each in paragraphs if (rows := list(filter(starts_with_a_range, each)))]
    return bool(tables) and all(rows[1:] and is_a_first_row(rows[0].strip()) for rows in tables)
