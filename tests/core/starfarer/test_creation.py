from dataclasses import replace

import pytest

from starfarer_core.dice.source import RandomDice, TypedDice
from starfarer_core.errors import InputError
from starfarer_core.games.starfarer import creation
from starfarer_core.games.starfarer.character import base_skill
from starfarer_core.games.starfarer.creation import Draft
from starfarer_core.games.starfarer.quick_creation import complete, roll_character


def with_stats(rules, *stats):
    faces = [face for stat in stats for face in (stat // 2, stat - stat // 2)]
    return creation.roll_stats(rules, Draft(), TypedDice(faces))[0]


def rolled(rules, draft, table, *faces):
    return creation.roll_skill(rules, draft, f"{table}-skills", TypedDice(faces))[0]


def levels(rules, draft):
    return {skill.name: skill.level for skill in creation.as_character(rules, draft).skills}


def test_hp_rounds_down(rules):
    assert with_stats(rules, 7, 2, 2, 8).max_hp == 7


@pytest.mark.parametrize(
    ("intellect", "privilege", "gated_open"),
    [(7, 6, "streetrat"), (7, 7, ""), (8, 7, "institutional"), (2, 8, "landlord institutional")],
)
def test_gates(rules, intellect, privilege, gated_open):
    draft = with_stats(rules, 7, 7, intellect, privilege)
    open_now = [t for t in rules.skill_rows if not creation.why_closed(rules, draft, t)]
    assert open_now == [f"{name}-skills" for name in f"common specialized {gated_open}".split()]


def test_a_closed_table_is_refused_with_the_reason(rules):
    with pytest.raises(InputError, match="Needs PRV 6 or less; you have PRV 7"):
        rolled(rules, with_stats(rules, 7, 7, 7, 7), "streetrat", 1)


def test_one_skill_rises_across_tables_and_rerolls_past_the_cap(rules):
    draft = with_stats(rules, 7, 7, 7, 5)
    for table in ("specialized", "streetrat", "specialized"):
        draft = rolled(rules, draft, table, 4)
    draft = rolled(rules, draft, "specialized", 4, 4, 1)
    assert levels(rules, draft) == {"Pharmacology": 3, "Medical": 1}


def test_each_speciality_is_its_own_skill(rules):
    draft = with_stats(rules, 7, 7, 7, 7)
    for name in ("Piloting (shuttle)", "Piloting (SHUTTLE)", "Piloting (space whale)"):
        draft = creation.learn(rules, rolled(rules, draft, "common", 4), name)
    assert levels(rules, draft) == {"Piloting (shuttle)": 2, "Piloting (space whale)": 1}


def test_a_streetrat_pilots_only_on_planets(rules):
    draft = rolled(rules, with_stats(rules, 7, 7, 7, 5), "streetrat", 5)
    with pytest.raises(InputError, match="planet-based"):
        creation.learn(rules, draft, "Piloting (freighter)")


def test_aging_gives_a_roll_or_kills_or_ends_the_career(rules):
    draft = complete(rules, with_stats(rules, 7, 8, 7, 7), RandomDice("a"))
    older = creation.risk_aging(rules, draft, TypedDice([3, 4]))[0]
    assert (older.age, creation.next_step(rules, older)) == (25, "table")
    assert creation.risk_aging(rules, draft, TypedDice([4, 4]))[0].career == "dead"
    spared = rules.with_house_rules(["aging-spares"])
    ended = creation.risk_aging(spared, draft, TypedDice([4, 4]))[0]
    assert ended == replace(draft, career="ended")
    with pytest.raises(InputError, match="cannot risk"):
        creation.risk_aging(spared, ended, TypedDice([1, 1]))


def test_only_a_repeat_from_aging_may_be_rerolled(rules):
    draft = with_stats(rules, 7, 8, 7, 7)
    for face in (1, 1, 2, 3, 4):
        draft = rolled(rules, draft, "specialized", face)
    older = creation.risk_aging(rules, complete(rules, draft, RandomDice("a")), TypedDice([1, 1]))[
        0
    ]
    assert creation.may_reroll(rules, rolled(rules, older, "specialized", 1))
    assert levels(rules, rolled(rules, older, "specialized", 6))["Engineering"] == 1


def test_a_lower_stat_takes_back_what_it_no_longer_allows(rules):
    rich = replace(with_stats(rules, 7, 7, 7, 12), privileges=("Homeworld estate",))
    poor = creation.with_stats(rules, rolled(rules, rich, "landlord", 2), {"PRV": 3})
    assert (poor.privileges, poor.skills, poor.max_hp) == ((), {}, 5)


@pytest.mark.parametrize(("house", "start"), [([], 1), (["skills-start-at-zero"], 0)])
def test_one_tap_characters_are_complete_and_legal(rules, house, start):
    for seed in range(300):
        character = roll_character(rules.with_house_rules(house), RandomDice(str(seed)))
        stats = character.stats
        gates = {
            "streetrat-skills": stats["PRV"] <= 6,
            "landlord-skills": stats["PRV"] >= 8,
            "institutional-skills": stats["INT"] >= 8 or stats["PRV"] >= 8,
        }
        assert character.hp == character.max_hp == (stats["STR"] + stats["PRV"]) // 2
        assert len(character.privileges) == (2 if stats["PRV"] >= 11 else 0)
        assert sum(skill.level - start + 1 for skill in character.skills) == 5
        assert len(character.items) == len(character.skills)
        assert (character.age, character.level, character.condition) == (20, 0, "up")
        for skill, item in zip(character.skills, character.items, strict=True):
            assert skill.level <= 3
            assert gates.get(skill.table, True)
            assert ("(" in skill.name) == bool(rules.skills[base_skill(skill.name)].specify)
            assert bool(item.weapon) == ("Combat" in skill.name)


def test_twenty_characters_in_a_row_differ(rules):
    dice = RandomDice("twenty")
    party = [roll_character(rules, dice) for _ in range(20)]
    assert len({character.name for character in party}) == 20
    assert len({item.name for character in party for item in character.items}) >= 60
