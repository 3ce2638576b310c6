"""`starfarer roll` and `starfarer odds`."""

import json
from argparse import Namespace

from build_tools.cli.shared import book_for, dice_for, report
from build_tools.text_files import read_yaml
from starfarer_core.dice.notation import parse
from starfarer_core.dice.report import expression_line
from starfarer_core.dice.rolling import roll
from starfarer_core.dice.source import require_all_used
from starfarer_core.dice.syntax import DiceStyle, Expression


def _expression(arguments: Namespace) -> Expression:
    return parse(" ".join(arguments.expression).strip(), _style(arguments))


def _style(arguments: Namespace) -> DiceStyle:
    """Two values from game.yaml. If they look wrong, loading the whole game says why."""
    file = arguments.rules / arguments.game / "game.yaml"
    match file.is_file() and read_yaml(file).data:
        case {"dice": {"sides": str(sides), "division": "down" | "up" as way}} if sides.isdecimal():
            return DiceStyle(int(sides), way)
    return book_for(arguments).about.dice


def roll_command(arguments: Namespace) -> None:
    expression, dice = _expression(arguments), dice_for(arguments)
    rolled = roll(expression, dice)
    require_all_used(dice)
    verdict = {"success": expression.target.holds(rolled.total)} if expression.target else {}
    line = expression_line(expression, rolled)
    report(arguments, [line], total=rolled.total, label=expression.label, **verdict)


def odds_command(arguments: Namespace) -> None:
    from starfarer_core.dice.odds import odds
    from starfarer_core.widgets.chart import chart_of

    expression = _expression(arguments)
    if arguments.json:
        spread = odds(expression)
        distribution = {total: str(chance) for total, chance in spread.chances.items()}
        target = expression.target
        chance = {"chance": str(spread.chance(target.holds))} if target else {}
        print(json.dumps({"distribution": distribution, "mean": str(spread.mean), **chance}))
        return
    chart = chart_of(expression)
    width = max(len(bar.label) for bar in chart.bars)
    for bar in chart.bars:
        print(f"{bar.label:>{width}} {bar.chance:>6} {'█' * (bar.height * 2 // 5)}".rstrip())
    print(f"Average {chart.mean}" + (f"; {chart.success} to succeed" if chart.success else ""))
