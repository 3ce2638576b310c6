"""The range that a line starts with, and whether lines count on from each other."""

import re
from itertools import pairwise

from starfarer_core.tables.spans import Span, is_span, span_of, starts_at_one

BULLET = re.compile(r"[-*+•◦▪–]\s+(?:\[[ xX]\] +(?=\S))?")
_LONGEST_KEY = 24
AFTER_A_KEY = (
    re.compile(rf"(.{{1,{_LONGEST_KEY}}}?) ?(?:=>|->|[:=→]|[.)](?![.0-9]))[*_]*\s*(.*)"),
    re.compile(rf"(.{{1,{_LONGEST_KEY}}}?)\s[-–—]\s+(.*)"),
)


def is_a_first_row(line: str) -> bool:
    return starts_at_one(line) and starts_with_a_range(line)


def key_and_text(line: str) -> tuple[str, str] | None:
    """In the first style that fits."""
    readings = (keyed_in_style(line.strip(), style) for style in range(len(AFTER_A_KEY) + 1))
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
    """`3. text`, `3 - text` or `3 text`, by style."""
    if style < len(AFTER_A_KEY):
        found = AFTER_A_KEY[style].fullmatch(line)
        return (found[1], found[2]) if found and is_span(found[1]) else None
    for gap in reversed(list(re.finditer(r"\s+", line[:_LONGEST_KEY]))):
        key, text = line[: gap.start()], line[gap.end() :]
        if is_span(key) and not key.endswith((" -", " +", " –", " —")):
            bullet = BULLET.match(text)
            return key, text[bullet.end() :] if bullet else text
    return None
