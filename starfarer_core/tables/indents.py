"""What indents and colons say of a typed list: which lines are titles, and which describe a row."""

import re
from itertools import pairwise

from starfarer_core.tables.counting import has_a_next_row, is_a_first_row

_TITLE = re.compile(r"[^\W\d][^.!?|\t]{0,60}")
_WRAPPED = 30


def indent_of(line: str) -> int:
    return len(line[: -len(line.lstrip())].expandtabs(4))


def untabbed(lines: list[str]) -> list[str]:
    """A tab that only indents is not an empty cell."""
    return [" " * indent_of(line) + line.lstrip() for line in lines]


def _starts(lines: list[str]) -> list[int]:
    """The lines that are not blank, nor the rest of a long, indented sentence."""
    places: list[int] = []
    for place, line in enumerate(lines):
        above = lines[places[-1]] if places else ""
        may_go_on = above[:1].isspace() and above.lstrip()[0].isupper() and above[_WRAPPED:]
        if line.strip() and not (may_go_on and line[0].isspace() and line.lstrip()[0].islower()):
            places.append(place)
    return places


def descriptions(lines: list[str]) -> set[int]:
    """The lines under names, if each name has just one thing indented under it."""
    places = _starts(lines)
    has_a_title = len(places) % 2
    names, texts = places[has_a_title::2], places[has_a_title + 1 :: 2]
    if not (texts[1:] and all(lines[at].lstrip()[0].isalpha() for at in names)):
        return set()
    is_deeper = (
        min(indent_of(lines[at]) for at in texts) > max(indent_of(lines[at]) for at in names) + 1
    )
    return set(range(names[0], len(lines))).difference(names) if is_deeper else set()


def titles_set_alike(lines: list[str]) -> set[int]:
    """The first line and each one like it, with no indent or with a colon, over several rows."""
    places = _starts(lines)
    texts = [lines[at].strip() for at in places]
    if not (texts and _TITLE.fullmatch(texts[0])):
        return set()
    margin = indent_of(lines[places[0]])
    for are_titles in (
        (indent_of(lines[at]) <= margin for at in places),
        (text.endswith(":") for text in texts),
    ):
        tops = [at for at, is_a_title in enumerate(are_titles) if is_a_title]
        if tops[1:] and not tops[0] and _head_lists(texts, tops):
            return {places[at] for at in tops}
    return set()


def _head_lists(texts: list[str], tops: list[int]) -> bool:
    titles = [texts[at] for at in tops]
    is_alike = len({title[0].islower() for title in titles}) == 1
    has_rows = all(end - top > 2 for top, end in pairwise([*tops, len(texts)]))
    if not (is_alike and has_rows and all(map(_TITLE.fullmatch, titles))):
        return False
    # After numbered rows, only a count that starts again is another table.
    counted = [is_a_first_row(texts, at + 1) and has_a_next_row(texts, at + 1) for at in tops]
    return counted == sorted(counted)
