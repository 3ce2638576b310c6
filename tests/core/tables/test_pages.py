"""Whole pages, exports, and tables of other shapes."""

import json

import pytest

from starfarer_core.dice.source import RandomDice, TypedDice
from starfarer_core.errors import InputError
from starfarer_core.games.library import table_finder
from starfarer_core.tables.grid import WhichHeaderError
from starfarer_core.tables.own import ready_to_roll
from starfarer_core.tables.reading import find_tables
from starfarer_core.tables.table import roll_table
from tests.core.tables.pages import read_tables

PAGE = """---
title: The hulk
---
# Boarding

Pick a hatch with a d6.

1. Match speed.
2. Cut in.

| Level | XP |
|---|---|
| 1 | 0 |
| 2 | 10 |

## Decks

**Smells**

| `dice: d4` | Smell |
|:-:|---|
| **1-2** | *Burnt* [toast](http://example.org) |
| 3 | Oil<br>and 2d6*10 flies |
| 4 | [[#^noise]] |
Roll again at each door.

Table: Noises

| d2 | Noise |
|---|---|
| 1 | Drip |
| 2 | Clang |

^noise

## Broken

| d6 | What |
|---|---|
| 1-2 | A gap |
| 5-6 | follows |

## Crew (d3)

Whoever is left.

- Cook
- Pilot
- Cat
"""


def rolled(text, *faces, **options):
    tables = read_tables(text, **options)
    return roll_table(
        ready_to_roll(tables[0]), TypedDice(faces), find=table_finder({}, tables)
    ).result


def test_a_page_gives_its_random_tables_and_passes_over_the_rest():
    assert [(each.title, each.dice) for each in read_tables(PAGE)] == [
        ("Smells", "d4"),
        ("Noises", "d2"),
        ("Crew", "d3"),
    ]
    found = find_tables(PAGE)
    assert "gap before" in str(found[2].table)
    assert [each.is_random for each in found] == [True] * 4 + [False] * 2


@pytest.mark.parametrize(
    ("faces", "result"), [([1], "Burnt toast"), ([3, 1, 2], "Oil and 30 flies"), ([4, 2], "Clang")]
)
def test_cells_are_clean_text_and_links_are_calls(faces, result):
    assert rolled(PAGE, *faces) == result


def pairs(row, first=6, second=6):
    return "\n".join(row(a, b) for a in range(1, first + 1) for b in range(1, second + 1))


@pytest.mark.parametrize(
    ("text", "faces", "result"),
    [
        ("Roll,Result,Roll,Result\n1,A,3,C\n2,B,4,D", [3], "C"),
        ("1\tRain\t3\tSnow\n2\tSun\t\t", [3], "Snow"),
        ("| | | | |\n|-|-|-|-|\n|1|A|2|B|\n|3|C|4|D|", [2], "B"),
        ("d6,d6,Berth\n" + pairs(lambda a, b: f"{a if b == 1 else ''},{b},x{a}{b}"), [2, 5], "x25"),
        ("d4,d8,Berth\n" + pairs(lambda a, b: f"{a},{b},x{a}{b}", 4, 8), [4, 8], "x48"),
        ("|d66|Berth|\n|-|-|\n" + pairs(lambda a, b: f"|{a}-{b}|x{a}{b}|"), [5, 2], "x52"),
        ("|d2|1|2|3|\n|-|-|-|-|\n|1|a|b|c|\n|2|d|e|f|", [2, 1], "d"),
        ("Sky,Weight\nRain,3\nSun,2\nFog,1", [5], "Sun"),
        (
            "d3 Find\n1 A locker, welded\nshut\n2 Seeds\n3 A suit with\nno visor",
            [3],
            "A suit with no visor",
        ),
        ("d10,x\n1-8,a\n9-0,b", [10], "b"),
        ("d100,x\n00-49,a\n50-99,b", [50], "b"),
        ('d2000,x\n"1-1,000",a\n"1,001-2,000",b', [1001], "b"),
        ("1. Rain\n1. Sun\n1. Fog", [3], "Fog"),
        ("|d2|Lit|\n|-|-|\n|1|X|\n|2||", [2], ""),
        ("Nothing\nA rat, hungry\nA dog, tired", [1], "Nothing"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_each_shape_is_rolled_as_it_is_printed(text, faces, result):
    assert rolled(text, *faces) == result


@pytest.mark.parametrize(
    "text",
    [
        "Weather:\nRain\nSun\n\nLoot:\nGold\nGems",
        "|d2|Weather|d2|Loot|\n|-|-|-|-|\n|1|Rain|1|Gold|\n|2|Sun|2|Gems|",
    ],
)
def test_two_tables_do_not_merge(text):
    assert [(t.title, t.rows[1][1]) for t in read_tables(text)] == [
        ("Weather", "Sun"),
        ("Loot", "Gems"),
    ]


def test_a_first_row_that_may_be_a_header_is_asked_about():
    text = "Ship,Crew\nHeron,Two\nMule,Five"
    with pytest.raises(WhichHeaderError):
        read_tables(text)
    assert [rolled(text, 1, header=each) for each in (True, False)] == [
        "Heron · Two",
        "Ship · Crew",
    ]


@pytest.mark.parametrize(
    "call",
    [
        {"text": "Gems", "type": 1, "collection": "RollTable"},
        {"name": "Gems", "type": "document", "documentUuid": "RollTable.abc"},
        {"description": "<p>@UUID[Compendium.a.b.RollTable.abc]{Gems}</p>"},
    ],
)
def test_foundrys_exports_old_and_new_call_each_other(call):
    gems = [{"range": [1, 2], "text": "<b>[[/r 1d4]]</b> opals &amp; jet"}]
    loot = [{"range": [1, 3], "text": "Dust"}, {"range": [4, 4], **call}]
    tables = [
        {"name": "Loot", "formula": "1d4", "results": loot},
        {"name": "Gems", "formula": "1d2", "results": gems},
    ]
    for text in (json.dumps(tables, indent=2), "\n".join(map(json.dumps, tables))):
        assert rolled(text, 4, 1, 3) == "3 opals & jet"


@pytest.mark.parametrize(
    ("written", "faces", "result"),
    [
        ("Baton (d8 damage)", [], "Baton (d8 damage)"),
        ("Knife (d6)", [], "Knife (d6)"),
        ("Try cabin D4 first", [], "Try cabin D4 first"),
        ("Paint it #1d4", [], "Paint it #1d4"),
        (r"A \d6 of bone", [], "A d6 of bone"),
        ("Knife ([[d6]])", [4], "Knife (4)"),
        ("Rats (2d6)", [4, 4], "Rats (8)"),
        ("Guards: d6 - 2 of them asleep", [5], "Guards: 5 - 2 of them asleep"),
        ("From [[Far#^a]]", [], "From Far (There is no table called “far#^a”.)"),
        ("Roll 2d6 on the next table", [], "Roll 2d6 on the next table"),
        ("W6 Ratten, d4p", [3, 2], "3 Ratten, 2p"),
    ],
)
def test_a_die_is_rolled_only_where_it_gives_a_number(written, faces, result):
    assert rolled(f"d2\tx\n1\t{written}\n2\tb", 1, *faces) == result


def test_a_link_to_a_note_reads_as_words_and_is_named_apart():
    tables = read_tables("d2,x\n1,An [[Imp]] lurks\n2,b")
    done = roll_table(ready_to_roll(tables[0]), TypedDice([1]), find=table_finder({}, tables))
    assert done.result == "An Imp lurks"
    assert str(done.lines[-1]) == "There is no table called “imp”."


def test_the_limit_on_dice_covers_the_whole_roll():
    tables = read_tables("# A\n1-2: " + "[[B]]" * 50 + "\n# B\n1-2: [[1000d6]]")
    with pytest.raises(InputError, match="limit of 5,000 dice"):
        roll_table(ready_to_roll(tables[0]), RandomDice("a"), find=table_finder({}, tables))
