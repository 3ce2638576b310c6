"""Read Foundry VTT's RollTable exports: one table, a list of them, or one to a line."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count, pairwise
from typing import Any

from starfarer_core.dice.notation import parse
from starfarer_core.dice.odds import odds
from starfarer_core.errors import InputError
from starfarer_core.language import tr
from starfarer_core.tables.grid import Entry, Grid, WhichDiceError, is_dice
from starfarer_core.tables.markup import labelled_roll
from starfarer_core.tables.own import MAX_CELL, MAX_ROWS, STYLE
from starfarer_core.wording import grouped, quoted

_LINK = re.compile(r"(?:@|&(?=Reference))(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL = re.compile(r"\[\[(?:/(\w+) )?([^\[\]#]*(?:\[\w+\])?) ?(?:#[^\[\]]*)?\]\](?:\{([^{}]*)\})?")
_ROLL_COMMAND = re.compile(r"|r|\w*roll|[bgps]m?r")
# Pathfinder's checks and damage, and Better Rolltables' coins.
_SYSTEM_MARKS = (
    (
        re.compile(r"@Check\[(?:type:)?([\w-]+)[^\[\]]{0,200}?dc:([0-9]+)[^\[\]]*\](?!\{)"),
        r"DC \2 \1",
    ),
    (re.compile(r"@Damage\[\(?([0-9d +-]+)\)?\[([\w,]+)\]\](?:\{[^{}]*\})?"), r"\1 \2"),
    (re.compile(r"\{([0-9d +*-]+)\[(\w+)\]\}"), r"\1 \2"),
)
_UNNAMED = re.compile(r"^(?=.*[0-9]|.*[a-z][A-Z])[0-9A-Za-z]{16}$")
_AFTER_A_NAME = re.compile(
    r"(?<=\w)(</h[1-6]>|</(strong|b)>\s?<br\b[^<>]*>)(?=\s*(<[^<>/]*>)*[\w@])"
)
_MAX_OBJECTS = 300_000
# How many results one total may draw.
_MAX_DRAWN = 100
_MAX_SPOILED = 10
_Json = dict[str, Any]


def _start(text: str) -> int | None:
    """An export may come under a comment or a title."""
    found = re.search(r'(?m)^[ \t]*(\[\s*)?\{\s*["}]|\A\s*\[\s*"[^"]*"\s*,', text[:2_000])
    is_first = found and not text[: found.start()].strip()
    return found.start() if found and (is_first or re.search(r'"results"\s*:', text)) else None


def is_json(text: str) -> bool:
    return _start(text) is not None


def refuse_yaml(text: str) -> None:
    """A module keeps its packs' sources in YAML, which would pass for a plain list."""
    marks = (r"\A\s*(---\n)?\w+:", r"(?m)^results:$", r"(?m)^[ -]+range:")
    if all(re.search(each, text) for each in marks):
        raise InputError(
            tr(
                "This is a Foundry table's source, in YAML. In Foundry, right-click the "
                "table, choose Export Data, and open that JSON file."
            )
        )


def _tables_in(text: str) -> Iterator[_Json | InputError]:
    if max(text.count("{"), text.count("[")) > _MAX_OBJECTS:
        raise InputError(
            tr("This has more than the limit of %(limit)s objects.", limit=grouped(_MAX_OBJECTS))
        )
    decoder, at, filled = json.JSONDecoder(), _start(text) or 0, re.compile(r"\S")
    spoiled = count()
    while start := filled.search(text, at):
        try:
            data, at = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            yield InputError(tr("This starts like JSON, but is not: %(error)s", error=error))
            # In a pack, the next line is another table.
            following = re.compile(r'\n\{"').search(text, start.start())
            if not following or next(spoiled) >= _MAX_SPOILED:
                return
            at = following.start()
            continue
        for each in data if isinstance(data, list) else [data]:
            if isinstance(each, dict) and (
                isinstance(each.get("results"), list) or "$$deleted" in each
            ):
                yield each


def _call(kind: str, target: str, name: str, ids: set[str]) -> str:
    """A link into a compendium does not say that it leads to a table, but its id does."""
    if (last := target.rpartition(".")[2]) in ids:
        return f"[[#^{last}]]"
    return f"[[{name}]]" if name and "RollTable" in kind + target else name


def _plain(markup: object, ids: set[str]) -> str:
    def link(found: re.Match[str]) -> str:
        return _call(
            found[1], found[2], found[3] or _UNNAMED.sub("", found[2].rpartition(".")[2]), ids
        )

    def roll(found: re.Match[str]) -> str:
        # A game system's own commands, such as /save dex 15, are words.
        if not _ROLL_COMMAND.fullmatch(found[1] or ""):
            return found[3] or found[2]
        return labelled_roll(found[2].partition("[")[0], found[3] or "")

    text = _AFTER_A_NAME.sub(": ", str(markup or "").replace("\0", ""))
    text = re.sub(r"<br\b[^<>]*>|</(p|li|div|h[1-6]|td)>", " ", text)
    text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
    for pattern, words in _SYSTEM_MARKS:
        text = pattern.sub(words, text)
    return " ".join(_LINK.sub(link, _ROLL.sub(roll, text)).split())


def _text_of(result: _Json, ids: set[str]) -> str:
    """Version 13 has `name` and `description` where the earlier ones have `text`."""
    name = _plain(result.get("name") or result.get("text"), ids)
    kind = result.get("documentCollection") or result.get("collection")
    target = result.get("documentUuid") or result.get("documentId") or result.get("resultId")
    # A result that is turned back into text keeps its link.
    if result.get("type") not in (0, "text") and "[[" not in name:
        name = _call(str(kind), str(target), name, ids)
    if name.startswith("[[#^"):
        return name
    return ": ".join(dict.fromkeys(filter(None, (name, _plain(result.get("description"), ids)))))


def _range(result: object) -> tuple[int, int] | None:
    """Scripts and spreadsheets write 3 as 3.0 or "3"."""
    ends = result.get("range") if isinstance(result, dict) else None
    written = ",".join(map(str, ends)) if isinstance(ends, list) else ""
    found = re.fullmatch(r" *(-?[0-9]{1,9})(?:\.0*)? *, *(-?[0-9]{1,9})(?:\.0*)? *", written)
    return (int(found[1]), int(found[2])) if found and int(found[1]) <= int(found[2]) else None


def _rows(table: _Json, name: str, ids: set[str]) -> list[tuple[int, int, str]]:
    """Foundry draws every result whose range holds the total, so those are one row here."""
    results = []
    for number, result in enumerate(table["results"], 1):
        if not (ends := _range(result)):
            raise InputError(
                tr(
                    "Result %(number)s of %(name)s has no range such as [1, 3].",
                    number=number,
                    name=name,
                )
            )
        results.append((ends[0], number, ends[1], _text_of(result, ids)))
    results.sort(reverse=True)
    cuts = sorted({cut for low, _, high, _ in results for cut in (low, high + 1)})
    rows, drawn = [], list[tuple[int, int, str]]()
    for low, end in pairwise(cuts):
        drawn = [each for each in drawn if each[1] >= low]
        while results and results[-1][0] == low:
            drawn.append(results.pop()[1:])
        if len(drawn) > _MAX_DRAWN:
            raise InputError(
                tr(
                    "A roll on %(name)s draws past the limit of %(limit)s results.",
                    name=name,
                    limit=_MAX_DRAWN,
                )
            )
        if drawn:
            text = "; ".join(text for _, _, text in sorted(drawn) if text)
            rows.append((low, end - 1, text[: MAX_CELL + 1]))
    return rows


def _gaps(rows: list[tuple[int, int, str]], formula: str) -> list[tuple[int, int]]:
    """The totals that have no row. Too many are a mistake, and are left to be named as one."""
    spread = odds(parse(formula, STYLE))
    starts = [spread.lowest, *(high + 1 for _, high, _ in rows)]
    ends = [*(low for low, _, _ in rows), spread.highest + 1]
    gaps = {
        (start, end - 1): ways
        for start, end in zip(starts, ends, strict=True)
        if (ways := spread.ways_below(end) - spread.ways_below(start)) > 0
    }
    return list(gaps) if 3 * sum(gaps.values()) <= 2 * spread.ways else []


def _grid(key: str, table: _Json, ids: set[str]) -> Grid:
    name = _plain(table.get("name"), set())
    grid = Grid((name,), None, (), keyed=True, anchors=(f"^{key}",))
    if len(table["results"]) > MAX_ROWS:
        raise InputError(
            tr(
                "%(name)s has more than the limit of %(limit)s rows.",
                name=name,
                limit=grouped(MAX_ROWS),
            )
        )
    try:
        rows = _rows(table, name, ids)
    except InputError as error:
        return replace(grid, fault=error)
    # What a character adds is a DM here.
    formula = re.sub(r"[+-] ?@[\w.]+", "", str(table.get("formula") or "")[:300]).strip()
    one_die = re.fullmatch(r"(?i)1?d([0-9]+)", formula)
    if one_die and rows and 0 < rows[-1][1] < int(one_die[1]):
        # Foundry rolls again until it hits a row, so the die is as good as a smaller one.
        formula = f"1d{rows[-1][1]}"
    # Foundry writes rerolls and explosions with other meanings than ours.
    if formula and (not is_dice(formula) or re.search("(?i)[r!<>=]", formula)):
        fault = tr(
            "%(name)s is rolled with %(formula)s. Give it plain dice, such as 2d6.",
            name=name,
            formula=quoted(formula),
        )
        grid = replace(grid, fault=WhichDiceError(fault, []))
    # To Foundry a d66 has 66 sides.
    formula = re.sub(r"(?i)d66\b", "d066", formula)
    with suppress(InputError):
        # Elsewhere the table calls itself, so that the other rows keep their numbers.
        rows = sorted([*rows, *((*gap, f"[[#^{key}]]") for gap in _gaps(rows, formula))])
    header = Entry(0, (formula, "Result"))
    entries = (Entry(n, (f"{low} to {high}", text)) for n, (low, high, text) in enumerate(rows, 1))
    return replace(grid, header=header, rows=tuple(entries))


def grids_in(text: str) -> Iterator[Grid]:
    # A pack's file grows by a line for each change, and a table's last line is the one that counts.
    read = list(_tables_in(text))
    faults = [each for each in read if isinstance(each, InputError)]
    latest = {str(t.get("_id") or n): t for n, t in enumerate(read) if isinstance(t, dict)}
    tables = {key: each for key, each in latest.items() if isinstance(each.get("results"), list)}
    if not tables:
        raise next(
            iter(faults),
            InputError(tr("This is JSON, but holds no table that Foundry has exported.")),
        )
    ids = {str(each["_id"]) for each in tables.values() if each.get("_id")}
    # Packs are divided by empty tables, for want of folders.
    filled = {key: each for key, each in tables.items() if each["results"]} or tables
    yield from (_grid(key, each, ids) for key, each in filled.items())
    yield from (Grid((), None, (), keyed=True, fault=each) for each in faults)
