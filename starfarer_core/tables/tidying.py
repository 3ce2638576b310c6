"""Mend the slips in a page that would hide a table from the parser."""

import re
from itertools import pairwise

UNDER_A_HEADER = re.compile(r"(?m)^(?=.*\|)(?=.*-)[ \t>|:-]+$")
# Obsidian asks for a backslash before such a bar, but notes often lack it.
_HOLDS_A_BAR = re.compile(r"`dice[^`\n]{1,200}`|\[\[[^\[\]\n]{1,200}\]\]")
_ESCAPED_NUMBER = re.compile(r"(?m)^([0-9]+)\\\.")
_SUMMARY = re.compile(
    r"(?m)^(?:<details[^<>\n]*>)? *<summary>(?:<\w+>)?([^<>*\n]+)(?:</\w+>)?</summary>"
)
# A link whose address stands elsewhere on the page, and that address.
_SHORT_LINK = re.compile(r"(?<![\[\]!])\[([^\[\]\n]{1,100})\](?:\[([^\[\]\n]{0,100})\])?(?![\](:])")
_DEFINED = re.compile(r"(?m)^\[([^\[\]\n^]{1,100})\]: ")
_BAR = re.compile(r"(?<!\\)\|")
# Comments, and lines that hold only a template's tag, a wrapper or a button to roll with.
_UNSEEN = re.compile(
    r"(?m)<!--(?:(?!<!--)[\s\S])*?-->|^%%(?:(?!%%)[\s\S])*+%%"
    r"|^[ \t>]*+(?:\{[%{:][^\n|]*\}|(?:</?(?:p|div|center|br|details)\b[^<>\n]*>)++|`dice:[^`\n]*`)"
    # In MDX, a table may be a component's text.
    r"[ \t]*$|^[ \t]*+\w++=\{`(?=\|)|(?<=\|)`\}$"
    r"|^[ \t]*+<(?:div|p)\b[^<>\n]*>(?=[0-9])|</(?:div|p)>[ \t]*+$"
)


def cells_in(row: str) -> list[str]:
    return [
        cell.strip() for cell in _BAR.split(row.strip(" \t>").removeprefix("|").removesuffix("|"))
    ]


def blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def tidied(text: str) -> str:
    """Every line keeps its number."""
    text = _SUMMARY.sub(r"**\1**", _ESCAPED_NUMBER.sub(r"\1.", text))
    text = _HOLDS_A_BAR.sub(lambda found: _BAR.sub(r"\\|", found[0]), _UNSEEN.sub(blanked, text))
    if defined := set(map(str.casefold, _DEFINED.findall(text))):
        text = _SHORT_LINK.sub(
            lambda found: found[1] if (found[2] or found[1]).casefold() in defined else found[0],
            text,
        )
    return _with_rules_that_fit(text)


def _with_rules_that_fit(text: str) -> str:
    """The parser sees no table if the line under its header has another number of cells."""
    lines = text.split("\n")
    for place, (above, line) in enumerate(pairwise(lines), 1):
        if "|" in above and "|" in line and UNDER_A_HEADER.match(line):
            before = lines[place - 2] if place > 1 else ""
            is_first = "|" not in before or UNDER_A_HEADER.match(before)
            if is_first and (count := len(cells_in(above))) != len(cells_in(line)):
                lines[place] = line.removesuffix(line.lstrip(" \t>")) + "|-" * count + "|"
    return "\n".join(lines)
