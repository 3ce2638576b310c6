"""One table must read the same in every mix of the ways that people write it."""

import csv
import io
import random
import textwrap

import pytest

from starfarer_core.errors import InputError
from starfarer_core.tables.grid import WhichDiceError
from starfarer_core.tables.inline import split_dice
from starfarer_core.tables.own import STYLE, ready_to_roll
from starfarer_core.tables.reading import find_tables
from tests.core.tables.pages import read_tables, shown

TABLES = [
    ("d6", ["1", "2", "3", "4", "5", "6"]),
    ("d6", ["1-2", "3-4", "5", "6"]),
    ("2d6", ["2", "3-5", "6-8", "9-11", "12"]),
    ("2d6", ["2-6", "7-8", "9-11", "12+"]),
    ("d100", ["01-45", "46-72", "73-99", "00"]),
    ("d66", ["11-16", "21-26", "31-43", "44-56", "61-66"]),
]
SKIES = ["Rain", "Snow", "Hail", "Fog", "Dust", "Ash"]
RESULTS = [
    "{}",
    "2 days of {}",
    "{}, cold and grey",
    "{} rolls in from the hills until it is dawn.",
]
HEADINGS = ["{}", "Roll", "Roll ({})", "{} roll", "{} Result", "Die ({})"]
MARKS = ["{}. {}", "{}) {}", "{}: {}", "{} - {}", "{} — {}", "{} {}", "{} = {}", "{}\t{}"]
EMPHASIS = ["**{}** {}", "**{}.** {}", "**{} -** {}", "**{}**: {}", "<b>{}</b> {}"]
TITLES = ["{} ({})", "{1} {0}", "{} ({}):", "{} - {}", "{}: roll {}"]
CAPTIONS = ["## {} ({})", "**{}** ({})", "*{} ({})*", "{} ({}):", "{} ({})\n---"]
PROSE = "A pilot who leaves port without a look at the sky deserves what comes."


def some_table(chance):
    dice, keys = chance.choice(TABLES)
    dash, result = chance.choice(["-", "–", " - "]), chance.choice(RESULTS)
    return dice, [
        (key.replace("-", dash), result.format(sky)) for key, sky in zip(keys, SKIES, strict=False)
    ]


def piped(rows):
    rows = [rows[0], ["-"] * len(rows[0]), *rows[1:]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def in_columns(chance, dice, rows):
    order = chance.choice([(0, 1), (1, 0), (1, 0, 2), (1, 2, 0)])
    header = chance.choice(HEADINGS).format(dice), "Sky", "Notes"
    return [[row[at] for at in order] for row in (header, *((*row, "Seen") for row in rows))]


def as_sheet(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def on_a_page(chance, dice, rows):
    mark = chance.choice(MARKS[:-1] + EMPHASIS)
    lines = [mark.format(*row) for row in rows]
    beside = zip(lines[:3], [*lines[3:], "", ""], strict=False)
    return chance.choice(
        [
            piped(in_columns(chance, dice, rows)),
            piped([["Sky"], *([line] for line in lines)]),
            piped([["", ""], *beside]),
            "\n".join(lines),
            "\n".join(f"- {line}" for line in lines),
        ]
    )


def assert_read_as(text, tables):
    found = read_tables(text)
    assert len(found) == len(tables), text
    for own, (title, dice, rows) in zip(found, tables, strict=True):
        table = ready_to_roll(own)
        lows = [int(key.replace("–", "-").split("-")[0].rstrip("+")) or 100 for key, _ in rows]
        results = [table.rows[table.index_of(low)].cells[0] for low in lows]
        assert (own.title, own.dice, results) == (title, dice, [text for _, text in rows]), text


def test_tables_on_a_page_of_markdown():
    chance = random.Random(1)
    for _ in range(300):
        tables = [(title, *some_table(chance)) for title in ("Skies", "Far Skies")]
        caption = chance.choice(CAPTIONS)
        parts = (
            f"{caption.format(title, dice)}\n\n{on_a_page(chance, dice, rows)}\n\n{PROSE}"
            for title, dice, rows in tables
        )
        assert_read_as("\n\n".join(["# Port", PROSE, *parts]), tables)


def test_tables_in_plain_text():
    chance = random.Random(2)
    for _ in range(300):
        tables = [(title, *some_table(chance)) for title in ("Skies", "Far Skies")]
        heading, mark = chance.choice(TITLES), chance.choice(MARKS)
        width, gap = chance.choice([36, 200]), chance.choice(["\n", "\n\n"])
        parts = (
            heading.format(title, dice)
            + gap
            + "\n".join(textwrap.fill(mark.format(*row), width) for row in rows)
            for title, dice, rows in tables
        )
        assert_read_as("\n\n".join([*[PROSE] * chance.randrange(2), *parts]), tables)


def test_a_sheet_with_its_ranges_in_any_column():
    chance = random.Random(3)
    for _ in range(200):
        dice, rows = some_table(chance)
        text = as_sheet(in_columns(chance, dice, rows), chance.choice(",;\t"))
        assert_read_as(text, [("My table", dice, rows)])


def test_tables_under_one_another_in_a_sheet():
    chance = random.Random(4)
    for _ in range(200):
        tables = [(title, *some_table(chance)) for title in ("Skies", "Far Skies")]
        left, gap = [""] * chance.randrange(2), [("", "")] * chance.randrange(2)
        rows = (
            [*left, *row]
            for title, dice, own in tables
            for row in ((title, ""), (dice, "Sky"), *own, *gap)
        )
        assert_read_as(as_sheet(rows, chance.choice(",;\t")), tables)


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        ("1,2 rats\n2,3 bats\n3,4 cats", "d3", "1 2 rats; 2 3 bats; 3 4 cats"),
        ("Foe,Weight\n2 rats,3\n3 bats,1", "d4", "1–3 2 rats; 4 3 bats"),
        ("Foe, Weight\n2 rats, 3\n3 bats, 1", "d4", "1–3 2 rats; 4 3 bats"),
        ("10 credits\n50 credits\n1 gem", "d3", "1 10 credits; 2 50 credits; 3 1 gem"),
        ("1,Axe, rusty\n2,Bow\n3,Net", "d3", "1 Axe, rusty; 2 Bow; 3 Net"),
        ("1 Rain\n2 Word from\nDuke Orso", "d2", "1 Rain; 2 Word from Duke Orso"),
        ("d4 Sky\n1 Rain   3 Fog\n2 Snow   4 Ash", "d4", "1 Rain; 2 Snow; 3 Fog; 4 Ash"),
        (
            "|Part|Hit (d6)|\n|-|-|\n|Head|6|\n|Body|3-5|\n|Legs|1-2|",
            "d6",
            "1–2 Legs; 3–5 Body; 6 Head",
        ),
        ("|d4|Céu|\n|-|-|\n|---|Nota|\n|1 ou 2|Sol|\n|3 a 4|Neve|", "d4", "1–2 Sol; 3–4 Neve"),
        ("|d2|Foe|\n|-|-|\n|1|~~Ogre~~ Imp|\n|2|![[orc.png]]|", "d2", "1 Imp; 2 orc.png"),
        (f"# Port\n{PROSE}\n\n- Rest.\n- *Sky (d4):* 1-3 rain · 4 sun", "d4", "1–3 rain; 4 sun"),
        ("# Sky\n- 1-3: Rain\n- 4: Sun\n\n- Twice at night.", "d4", "1–3 Rain; 4 Sun"),
        ("d4 Sky\n- 1-2 Rain\n- 3 Fog\n- 4 Ash", "d4", "1–2 Rain; 3 Fog; 4 Ash"),
        ("Sky\n\n1-2\n1 storm\n\n3\nFog\n\n4\n1 gale", "d4", "1–2 1 storm; 3 Fog; 4 1 gale"),
    ],
    ids=range(14),
)
def test_numbers_in_a_result_are_not_taken_for_its_range(text, dice, rows):
    assert shown(text)[0][1:] == (dice, rows)


@pytest.mark.parametrize("top", ["", "# Loot\n\n"])
@pytest.mark.parametrize(
    ("title", "row"),
    [("{}:", "{}"), ("{}:", "\t{}"), ("{}", "  {}"), ("{}", "\t{}"), ("{}", "    {}")],
)
def test_a_line_that_is_set_like_the_first_title_is_another(top, title, row):
    lines = zip([title, row, row] * 2, ["Arms", "Axe", "Bow", "Gear", "Net", "Saw"], strict=True)
    assert shown(top + "\n".join(form.format(word) for form, word in lines)) == [
        ("Arms", "d2", "1 Axe; 2 Bow"),
        ("Gear", "d2", "1 Net; 2 Saw"),
    ]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Arms:\n- Axe\n- Bow\nGear:\n- Net\n- Saw", ["1 Axe; 2 Bow", "1 Net; 2 Saw"]),
        ("Kit:\n- Axe\n- Long\n  rope\n- Net\n- Saw", ["1 Axe; 2 Long rope; 3 Net; 4 Saw"]),
        ("Foes:\n1. Rat\n2. Bat\nRare:\n3. Imp\n4. Orc", ["1 Rat; 2 Bat; 3 Imp; 4 Orc"]),
        (
            "Foes\n\t- Wolf\n\t\t- grey\n\t- Bear\nFolk\n\t- Monk\n\t- Thief",
            ["1 Wolf; grey; 2 Bear", "1 Monk; 2 Thief"],
        ),
        (
            "Foes\n  Wolf\n    grey\n  Bear\n    old\nFolk\n  Monk\n  Thief",
            ["1 Wolf grey; 2 Bear old", "1 Monk; 2 Thief"],
        ),
        (
            "Imp\n  It follows the crew about and asks\n  for food\n"
            "Ogre\n  It sleeps across the only door and\n  snores",
            [
                "1 Imp; It follows the crew about and asks for food; "
                "2 Ogre; It sleeps across the only door and snores"
            ],
        ),
        (
            "Sky:\n1 Rain\n2 Hail, or\nelse:\nfog and\nash\n3 Sun",
            ["1 Rain; 2 Hail, or else: fog and ash; 3 Sun"],
        ),
        ("Imp\n  Small\nOgre\n  Large", ["1 Imp; Small; 2 Ogre; Large"]),
        ("Imp\n  Ogre\nRat\nBat", ["1 Imp; 2 Ogre; 3 Rat; 4 Bat"]),
        ("d4,Sky\n1->3,Rain\n4,Sun", ["1–3 Rain; 4 Sun"]),
    ],
    ids=range(10),
)
def test_which_lines_of_a_typed_list_are_rows(text, rows):
    assert [each[2] for each in shown(text)] == rows


def test_titles_in_one_paragraph_are_counted_before_their_rows_are_read():
    with pytest.raises(InputError, match="1,000 tables"):
        find_tables("# Loot\n\n" + "Arms:\nAxe\nBow\n" * 1_001)


def test_lines_like_titles_in_a_note_do_not_name_the_next_table():
    note = "Summer:\nhot\ndry\nWinter:\ncold\nwet"
    page = f"# Sky\n\n{PROSE}\n\n{note}\n\n|d2|Result|\n|-|-|\n|1|Rain|\n|2|Sun|"
    assert shown(page) == [("Sky", "d2", "1 Rain; 2 Sun")]


@pytest.mark.parametrize(
    ("header", "row"),
    [("Weight,Foe,Number,Mood\n", "1,Imp,1d6,calm\n"), ("# Foes\n\n", "1. Imp (1d6)\n")],
)
def test_rows_that_hold_dice_are_not_counted_as_tables(header, row):
    assert [each.dice for each in read_tables(header + row * 700)] == ["d700"]


def test_plain_rows_in_groups_come_with_a_caution():
    (found,) = find_tables("Crew\nAda\nBo\n\nShips\nKestrel\nMoth")
    assert found.cautions == ["If line 5 starts another table, put “# ” before its title."]


@pytest.mark.parametrize(
    ("heading", "options"),
    [("d20 with advantage", ["2d20kh1", "d20"]), ("d20 (disadvantage)", ["2d20kl1", "d20"])],
)
def test_a_rule_in_the_header_raises_a_question(heading, options):
    with pytest.raises(WhichDiceError) as asked:
        shown(piped([[heading, "Sky"], ["1-10", "Rain"], ["11-20", "Sun"]]))
    assert asked.value.options == options


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Take [[/r 1d6]]{1d6 fire damage}", "Take [[1d6]] fire damage"),
        ("[[/r 2d6*10]]{2d6 x 10 gp}", "[[2d6*10]] gp"),
        ("[[/r (1d4+1)*1000]]{(1d4+1) × 1,000} gp", "[[(1d4+1)*1000]] gp"),
        ("[[/r 4d6kh3]]{4d6kh3}", "[[4d6kh3]]"),
        ("[[/r 1d4]]{A few} rats", "A few ([[1d4]]) rats"),
        ("[[/r 1d4+1]]{1d4 + 1} rats", "[[1d4+1]] rats"),
    ],
)
def test_the_label_of_a_foundry_roll_is_kept(written, read):
    export = f'{{"formula": "1d1", "results": [{{"text": "{written}", "range": [1, 1]}}]}}'
    page = piped([["d2", "Foe"], ["1", written], ["2", "None"]])
    assert [read_tables(each)[0].rows[0][1] for each in (export, page)] == [read, read]


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("Sword 1d8 - 2d6 gp", ["2d6"]),
        ("Bandits 2d6 - 1d4 are mounted", ["2d6", "1d4"]),
        ("1d6-3d6 rats", ["1d6", "3d6"]),
        ("2d6-1d4 bats", ["2d6-1d4"]),
        ("Corridor D4 is flooded", []),
        ("Stunned D3 rounds", ["D3"]),
        ("Gems (2d4) x2", ["2d4"]),
        ("Blaster 3d6, 20 shots", []),
        ("Dagger d4 and a rope", []),
        ("Heals 1d8 +1/level", ["1d8"]),
        ("(1d4+1) x 10 credits", ["(1d4+1) x 10"]),
        ("1d6m wide", ["1d6"]),
    ],
)
def test_only_what_gives_one_number_is_rolled_as_one(text, rolled):
    parts = split_dice(text, STYLE, references=True)
    assert [part.text for part in parts if not isinstance(part, str)] == rolled


def test_modifiers_and_labelled_buttons_are_not_random():
    morale = piped([["Situation", "Modifier"], ["Outnumbered", "+10%"], ["Winning", "−5%"]])
    buttons = "- Today:\n\t- `dice: [[#^sky]]`\n- Tomorrow:\n\t- `dice: [[#^sky]]`"
    sky = piped([["d2d2", "Sky"], ["11", "Rain"], ["12", "Fog"], ["21", "Ash"], ["22", "Sun"]])
    page = f"# Port\n\n{PROSE}\n\n{morale}\n\n{buttons}\n\n# Skies\n\n{sky}\n^sky"
    assert shown(page) == [("Skies", "d2*10+d2", "11 Rain; 12 Fog; 21 Ash; 22 Sun")]


@pytest.mark.parametrize(
    "rows",
    [
        ["Silver ring", "Gold cup", "3d6 gp", "100 sp", "Old map"],
        ["Bandits", "Ogre", "Wolves (1d4)", "2 bears", "3 trolls", "Ghost"],
        ["Bandits", "Ogre", "Wolves (1d4)", "1 bear", "Ghost"],
        ["Luck,chance", "Fate", "Doom"],
    ],
)
@pytest.mark.parametrize("top", ["", "# Finds\n\n"])
def test_a_plain_row_is_not_taken_for_a_title_or_a_header(top, rows):
    (table,) = read_tables(top + "\n".join(rows))
    assert [row[1] for row in table.rows] == rows


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("Mood\n1-10 Calm\n11-20 Angry\n\nLoot\n1-5 Gem\n6-10 Oil\n\n11-15 Map\n16-20 Ale", [2, 4]),
        ("# Loot\n\n- 10 gold pieces\n\n- 2 potions\n\n- A sword\n\n- A shield", [4]),
        ('#,Name,Effect\n1,Rain,Wet\n2,Sun,Dry\n3,Hail,"Effects:\n- cold\n- slow"', [3]),
        ("d6,Result\n1,a\n4,b\n6,c\n\n2,d\n3,e\n5,f", [6]),
        ("".join(f"{n},a\n" for n in range(1, 10)) + "\n0,j", [10]),
        ("Monster,HD (d8),Notes\nImp,1,a\nGnoll,2,b\nOgre,3,c", [3]),
        ("# Sky\n1 - Rain that lasts for\ndays\n\n2 - Sun\n\n3 - Fog\n\n4 - Ash", [4]),
        ("SKY\n- 1-3: Rain\n- 4: Sun\n\nLOOT\n- 1: Ice\n- 2: Ore\n- 3-4: Gas", [2, 3]),
        ("2-6: Takes\n1 hour\n7-9: Rain\n10-12: Sun", [3]),
        ("１. 雨\n２. 晴\n３. 霧\n４. 雪", [4]),
    ],
    ids=range(10),
)
def test_a_table_is_not_cut_in_its_middle(text, sizes):
    assert [len(each.table.rows) for each in find_tables(text)] == sizes


@pytest.mark.parametrize(
    "text", ["2 hostile\n6 wary\n9 friendly", "1 storm\n2-3 fog\n4 wind\n6 sun"]
)
def test_rows_with_gaps_are_not_taken_for_amounts(text):
    with pytest.raises(InputError, match=r"gap|what dice"):
        shown(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("# Sky\n" + "- Rain\n" * 20_001, "20,000 rows"),
        ("# Sky\n" + "1. Rain that\n   goes on\n" * 20_001, "20,000 rows"),
        ("<table>" + "<tr><td>Rain</td></tr>" * 20_002 + "</table>", "20,000 rows"),
        ("Sky (d2)\n1 Rain\n2 Sun\n" * 1_001, "1,000 tables"),
        ("Sky (d2)\n1 Rain\n2 Sun\n" * 201, "200 tables"),
        ("# Sky\n\n|d2|Sky|\n|-|-|\n|1|Rain|\n|2|Sun|\n\n" * 201, "200 tables"),
        (
            "# Sky\n" + "|d6|Foe|\n|-|-|\n" + "|1|1d6 rats, 2d6 bats, 3d6 cats|\n" * 17_000,
            "50,000 dice",
        ),
    ],
    ids=["rows", "wrapped", "html", "tables", "titled", "headed", "dice"],
)
def test_what_can_be_counted_is_refused_before_it_is_read(text, limit, monkeypatch):
    monkeypatch.delattr("starfarer_core.tables.joining.tidied")
    monkeypatch.delattr("starfarer_core.tables.plain_text.sections")
    with pytest.raises(InputError, match=limit):
        find_tables(text)
