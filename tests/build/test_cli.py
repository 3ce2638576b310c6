import json
import shlex

import pytest

from build_tools.cli.main import main
from starfarer_core.saves.export import from_export
from starfarer_core.saves.links import character_link
from tests.core.tables.test_pages import PAGE


@pytest.fixture
def cli(capsys):
    def run(command, *more):
        code = main([*shlex.split(command), *map(str, more)])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("roll 2d6-1 --dice 4,3", {"total": 6}),
        ("roll 2d6 + 1 '>= 8' --dice '4, 3'", {"total": 8, "success": True}),
        ("roll -d4+6 --dice 1", {"total": 5}),
        ("roll 4dF --dice -,+,0,+", {"total": 1, "faces": [-1, 1, 0, 1]}),
        ("roll 4dF --dice --0-", {"total": -3}),
        ("roll 3dF+d6 --dice -1,0,+1,4", {"total": 4}),
        ("roll 1d20+5 Initiative --dice 3", {"total": 8, "label": "Initiative"}),
        ("roll 2x 'd6>3' --dice 3,4", {"total": 7, "totals": [3, 4], "successes": [False, True]}),
        ("odds 2d2cs2", {"distribution": {"0": "1/4", "1": "1/2", "2": "1/4"}}),
        ("roll 2D/4 --dice 4,3", {"total": 1}),
        (
            "check --game barebones --score 45 --dice 44",
            {"success": True, "critical": True, "chance": "23/50"},
        ),
        (
            "check --game barebones --score 200 --actions 1 --dice 95",
            {"success": False, "critical": False},
        ),
        ("roll 1D/2 --game barebones --dice 9", {"total": 5}),
        ("chase 60 60", {"pursuer_wins": "1/2"}),
        ("chase 60 60 --needs 2,3 --at 2,0", {"pursuer_wins": "1"}),
        ("odds d2+1", {"distribution": {"2": "1/2", "3": "1/2"}}),
        ("table starfarer/encounter-distance --dm -2 --dice 1", {"total": -1, "result": "Close"}),
        ("table death-save-effect --dice 2,3", {"result": "Downed. Regain 3 HP."}),
        ("check --stat 10 --skill 1 --dice 2,3", {"success": True, "chance": "5/6"}),
        ("check --untrained --target 6 --dm -1 --dice 5,5", {"success": False, "chance": "1/12"}),
        ("check --target rolled --dice 1,1", {"success": True, "chance": "7/12"}),
        (
            "character --dice 3,4,1,1,1,1,4,4",
            {"format_version": 2, "game": "starfarer", "max_hp": 7},
        ),
    ],
)
def test_json_has_the_promised_fields(cli, command, fields):
    code, out, _ = cli(command, "--json")
    assert code == 0
    assert {name: json.loads(out)[name] for name in fields} == fields


def test_text_is_readable(cli):
    assert cli("roll 2d6+1 --dice 4,3")[1] == "2d6+1: [4, 3] + 1 = 8\n"
    assert " 7  16.7% ████" in cli("odds 2d6")[1]
    assert "Skills: " in cli("character")[1]


def test_a_seed_repeats_and_no_seed_does_not(cli):
    seeded = cli("character --count 3 --json --seed x")[1]
    assert len(set(seeded.splitlines())) == 3
    assert seeded == cli("character --count 3 --json --seed x")[1]
    assert cli("character")[1] != cli("character")[1]


def test_a_house_rule_can_be_turned_on(cli):
    character = json.loads(cli("character --json --seed x --house-rule skills-start-at-zero")[1])
    assert sum(skill["level"] + 1 for skill in character["skills"]) == 5


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("roll 2d6+", "2d6+\n    ^"),
        ("roll d1!", "never end"),
        ("roll 2d6 --dice 4", "add a d6"),
        ("roll 2d6 --game chess", "no game called"),
        ("odds 1000d10000", "limit"),
        ("table starfarer/reactoin", "Did you mean “reaction”"),
        ("table starfarer/armor", "no dice to roll"),
        ("check --score 45", "--game barebones"),
        ("check --game barebones --stat 0 --score 45", "--game starfarer"),
        ("chase 60 60 --needs 99,5", "--needs must be"),
        ("table missing.csv", "Cannot read"),
        ("check --stat -3", "--stat must be"),
        ("character --count 0", "--count must be"),
        ("validate --rules nowhere", "not a rules folder"),
    ],
)
def test_bad_input_gets_a_plain_message(cli, command, cause):
    code, out, error = cli(command)
    assert (code, out) == (1, "")
    assert cause in error


@pytest.mark.parametrize("command", ["validate", "build --out"])
def test_a_gap_fails_with_its_file_and_line(cli, hack, tmp_path, command):
    line = hack.edit("starfarer/tables/reaction.yaml", "6-8", "7-8")
    out = [tmp_path / "out"] if "--out" in command else []
    code, _, error = cli(command, *out, "--rules", hack.folder)
    assert code == 1
    assert f"reaction.yaml:{line}: There is a gap" in error
    assert not (tmp_path / "out").exists()


def test_sheet_reads_a_file_however_it_was_saved_and_a_link(cli, tmp_path):
    exported = cli("character --json --seed x")[1]
    file = tmp_path / "saved again.json"
    file.write_text(json.dumps(json.loads(exported), indent="\t"), "utf-16", newline="\r\n")
    link = "https://example.org/" + character_link(from_export(json.loads(exported)))
    assert cli("sheet --json", file)[1] == cli("sheet --json", link)[1] == exported
    assert cli("sheet", link)[1] == cli("character --seed x")[1]
    assert "cut off" in cli("sheet", link[:-9])[2]
    assert "Cannot read" in cli("sheet nowhere.json")[2]


def test_a_table_file_can_call_a_file_beside_it_and_a_built_in_table(cli, tmp_path):
    (tmp_path / "Storms.md").write_text("- Hail\n- Ash for d4 days\n", "utf-8")
    (tmp_path / "weather.csv").write_text(
        "1-5;Clear\n6;[[storms]], [[starfarer/reaction]]", "utf-16"
    )
    rolled = json.loads(cli("table --json --dm 1 --dice 5,2,3,6,6", tmp_path / "weather.csv")[1])
    assert (rolled["total"], rolled["result"]) == (6, "Ash for 3 days, Positive")


def test_a_row_that_is_left_out_is_named_in_a_list_and_in_a_roll(cli, tmp_path):
    (sheet := tmp_path / "foes.csv").write_text("d2,Foe\n1,Rat\n2,Orc\nDoubles,Chief", "utf-8")
    assert "line 4" in json.loads(cli("table --list --json", sheet)[1])["warnings"][0]
    assert "line 4" in cli("table --dice 2", sheet)[2]


def test_the_answer_about_a_header_reaches_a_file_that_is_called(cli, tmp_path):
    (tmp_path / "ships.csv").write_text("Ship,Crew\nTug,Two\nArk,Nine", "utf-8")
    (sheet := tmp_path / "port.csv").write_text("d2,Sight\n1,[[Ships]]\n2,Gulls", "utf-8")
    assert "Tug · Two" in cli("table --header --dice 1,1", sheet)[1]


def test_a_pages_tables_are_listed_and_rolled_by_name(cli, tmp_path):
    (page := tmp_path / "hulk.md").write_text(PAGE, "utf-8")
    listed = json.loads(cli("table --list --json", page)[1])
    assert listed["tables"][1] == {"title": "Noises", "dice": "d2", "rows": 2}
    (shop := tmp_path / "shop.md").write_text(
        f"{PAGE}\n# Fares\n|To|Cost|\n|-|-|\n|A|1|\n|B|2|", "utf-8"
    )
    assert "Fares" in json.loads(cli("table --list --json", shop)[1])["passed_over"]
    assert "Cat" in cli("table --name crew --dice 3", page)[1]
    assert "Cat" in cli("table --name 'Crew (d3)' --dice 3", page)[1]
    assert "Try --list" in cli("table --name nobody", page)[2]


def test_a_doubt_about_a_header_names_the_flags(cli, tmp_path):
    (ships := tmp_path / "ships.csv").write_text("Ship,Crew\nHeron,Two\nMule,Five", "utf-8")
    assert "--header or --no-header" in cli("table", ships)[2]
    assert "Heron" in cli("table --header --dice 1", ships)[1]
    ships.write_text("Fleet\nHeron\nMule", "utf-8")
    assert "--header or --no-header" in cli("table", ships)[2]
