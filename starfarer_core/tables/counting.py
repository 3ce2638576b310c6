"""The range that a line starts with, and whether lines count on from each other."""

import re
from itertools import pairwise, takewhile

from starfarer_core.tables.spans import (
    Span,
    follow_on,
    follows,
    is_lowest,
    is_span,
    span_of,
    starts_at_one,
)

BULLET = re.compile(r"[-*+•◦▪–]\s+(?:\[[ xX]\] +(?=\S))?")
_LONGEST_KEY = 24
_MARKED = re.compile(rf"(.{{1,{_LONGEST_KEY}}}?) ?(?:=>|->|[:=→]|[.)](?![.0-9]))[*_]*\s*(.*)")
_DASH = re.compile(r"\s+[-–—][*_]*\s+")
_SPACE = re.compile(r"\s+(?:[-–—*+•◦▪=→|][*_]*\s+)?")
# How people set a range off from its text: `3. text`, `3 - text` or `3 text`.
STYLES = MARKED, DASHED, BARE = range(3)


def is_a_first_row(line: str) -> bool:
    return starts_at_one(line) and starts_with_a_range(line)


def key_and_text(line: str) -> tuple[str, str] | None:
    """In the first style that fits."""
    readings = (keyed_in_style(line.strip(), style) for style in STYLES)
    return next(filter(None, readings), None)


def starts_with_a_range(line: str) -> bool:
    return bool(key_and_text(line))


def as_a_row(line: str) -> tuple[str, str] | None:
    """A range on a line of its own is a row too, with no text yet."""
    return (line.strip(), "") if is_span(line.strip()) else key_and_text(line)


def _span_before(line: str) -> Span | None:
    return span_of(row[0]) if (row := as_a_row(line)) else None


def counts_on(lines: list[str], line: str) -> bool:
    """Whether `line` starts the row after one of the last few that `lines` start."""
    span = _span_before(line)
    return bool(span) and any(follows(_span_before(each), span) for each in lines[-10:])


def shares_out(lines: list[str]) -> bool:
    """Whether each starts with a range, and those count on from a die's lowest total."""
    spans = list(map(_span_before, lines))
    return is_lowest(spans[0]) and all(follows(*pair) for pair in pairwise(spans))


def starts_a_count(first: Span, below: list[Span], rows: int) -> bool:
    """Among the rows may be wrapped lines that start with a number."""
    run = [first]
    for span in below if (first.low or 0) <= 3 else ():
        run += [span] * follows(run[-1], span)
    return len(run) >= rows


def counted_from(lines: list[str]) -> int | None:
    """The line from which three rows count on from a die's lowest total."""
    spans = [(place, span) for place, span in enumerate(map(_span_before, lines)) if span]
    for at, (place, first) in enumerate(spans):
        if starts_a_count(first, [span for _, span in spans[at + 1 : at + 5]], rows=3):
            return place
    return None


def keyed_in_style(line: str, style: int) -> tuple[str, str] | None:
    if style == MARKED:
        found = _MARKED.fullmatch(line)
        return (found[1], found[2]) if found and is_span(found[1]) else None
    # The longest range is meant, as in "1 - 2 - Rain".
    gap = _DASH if style == DASHED else _SPACE
    for space in reversed(list(re.finditer(r"(?<=\S)\s", line[:_LONGEST_KEY]))):
        key, found = line[: space.start()], gap.match(line, space.start())
        if found and is_span(key) and not key.rstrip("*_").endswith((" -", " +", " –", " —")):
            return key, line[found.end() :]
    return None


def keyed_alike(lines: list[str]) -> tuple[list[tuple[str, str]], bool]:
    """Each line's range and text, in the style that counts on best, and whether it has marks."""
    best: tuple[int, list[tuple[str, str]], bool] = -1, [], False
    for style in STYLES:
        rows = list(takewhile(bool, (keyed_in_style(line, style) for line in lines)))
        if len(rows) == len(lines) and not any(map(is_span, lines)):
            keyed = list(filter(None, rows))
            if (steps := sum(follow_on([key for key, _ in keyed]))) > best[0]:
                best = steps, keyed, style != BARE
    return best[1:]


def are_faces(rows: list[tuple[str, str]]) -> bool:
    """Whether bare numbers are a die's, as in "1 Hungry", and not counts, as in "1 sword"."""
    keys = [key for key, _ in rows]
    if not (keys and shares_out(keys)):
        return False
    has_a_range = not "".join(keys).isdecimal()
    names = sum(not text[:1].islower() for _, text in rows)
    # From 2 on, only as many rows as 2d6 has are too many for chance.
    least = 2 if has_a_range else 4 if starts_at_one(keys[0]) else 11
    return len(rows) >= least and (2 * names > len(rows) or (has_a_range and len(rows) > 2))
