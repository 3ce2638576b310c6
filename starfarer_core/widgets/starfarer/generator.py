"""Starfarer's side of the character generator."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from starfarer_core.errors import InputError
from starfarer_core.games.starfarer import creation, quick_creation
from starfarer_core.games.starfarer.character import base_skill, slot_limit
from starfarer_core.games.starfarer.checks import stat_dm
from starfarer_core.games.starfarer.creation import Draft, Pick
from starfarer_core.games.starfarer.rules import STATS, Rules
from starfarer_core.widgets.generator import Creation, generator_widget, typed_choice
from starfarer_core.widgets.turn import Turn

Step = Callable[[Turn, Rules, Draft], Draft]


def _view(_: Turn, rules: Rules, draft: Draft) -> dict[str, Any]:
    if not draft.stats:
        return {"character": None}
    character = creation.as_character(rules, draft)
    options = creation.rolled_options(rules, draft.rolled) if draft.rolled else ()
    offered = creation.skills_on_offer(rules, draft, options)
    choosing_table = creation.next_step(rules, draft) == "table"
    return {
        "character": character,
        "dms": {stat: stat_dm(rules, value) for stat, value in draft.stats.items()},
        "slots": slot_limit(rules, character),
        "tables": {
            name: creation.why_closed(rules, draft, name)
            for name in (rules.skill_rows if choosing_table else ())
        },
        "offers": {
            option: {
                name: creation.level_of(rules, draft, name)
                for name in offered
                if base_skill(name) == option.skill
            }
            for option in options
        },
        "may_reroll": creation.may_reroll(rules, draft),
        "items": creation.suggested_items(rules, draft.skill_without_item or ""),
        "aging_chance": creation.aging_chance(rules, draft),
    }


def _at(*steps: creation.Step) -> Callable[[Step], Step]:
    """A second tap on a button can arrive after its step is over. It then does nothing."""

    def guard(step: Step) -> Step:
        return lambda turn, rules, draft: (
            step(turn, rules, draft) if creation.next_step(rules, draft) in steps else draft
        )

    return guard


@_at("stats")
def _stats(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    draft, lines = creation.roll_stats(rules, draft, turn.dice)
    turn.tell(lines)
    return draft


@_at("privilege")
def _privilege(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    if turn.argument not in rules.creation.privilege.picks[len(draft.privileges)]:
        return draft
    return replace(draft, privileges=(*draft.privileges, turn.argument))


@_at("table")
def _table(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    draft, lines = creation.roll_skill(rules, draft, turn.argument, turn.dice)
    turn.tell(lines)
    return draft


@_at("skill")
def _learn(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    return creation.learn(rules, draft, turn.argument)


@_at("skill")
def _own_speciality(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    speciality = turn.form.text("own", "The speciality", longest=100)
    draft = creation.learn(rules, draft, f"{turn.argument} ({speciality})")
    turn.form.set(own="")
    return draft


def _roll_again(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    if not draft.rolled or not creation.may_reroll(rules, draft):
        return draft
    draft, lines = creation.roll_skill(rules, draft, draft.rolled.table, turn.dice)
    turn.tell(lines)
    return draft


@_at("item")
def _item(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    return creation.take_item(
        rules, draft, draft.skill_without_item or "", typed_choice(turn, "The item")
    )


@_at("name")
def _name(turn: Turn, _: Rules, draft: Draft) -> Draft:
    return replace(draft, name=typed_choice(turn, "The name"))


@_at("done")
def _age(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    draft, lines = creation.risk_aging(rules, draft, turn.dice)
    turn.tell(lines, who=draft.name)
    return draft


@_at("privilege", "table", "item", "name", "done")
def _reroll(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    part, _, which = turn.argument.partition(":")
    if part == "stat":
        chosen = tuple(stat for stat in STATS if stat == which)
        draft, lines = creation.roll_stats(rules, draft, turn.dice, chosen)
        turn.tell(lines, who=draft.name)
        return draft
    if part == "name":
        return replace(draft, name=rules.names.draw(turn.random))
    if part == "privileges":
        return replace(draft, privileges=())
    # Parts are named by place, so that quick taps on one button keep rerolling that row.
    skill = [*draft.skills, ""][min(int(which), len(draft.skills))]
    if part == "skill" or not skill:
        return creation.forget(draft, skill)
    held = draft.items[skill].name if skill in draft.items else ""
    others = [name for name in creation.suggested_items(rules, skill) if name != held]
    return creation.take_item(rules, draft, skill, turn.random.choose(others or [held]))


def _edit_fields(rules: Rules, draft: Draft) -> dict[str, object]:
    fields: dict[str, object] = {"name": draft.name, "age": draft.age, "max_hp": draft.max_hp}
    fields |= {str(stat): value for stat, value in draft.stats.items()}
    fields |= {f"privilege-{i}": privilege for i, privilege in enumerate(draft.privileges)}
    for i, skill in enumerate(draft.skills):
        fields |= {f"skill-{i}": skill, f"level-{i}": creation.level_of(rules, draft, skill)}
        fields[f"item-{i}"] = draft.items[skill].name if skill in draft.items else ""
    return fields


@_at("done")
def _apply_edits(turn: Turn, rules: Rules, draft: Draft) -> Draft:
    form = turn.form
    names = {
        skill: form.text(f"skill-{i}", "A skill", longest=100) or skill
        for i, skill in enumerate(draft.skills)
    }
    if len({name.casefold() for name in names.values()}) < len(names):
        raise InputError("Two skills have the same name. Rename one, or raise its level instead.")
    edited = replace(
        draft,
        name=form.text("name", "The name") or draft.name,
        age=form.number("age", "Age", high=999),
        privileges=tuple(
            form.text(f"privilege-{i}", "A privilege") or privilege
            for i, privilege in enumerate(draft.privileges)
        ),
        picks=tuple(pick and Pick(pick.table, names[pick.skill]) for pick in draft.picks),
        items={},
        adjustments={},
    )
    adjustments = {}
    for i, name in enumerate(names.values()):
        rolled_level = creation.level_of(rules, edited, name) or 0
        adjustments[name] = form.number(f"level-{i}", name) - rolled_level
        if item := form.text(f"item-{i}", "An item"):
            edited = creation.take_item(rules, edited, name, item)
    stats = {stat: form.number(stat, stat, low=1) for stat in STATS}
    changed = {stat: value for stat, value in stats.items() if value != draft.stats[stat]}
    edited = creation.with_stats(rules, replace(edited, adjustments=adjustments), changed)
    if lost := [skill for skill in names.values() if skill not in edited.skills]:
        turn.say(f"The new stats close the table that gave {', '.join(lost)}. Undo takes it back.")
    max_hp = form.number("max_hp", "HP", low=1, high=999)
    return edited if max_hp == draft.max_hp else replace(edited, max_hp=max_hp)


GENERATOR = generator_widget(
    Creation(
        template="starfarer/generator.html",
        rules=Rules,
        draft=Draft,
        next_step=creation.next_step,
        decide=quick_creation.decide,
        complete=quick_creation.complete,
        as_character=creation.as_character,
        view=_view,
        edit_fields=_edit_fields,
        actions={
            "stats": _stats,
            "privilege": _privilege,
            "table": _table,
            "learn": _learn,
            "own-speciality": _own_speciality,
            "roll-again": _roll_again,
            "item": _item,
            "name": _name,
            "age": _age,
            "reroll": _reroll,
            "apply": _apply_edits,
        },
    )
)
