"""Cut plain text into sections, and a typed list into its numbers and their results."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from starfarer_core.tables.grid import Entry, is_dice
from starfarer_core.tables.own import FORMULA_STARTS
from starfarer_core.tables.spans import Span, is_span, span_of, starts_at_one

BULLET = re.compile(r"[-*+•◦▪–]\s+(?:\[[ xX]\] +(?=\S))?")
_LONGEST_KEY = 24
_AFTER_A_KEY = (
    re.compile(rf"(.{{1,{_LONGEST_KEY}}}?) ?(?:=>|->|[:=→]|[.)](?![.0-9]))[*_]*\s*(.*)"),
    re.compile(rf"(.{{1,{_LONGEST_KEY}}}?)\s[-–—]\s+(.*)"),
)
_KEYS_IN_A_LINE = [
    re.compile(rf"(?<![^\s,;])([0-9]{{1,3}}(?:[-–][0-9]{{1,3}})?){mark}")
    for mark in (" ?= ?", ": ", r"\. ", r"\) ")
] + [re.compile(r"\(([0-9]{1,3})\) "), re.compile(r"(?:^|(?<=[,;] ))([0-9]{1,3}) (?=[A-Z])")]
_MOST_RUN_TOGETHER = 50
_CUT_SHORT = 25
_LEADS_ON = re.compile(r" (by|of|with|and|or|to|for|within|takes?)$")
_NUMBER = re.compile("([0-9]{1,9})")
_SENTENCE = re.compile(r".{50,}[.:!?]")


def is_rule(line: str) -> bool:
    """Markdown's line under a header, or a row of dashes."""
    marks = "".join(line.split())
    is_long = bool(re.search(r"[-=_]{2}", marks)) or ("|" in marks and "-" in marks)
    return is_long and not marks.strip("|:+=_*–—-")


def declared_separator(lines: list[str]) -> str:
    """From Excel's `sep=;` line, or from a header such as `d6,Result`."""
    for line in lines[:10]:
        found = re.match(r'(?i)"?sep=(.)|"?([^"\t;,]{1,60})"?([\t;,])(?! )', line)
        if found and (found[1] or is_dice(found[2])):
            return found[1] or found[3]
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


def is_a_first_row(line: str) -> bool:
    return starts_at_one(line) and starts_with_a_range(line)


def _is_headed_with_dice(line: str, below: list[str]) -> bool:
    """In a plain list, `d6 wolves` may stand over `1 bear`, but then no 2 comes next."""
    dice = re.match(r"(?i:([1-4]?)d(?:[0-9]+|%))\b|([1-4])D\b", line)
    if not (dice and below and re.match(rf"0*{dice[1] or dice[2] or 1}\b", below[0])):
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


def key_and_text(line: str) -> tuple[str, str] | None:
    """In the first style that fits."""
    readings = (_keyed(line.strip(), style) for style in range(len(_AFTER_A_KEY) + 1))
    return next(filter(None, readings), None)


def starts_with_a_range(line: str) -> bool:
    return bool(key_and_text(line))


def as_a_row(line: str) -> tuple[str, str] | None:
    """A range on a line of its own is a row too, with no text yet."""
    return (line.strip(), "") if is_span(line.strip()) else key_and_text(line)


def _span_before(line: str) -> Span | None:
    return span_of(row[0]) if (row := as_a_row(line)) else None


def follows(above: Span | None, span: Span | None) -> bool:
    return bool(above and span and above.high is not None and span.low == above.high + 1)


def counts_on(lines: list[str], line: str) -> bool:
    """Whether `line` starts the row after one of the last few that `lines` start."""
    span = _span_before(line)
    return bool(span) and any(follows(_span_before(each), span) for each in lines[-10:])


def shares_out(lines: list[str]) -> bool:
    """Whether each starts with a range, and those count on from a die's lowest total."""
    first = _span_before(lines[0])
    pairs = pairwise(map(_span_before, lines))
    return bool(first and (first.low or 0) <= 3 and all(follows(*pair) for pair in pairs))


def _starts_a_count(first: Span, below: list[Span], rows: int) -> bool:
    """Among the rows may be wrapped lines that start with a number."""
    run = [first]
    for span in below if (first.low or 0) <= 3 else ():
        run += [span] * follows(run[-1], span)
    return len(run) >= rows


def counted_from(lines: list[str]) -> int | None:
    """The line from which three rows count on from a die's lowest total."""
    spans = [(place, span) for place, span in enumerate(map(_span_before, lines)) if span]
    for at, (place, first) in enumerate(spans):
        if _starts_a_count(first, [span for _, span in spans[at + 1 : at + 5]], rows=3):
            return place
    return None


def tidy(cell: str) -> str:
    """Takes off what kept a spreadsheet from changing the cell."""
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    guarded = cell.startswith("'") and (
        cell.lstrip("' ").startswith(FORMULA_STARTS) or is_span(cell[1:])
    )
    return cell[1:] if guarded else cell


def _keyed(line: str, style: int) -> tuple[str, str] | None:
    """`3. text`, `3 - text` or `3 text`, by style."""
    if style < len(_AFTER_A_KEY):
        found = _AFTER_A_KEY[style].fullmatch(line)
        return (found[1], found[2]) if found and is_span(found[1]) else None
    for gap in reversed(list(re.finditer(r"\s+", line[:_LONGEST_KEY]))):
        key, text = line[: gap.start()], line[gap.end() :]
        if is_span(key) and not key.endswith((" -", " +", " –", " —")):
            bullet = BULLET.match(text)
            return key, text[bullet.end() :] if bullet else text
    return None


def indent_of(line: str) -> int:
    return len(line[: -len(line.lstrip())].expandtabs(4))


def list_entries(first: int, lines: list[str]) -> list[Entry]:
    """A plain list, a line to an entry. What is indented under an item belongs to it."""
    entries: list[Entry] = []
    depth, is_nested = 0, False
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], "-"], strict=True), first):
        text, indent = line.strip(), indent_of(line)
        if not text or is_rule(text):
            continue
        bullet = BULLET.match(text)
        text = text[bullet.end() :] if bullet else text
        if len(text) > 1 and text[0] == text[-1] == '"':
            text = text[1:-1].replace('""', '"')
        above = entries[-1] if entries and indent > depth + 1 else None
        starts_a_list = bool(bullet or text.startswith("1. "))
        is_in_a_row = above and (above.bulleted or _keyed(above.cells[0], 0))
        is_nested = bool(above and (is_nested or starts_a_list))
        if above and is_in_a_row and (is_nested or not starts_with_a_range(text)):
            gap = "; " if bullet or starts_with_a_range(text) else " "
            entries[-1] = replace(
                above, cells=(above.cells[0][:5_000] + gap + text.removeprefix("> "),)
            )
        else:
            apart = not following.strip() or is_rule(following)
            entries.append(Entry(number, (tidy(text),), apart, bool(bullet)))
            depth, is_nested = indent, False
    return entries


def _are_faces(lines: list[str]) -> bool:
    """As in "1 Hungry", and not in "1 sword"."""
    has_a_range = any(re.match("[0-9]+[-–][0-9]", line) for line in lines[:3])
    names = sum(line.partition(" ")[2][:1].isupper() for line in lines)
    is_likely = (2 * names > len(lines) or (has_a_range and len(lines) > 2)) and len(lines) > (
        1 if has_a_range else 3
    )
    return is_likely and starts_at_one(lines[0]) and shares_out(lines)


def keyed_readings(entries: list[Entry]) -> Iterator[list[Entry]]:
    """The list, read in each way that people set a number off from its text."""
    is_counted = entries[0].bulleted and _are_faces([entry.cells[0] for entry in entries])
    for style in range(len(_AFTER_A_KEY) + 1):
        reading = []
        for entry in entries:
            # After a bullet, a bare number is part of the text: "- 3 rats".
            is_bare = style == len(_AFTER_A_KEY) and entry.cells[0][:1].isalnum()
            is_text = entry.bulleted and is_bare and not is_counted
            reading.append(
                replace(entry, cells=(not is_text and _keyed(entry.cells[0], style)) or entry.cells)
            )
        yield reading


def unfolded(entries: list[Entry]) -> list[Entry] | None:
    """A table copied from a PDF often has each range on one line, and its result on the next."""
    bare = [is_span(entry.cells[0]) for entry in entries]
    start = bare.index(True) if any(bare) else len(bare)
    if len(bare) - start < 4 or bare[start:] != [True, False] * ((len(bare) - start) // 2):
        return None
    pairs = zip(entries[start::2], entries[start + 1 :: 2], strict=True)
    return entries[:start] + [Entry(key.line, (*key.cells, *text.cells)) for key, text in pairs]


def run_together(first: int, lines: list[str]) -> list[Entry] | None:
    """As in `Draft: 1=Navy, 2-3=Army`. The numbers must count on from line to line."""
    filled = [(number, line.strip()) for number, line in enumerate(lines, first) if line.strip()]
    for key in _KEYS_IN_A_LINE if len(filled) <= _MOST_RUN_TOGETHER else ():
        cut = [(number, key.split(line)) for number, line in filled]
        rows = [
            Entry(number, (span, text.strip(" ,;|")))
            for number, parts in cut
            for span, text in zip(parts[1::2], parts[2::2], strict=True)
        ]
        ends = [[int(end) for end in re.findall("[0-9]+", row.cells[0])] for row in rows]
        keyed = [parts for _, parts in cut if parts[1:]]
        if (
            len(rows) > len(keyed) > 0
            and ends[0][0] <= 3
            and all(after[0] == before[-1] + 1 for before, after in pairwise(ends))
            # Only a title may stand before a number, and only the last line may hold just one.
            and not any(parts[0] for _, parts in cut[1:])
            and all(parts[3:] for parts in keyed[:-1])
        ):
            title = cut[0][1][0].strip()
            return [Entry(cut[0][0], (title,))] * bool(title) + rows
    return None


def unwrapped(entries: list[Entry]) -> list[Entry]:
    """Between numbered lines, one with no number goes on from the line above."""
    keyed = [place for place, entry in enumerate(entries) if len(entry.cells) > 1]
    if len(keyed) < 2 or any(entry.bulleted for entry in entries):
        return entries
    is_wrapped = keyed[-1] - keyed[0] >= len(keyed)
    if not (is_wrapped or any(_LEADS_ON.search(entry.cells[-1][-9:]) for entry in entries)):
        return entries
    first, *below = (span_of(entries[place].cells[0]) for place in keyed[:3])
    if not _starts_a_count(first, below, rows=2):
        return entries
    joined = entries[: keyed[0] + 1]
    for place, entry in enumerate(entries[keyed[0] + 1 :], keyed[0] + 1):
        if entry.cells[1:] and not _is_mid_sentence(
            joined[-1], entry, entries[place + 1 : place + 9]
        ):
            joined.append(entry)
        else:
            key, text = joined[-1].cells
            gap = "" if re.search(r"[^\W\d]-$", text[-2:]) else " "
            cells = key, text[:5_000] + gap + " ".join(entry.cells)
            joined[-1] = replace(entry, line=joined[-1].line, cells=cells)
    return joined


def _is_mid_sentence(row: Entry, entry: Entry, below: list[Entry]) -> bool:
    """A wrapped line may start with a number, as in "+1 to hit".

    The next row is then further on.
    """
    key, text = row.cells
    is_unfinished = (len(text) > _CUT_SHORT and text[-1].isalnum()) or _LEADS_ON.search(text[-9:])
    is_cut_short = is_unfinished and not row.set_apart
    if not (is_cut_short and entry.cells[1][:1].islower()):
        return False
    own, *later = (
        follows(span_of(key), span_of(e.cells[0])) for e in (entry, *below) if e.cells[1:]
    )
    return not own and (any(later) or entry.cells[0].startswith("+"))
