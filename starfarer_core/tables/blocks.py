"""Cut a page of Markdown into its headings, captions, tables, lists and prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, takewhile
from typing import TYPE_CHECKING, Literal

from starfarer_core.errors import InputError
from starfarer_core.language import later, tr
from starfarer_core.tables.grid import DICE_IN_TEXT, Entry
from starfarer_core.tables.layouts import (
    counted_from,
    counts_on,
    is_a_first_row,
    starts_with_a_range,
)
from starfarer_core.tables.markup import clean, parser
from starfarer_core.tables.own import MAX_ROWS, MAX_TABLES
from starfarer_core.tables.spans import is_span
from starfarer_core.wording import grouped

if TYPE_CHECKING:
    from markdown_it.token import Token

UNDER_A_HEADER = re.compile(r"(?m)^(?=.*\|)(?=.*-)[ \t>|:-]+$")
# A numbered row of a table that is drawn in boxes, as in Pandoc or reStructuredText.
BOXED = re.compile(r"(?m)^\+[-=+:]++\n\| *+[0-9]")
# The innermost, since a table that holds another is there for the layout.
_WHOLE = r"<{0}\b(?:[^<]++|<(?!/?{0}\b))*+</{0}>"
# A converter may drop a table's outer tags, or turn only its body into Markdown.
HTML_TABLE = (
    rf"{_WHOLE.format('table')}|(?:{_WHOLE.format('caption')}\s*+)?{_WHOLE.format('thead')}"
    rf"(?:\s*+{_WHOLE.format('tbody')}|(?P<piped>(?:\n?\|.*+)++))"
)
HTML_LIST = rf"(?<![^\n])(?P<list>{_WHOLE.format('[ou]l')})"
_HTML = re.compile(
    rf"(?i){HTML_TABLE}|{HTML_LIST}"
    r"|<h(?P<level>[1-6])\b[^<>]*>(?P<heading>(?:(?!</?h[1-6]).){1,300}+)</h(?P=level)>"
)
# Obsidian asks for a backslash before such a bar, but notes often lack it.
_HOLDS_A_BAR = re.compile(r"`dice[^`\n]{1,200}`|\[\[[^\[\]\n]{1,200}\]\]")
_BAR = re.compile(r"(?<!\\)\|")
# Comments, and lines that hold only a template's tag, a wrapper or a button to roll with.
_UNSEEN = re.compile(
    r"(?m)<!--(?:(?!<!--)[\s\S])*?-->|^%%(?:(?!%%)[\s\S])*+%%"
    r"|^[ \t>]*+(?:\{[%{:][^\n|]*\}|(?:</?(?:p|div|center|br|details)\b[^<>\n]*>)++|`dice:[^`\n]*`)"
    r"[ \t]*$|^[ \t]*+<(?:div|p)\b[^<>\n]*>(?=[0-9])|</(?:div|p)>[ \t]*+$"
)
_CAPTION = re.compile(
    r"(\*\*|__)[*_]?[^*_]{1,80}(?<!\w\.)[*_]?\1:?|[*_]*Table( [0-9.–-]+)?[:–-] .{1,80}"
    r"|\[![\w-]+\][+-]? .{1,120}"
    # MkDocs' tabs and boxes.
    r'|(===|!!!|\?\?\?)\+?( \w+)? ".{1,120}"'
)
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)\s*$")
_PLAIN_BULLET = re.compile(r" *[-*+] +[*_]*([^\W\d_]|[0-9]+[dD][0-9])")
# An item with its indent, or else the start of a heading or a paragraph.
_START = re.compile(r"(?m)^([ \t>]*+)(?:[-*+]|[0-9]{1,9}[.)])[ \t]|^#|(?<=\n\n)\S")
_NESTED = re.compile(r"\s\s+[-*+] |\t[-*+] ")
_QUOTED = re.compile(r"^(?: *> ?)+")
# Most of a rulebook's tables are not random, and do not count towards the limit of those.
_MOST_PRINTED = 5 * MAX_TABLES
_TOO_MANY_TABLES = later("This page has more than the limit of %(limit)s tables, random or not.")
_SHORT_LINE = 50
_MOST_HEADINGS = 10_000
_MOST_LINES = 200_000
_MOST_LISTS = 5_000


@dataclass(frozen=True)
class Block:
    """`start` is the number of its first line. `anchor` is the id that Obsidian links to."""

    kind: Literal["heading", "caption", "table", "list", "prose"]
    start: int
    lines: list[str] = field(default_factory=list)
    rows: tuple[Entry, ...] = ()
    level: int = 0
    anchor: str = ""


def is_caption(line: str) -> bool:
    return bool(_CAPTION.fullmatch(line.strip())) and not is_span(line.strip())


def _lists_in(text: str) -> int:
    """Sub-lists too: one starts wherever an item is deeper than what stands before it."""
    depths = (-1 if found[1] is None else len(found[1]) for found in _START.finditer(text))
    return sum(above < own for above, own in pairwise(depths))


def _require_small(text: str) -> None:
    """The parse is the slow part, so what can be counted without it is counted first."""
    for count, limit, complaint in (
        (
            text.count("\n"),
            _MOST_LINES,
            later("This page has more than the limit of %(limit)s lines."),
        ),
        (
            text.count("\n#"),
            _MOST_HEADINGS,
            later("This page has more than the limit of %(limit)s headings."),
        ),
        (
            _lists_in(text) + text.count("\n<ol") + text.count("\n<ul"),
            _MOST_LISTS,
            later("This page has more than the limit of %(limit)s lists."),
        ),
        (len(UNDER_A_HEADER.findall(text)), _MOST_PRINTED, _TOO_MANY_TABLES),
        (max(text.count("<table"), text.count("<thead")), _MOST_PRINTED, _TOO_MANY_TABLES),
    ):
        if count > limit:
            raise InputError(tr(complaint, limit=grouped(limit)))
    runs = groupby("|" in line or line[:1].isdecimal() for line in text.split("\n"))
    longest = max((len(list(run)) - 2 for is_row, run in runs if is_row), default=0)
    if max(longest, text.count("<tr") - _MOST_PRINTED, text.count("<li") // 5) > MAX_ROWS:
        raise InputError(
            tr("This has more than the limit of %(limit)s rows.", limit=grouped(MAX_ROWS))
        )


def _html_blocks(text: str) -> Iterator[Block]:
    line, at = 1, 0
    for found in _HTML.finditer(text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        if found["level"]:
            words = found["heading"].replace("¶", "")
            yield Block("heading", line, [words], level=int(found["level"]))
            continue
        if found["list"]:
            items = (" ".join(each.split()) for each in re.split(r"(?i)<li\b[^<>]*>", found[0])[1:])
            mark = "{}." if found[0][1] in "oO" else "-"
            if lines := [f"{mark.format(number)} {each}" for number, each in enumerate(items, 1)]:
                yield Block("list", line, lines)
            continue
        # Few pages have such a table, and the others should not wait for this import.
        from starfarer_core.tables import html_tables

        piped = found["piped"] or ""
        markup = found[0].removesuffix(piped)
        caption, rows = html_tables.read(markup, line)
        for number, row in enumerate(piped.split("\n"), line + markup.count("\n")):
            rows += [Entry(number, tuple(_cells_in(row)))] if row.strip(" |:-") else []
        if caption:
            yield Block("caption", line, [caption])
        if rows:
            cleaned = (replace(each, cells=tuple(map(clean, each.cells))) for each in rows)
            yield Block("table", line, rows=tuple(cleaned))


def _cells_in(row: str) -> list[str]:
    return [
        cell.strip() for cell in _BAR.split(row.strip(" \t>").removeprefix("|").removesuffix("|"))
    ]


def _is_a_row(line: str) -> bool:
    text = line.strip(" |")
    return is_span(re.split("[,;]", text[:100])[0]) or starts_with_a_range(text)


def is_short_lines(block: Block) -> bool:
    """Prose runs on for longer, even where it is wrapped."""
    return block.kind == "prose" and all(len(line) < _SHORT_LINE for line in block.lines)


def _rows_or_prose(start: int, lines: list[str]) -> Iterator[Block]:
    ranged = sum(map(_is_a_row, lines))
    if 2 * ranged >= len(lines) + (len(lines) < 3) or BOXED.search("\n".join(lines)):
        *rows, last = lines
        # After a row that is whole, a line in a capital is no part of it.
        is_whole = rows and starts_with_a_range(rows[-1]) and len(rows[-1]) < _SHORT_LINE
        is_a_note = is_whole and last[:1].isupper() and not _is_a_row(last)
        yield Block("list", start, rows if is_a_note else lines)
        yield from [Block("prose", start + len(rows), [last])] if is_a_note else ()
        return
    # In text from a PDF, long rows follow the prose with no gap.
    first = counted_from(lines) if ranged > 2 else None
    if first != 0:
        yield Block("prose", start, lines[:first])
    if first is not None:
        yield Block("list", start + first, lines[first:])


def _paragraph(start: int, lines: list[str]) -> Iterator[Block]:
    """A caption stands first, last, or over a first row."""
    top = 0
    for place, line in enumerate(lines):
        below = "".join(lines[place + 1 : place + 2])
        is_placed = not below or is_a_first_row(below) or not (place or is_caption(below))
        if is_placed and is_caption(line):
            yield from _rows_or_prose(start + top, lines[top:place]) if top < place else ()
            yield Block("caption", start + place, [line.strip()])
            top = place + 1
    yield from _rows_or_prose(start + top, lines[top:]) if lines[top:] else ()


def _table(rows: list[tuple[int, list[str]]], lines: list[str]) -> Iterator[Block]:
    entries = []
    # The parser takes a line straight under a table for a row, and drops cells past the header's.
    for at, cells in (row for row in rows if "|" in lines[row[0]]):
        extra = filter(None, _cells_in(lines[at])[len(cells) :])
        entries.append(Entry(at + 1, tuple(map(clean, (*cells, *extra)))))
    # Obsidian may put a table's id inside its last cell.
    *others, last = entries[-1].cells
    if anchor := _BLOCK_ID.search(last[-100:]):
        entries[-1] = replace(entries[-1], cells=(*others, last.removesuffix(anchor[0])))
    yield Block("table", entries[0].line, rows=tuple(entries), anchor=anchor[1] if anchor else "")
    if under := [at for at, _ in rows if at >= entries[-1].line]:
        yield from _paragraph(under[0] + 1, [_QUOTED.sub("", lines[at]) for at in under])


def _under_bullets(start: int, lines: list[str]) -> Iterator[Block]:
    """In a list of rules, one may say to roll, with the rows indented under it."""
    tables = 0
    for place, line in enumerate(lines):
        if line[:1] != " " and _PLAIN_BULLET.match(line) and DICE_IN_TEXT.search(line):
            below = (lines[at] for at in range(place + 1, len(lines)))
            rows = list(takewhile(lambda each: each[:1].isspace(), below))
            if rows[1:] and all(_is_a_row(each.lstrip(" \t-*+")) for each in rows):
                if (tables := tables + 1) > _MOST_PRINTED:
                    raise InputError(tr(_TOO_MANY_TABLES, limit=grouped(_MOST_PRINTED)))
                yield Block("prose", start + place, [line])
                yield Block("list", start + place + 1, rows)


def _markdown_blocks(text: str) -> Iterator[Block]:
    lines = text.split("\n")
    tokens: list[Token] = []
    # The inline rules are most of a parse, and few cells need them.
    parser().block.parse(text, parser(), {}, tokens)
    rows: list[tuple[int, list[str]]] = []
    quotes = 0
    for place, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.tag == "blockquote":
            quotes += token.nesting
        elif token.type == "tr_open":
            rows.append((start, []))
        elif token.type == "inline" and rows:
            rows[-1][1].append(token.content)
        elif token.type == "table_close":
            yield from _table(rows, lines)
            rows = []
        elif token.type == "heading_open":
            words = re.sub(r"\{[:#].*\}$", "", tokens[place + 1].content[:500])
            yield Block("heading", start + 1, [words], level=int(token.tag[1]))
        elif token.level == quotes and token.map and token.tag in ("ol", "ul", "p", "code"):
            own = [_QUOTED.sub("", line) if quotes else line for line in lines[start:end]]
            if token.tag in ("p", "code"):
                yield from _paragraph(start + 1, own) if token.type != "fence" else ()
            else:
                # A list with a table in it only leads in to that table.
                is_lead = any(map(UNDER_A_HEADER.match, own))
                yield Block("prose" if is_lead else "list", start + 1, own)
                yield from _under_bullets(start + 1, own)


def _goes_on(last: Block, block: Block) -> bool:
    """Bullets beside numbered rows are notes on them."""
    if last.kind == "list" and block.kind == "prose":
        return counts_on(last.lines, block.lines[0])
    if not last.kind == block.kind == "list":
        return False
    return len({bool(_PLAIN_BULLET.match(each.lines[0])) for each in (last, block)}) == 1


def _blank(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _with_captions_above(blocks: list[Block]) -> list[Block]:
    """Pandoc lets `Table:` follow its table. A page keeps to one side, so all must agree."""
    places = [
        place
        for place, each in enumerate(blocks)
        if each.kind == "caption" and each.lines[0].startswith("Table: ")
    ]
    tables = {place for place, each in enumerate(blocks) if each.kind == "table"}
    if all(p - 1 in tables for p in places) and not all(p + 1 in tables for p in places):
        for place in places:
            blocks[place - 1], blocks[place] = blocks[place], blocks[place - 1]
    return blocks


def blocks_in(text: str) -> list[Block]:
    _require_small(text)
    text = _HOLDS_A_BAR.sub(lambda found: _BAR.sub(r"\\|", found[0]), _UNSEEN.sub(_blank, text))
    found = [*_markdown_blocks(_HTML.sub(_blank, text)), *_html_blocks(text)]
    joined: list[Block] = []
    is_single = False
    for block in sorted(found, key=lambda each: each.start):
        last = joined[-1] if joined else Block("prose", 0)
        was_single, is_single = is_single, is_short_lines(block) and not block.lines[1:]
        ids = [_BLOCK_ID.search(line[-100:]) for line in block.lines]
        if any(ids):
            lines = [_BLOCK_ID.sub("", line[:5_000]) for line in block.lines]
            # After words, an id names only that item of a list of notes.
            place, found_id = next((n, each) for n, each in enumerate(ids) if each)
            is_for_an_item = lines[place].strip() and any(map(_NESTED.match, lines))
            block = replace(block, lines=lines, anchor="" if is_for_an_item else found_id[1])
        if block.kind == "prose" and ids[0] and not block.lines[0].strip() and joined:
            joined[-1] = replace(last, anchor=block.anchor)
            joined += [block] if any(block.lines) else []
            is_single = False
        elif not last.anchor and (_goes_on(last, block) or (is_single and was_single)):
            # Numbered or short lines with gaps between them are one list.
            last.lines.extend([*[""] * (block.start - last.start - len(last.lines)), *block.lines])
            joined[-1] = replace(last, anchor=block.anchor)
        else:
            joined.append(block)
    return _with_captions_above(joined)
