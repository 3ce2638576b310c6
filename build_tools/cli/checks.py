"""`starfarer check`."""

from argparse import Namespace
from typing import cast

from build_tools.cli.shared import book_for, dice_for, report, within
from starfarer_core.dice.report import MAX_DM, Attempt
from starfarer_core.dice.source import require_all_used
from starfarer_core.games.starfarer.checks import Check, check_modifiers, named_targets
from starfarer_core.games.starfarer.rules import Rules
from starfarer_core.wording import percent, whole_number


def _starfarer_check(rules: Rules, arguments: Namespace) -> Attempt:
    within("--stat", arguments.stat, 0, 99)
    within("--skill", arguments.skill, 0, 99)
    named, wanted = named_targets(rules), (arguments.target or "normal").lower()
    target = named[wanted] if wanted in named else whole_number(wanted.removesuffix("+"))
    modifiers = check_modifiers(
        rules,
        stat=arguments.stat,
        skill=arguments.skill,
        required=arguments.untrained,
        dm=arguments.dm,
    )
    return Check(rules, target, modifiers)


def check_command(arguments: Namespace) -> None:
    within("--dm", arguments.dm, -MAX_DM, MAX_DM)
    attempt = _starfarer_check(cast(Rules, book_for(arguments)), arguments)
    dice = dice_for(arguments)
    result = attempt.roll(dice)
    require_all_used(dice)
    if not arguments.json:
        print(f"Chance: {percent(attempt.chance)} ({attempt.chance})")
    total = result.lines[-1].total
    report(arguments, result.lines, success=result.success, chance=str(attempt.chance), total=total)
