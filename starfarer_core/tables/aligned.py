"""Cut lines into cells where spaces line their columns up."""

import re
from itertools import pairwise

from starfarer_core.tables.grid import Entry, says_to_roll
from starfarer_core.tables.layouts import is_rule
from starfarer_core.tables.own import MAX_COLUMNS
from starfarer_core.tables.spans import is_span

_WIDEST = 400
_SAMPLE = 200
_MARK = re.compile(r"[,;:=|>–—-]+ ")
_KEY = re.compile(r" *(\S+(?: [-–] \S+)?) +\S")


def cut_at(line: str, starts: list[int]) -> tuple[str, ...]:
    """A word that lies over a column's edge goes to the side that has more of it."""

    def between_words(at: int) -> int:
        left, right = line.rfind(" ", 0, at) + 1, f"{line} ".find(" ", at)
        return at if right < 0 else left if at - left <= right - at else right

    ends = [0, *map(between_words, starts[1 : MAX_COLUMNS + 2]), len(line)]
    return tuple(line[start:end].strip() for start, end in pairwise(ends))


def joined(entries: list[Entry]) -> Entry:
    """The lines of one row."""
    columns = zip(*(entry.cells for entry in entries), strict=False)
    return Entry(entries[0].line, tuple(" ".join(filter(None, cells)) for cells in columns))


def unwrapped_rows(entries: list[Entry]) -> list[Entry]:
    """A line with nothing in the first column goes on from the one above, unless it has a range."""
    rows: list[list[Entry]] = []
    for entry in entries:
        is_wrapped = not entry.cells[0] and not is_span("".join(entry.cells[1:2]))
        if rows and is_wrapped and len(entry.cells) == len(rows[-1][0].cells):
            rows[-1].append(entry)
        else:
            rows.append([entry])
    return list(map(joined, rows))


def _starts(rows: list[str]) -> list[int]:
    """After the range, a column starts where two spaces run down through every row."""
    width = max(map(len, rows))
    rows = [re.sub(r"^( *[0-9]+) [-–] (?=[0-9])", r"\1---", row) for row in rows]
    ink = "".join(
        "x" if "".join(row[at : at + 1] for row in rows).strip() else " " for at in range(width)
    )
    starts = [found.start(1) for found in re.finditer(r"(?:^ *x+ +|  )(x)", ink)]
    return [0, *(at for at in starts if _is_a_column(rows, at, is_first=at == starts[0]))]


def _is_a_column(rows: list[str], at: int, *, is_first: bool) -> bool:
    """The end of one long row is none, nor is a second sentence."""
    own = [row for row in rows if row[at:].strip()]
    is_a_sentence = not is_first and all(re.search(r"[a-z]{4}[.!?] *$", row[:at]) for row in own)
    return 2 * len(own) > len(rows) and not is_a_sentence


def _is_plainly_wrapped(above: Entry, entry: Entry) -> bool:
    """Under a hanging indent, the words stand in the second column but belong to the last."""
    is_a_row = is_span(entry.cells[0]) or is_span(entry.cells[1])
    is_hanging = not any(entry.cells[2:]) and len(above.cells[-1]) > len(above.cells[1])
    return is_a_row or not (entry.cells[0] or is_hanging)


def aligned_cells(first: int, lines: list[str]) -> list[Entry] | None:
    """Only with two columns after the ranges. One is a numbered list."""
    if not any("  " in line.strip() for line in lines[:_SAMPLE]) or max(map(len, lines)) > _WIDEST:
        return None
    keyed = [n for n, line in enumerate(lines) if (key := _KEY.match(line)) and is_span(key[1])]
    rows = [lines[place] for place in keyed[:_SAMPLE]]
    if len(rows) < 2 or "\t" in "".join(rows) or len(starts := _starts(rows)) < 3:
        return None
    # Separators that are padded to line up are for `sheets.py` and `layouts.py`.
    if any(all(_MARK.match(row, at) for row in rows) for at in starts[1:]):
        return None
    filled = [(n, line) for n, line in enumerate(lines) if line.strip() and not is_rule(line)]
    head = [(n, line) for n, line in filled if n < keyed[0]]
    name = re.split("  +", head[-1][1].strip()) if head else []
    has_header = name[1:] and (
        len(name) == len(starts) and (says_to_roll(name[0]) or len(name[0]) < 7)
    )
    titles = [Entry(first + n, (line.strip(),)) for n, line in head[: len(head) - bool(has_header)]]
    cut = [Entry(first + n, cut_at(line, starts)) for n, line in filled[len(titles) :]]
    is_clear = all(_is_plainly_wrapped(*pair) for pair in pairwise(cut))
    return [*titles, *unwrapped_rows(cut)] if is_clear else None
