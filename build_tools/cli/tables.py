"""`starfarer table`."""

from argparse import Namespace

from build_tools.cli.shared import book_for, dice_for, report, within
from starfarer_core.dice.report import MAX_DM
from starfarer_core.dice.source import require_all_used
from starfarer_core.tables.table import plain_dm, roll_table


def table_command(arguments: Namespace) -> None:
    game_id, _, table_id = arguments.table.lower().strip("/").rpartition("/")
    table = book_for(arguments, game_id).table(table_id)
    within("--dm", arguments.dm, -MAX_DM, MAX_DM)
    dice = dice_for(arguments)
    rolled = roll_table(table, dice, plain_dm(arguments.dm))
    require_all_used(dice)
    report(arguments, rolled.lines, table=table.title, total=rolled.total, result=rolled.result)
