"""`starfarer check` and `starfarer chase`."""

import json
from argparse import Namespace

from build_tools.cli.shared import book_for, dice_for, report, within
from starfarer_core.dice.report import MAX_DM, Attempt
from starfarer_core.dice.source import parse_faces, require_all_used
from starfarer_core.errors import InputError
from starfarer_core.games.barebones import chase
from starfarer_core.games.barebones import checks as d00
from starfarer_core.games.barebones.rules import MAX_ADVANTAGES
from starfarer_core.games.barebones.rules import Rules as BareBonesRules
from starfarer_core.games.starfarer.checks import Check, check_modifiers, named_targets
from starfarer_core.games.starfarer.rules import Rules
from starfarer_core.wording import percent, whole_number


def _refuse(arguments: Namespace, game: str, *options: str) -> None:
    for option in options:
        if (value := getattr(arguments, option)) is not None and value is not False:
            raise InputError(f"--{option} belongs to the other game: use it with {game}.")


def _barebones_check(rules: BareBonesRules, arguments: Namespace) -> Attempt:
    _refuse(arguments, "--game starfarer", "stat", "skill", "untrained", "target")
    if arguments.score is None:
        raise InputError("A BareBones check needs --score.")
    within("--score", arguments.score, -MAX_DM, MAX_DM)
    within("--actions", arguments.actions, 0, 99)
    situation = d00.situation(rules, arguments.actions or 0, arguments.dm)
    return d00.Check(rules, d00.flat_score(arguments.score) + situation)


def _starfarer_check(rules: Rules, arguments: Namespace) -> Attempt:
    _refuse(arguments, "--game barebones", "score", "actions")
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
    rules = book_for(arguments)
    if isinstance(rules, BareBonesRules):
        attempt = _barebones_check(rules, arguments)
    else:
        assert isinstance(rules, Rules)
        attempt = _starfarer_check(rules, arguments)
    dice = dice_for(arguments)
    result = attempt.roll(dice)
    require_all_used(dice)
    if not arguments.json:
        print(f"Chance: {percent(attempt.chance)} ({attempt.chance})")
    fields = {
        "success": result.success,
        "chance": str(attempt.chance),
        "total": result.lines[-1].total,
    }
    if isinstance(rules, BareBonesRules):
        fields["critical"] = result.critical
    report(arguments, result.lines, **fields)


def _pair(option: str, text: str, low: int) -> tuple[int, int]:
    numbers = parse_faces(text)
    if len(numbers) != 2:
        raise InputError(f"{option} takes two numbers, the pursuer's and the target's, as in 4,5.")
    for number in numbers:
        within(option, number, low, MAX_ADVANTAGES)
    return numbers[0], numbers[1]


def chase_command(arguments: Namespace) -> None:
    rules = book_for(arguments)
    if not isinstance(rules, BareBonesRules):
        raise InputError("Only BareBones Sci-Fi has chases.")
    usual = f"{rules.chase.advantages},{rules.chase.advantages}"
    needs, position = _pair("--needs", arguments.needs or usual, 1), _pair("--at", arguments.at, 0)
    if position[0] >= needs[0] and position[1] >= needs[1]:
        raise InputError("Both sides cannot have won.")
    pursuer, target = (d00.Check(rules, d00.flat_score(score)) for score in arguments.scores)
    odds = chase.prospects(d00.Contest(pursuer, target), needs, position)
    wins, rounds = odds.pursuer_wins, odds.mean_rounds
    data = {"pursuer_wins": str(wins), "target_wins": str(1 - wins), "mean_rounds": str(rounds)}
    text = (
        f"The pursuer wins {percent(wins)} of the time, and the target {percent(1 - wins)}.\n"
        f"It takes {float(rounds):.1f} rounds on average."
    )
    print(json.dumps(data) if arguments.json else text)
