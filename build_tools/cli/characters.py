"""`starfarer character`."""

import sys
from argparse import Namespace

from build_tools.cli.shared import book_for, dice_for, within
from starfarer_core.dice.source import TypedDice
from starfarer_core.games.library import game_named
from starfarer_core.saves.documents import to_json
from starfarer_core.saves.export import export
from starfarer_core.wording import counted

MAX_COUNT = 100_000


def character_command(arguments: Namespace) -> None:
    within("--count", arguments.count, 1, MAX_COUNT)
    book = book_for(arguments)
    game = game_named(book.id)
    # How many faces a character takes depends on its rolls, so it cannot be known beforehand.
    dice = dice_for(arguments, then_roll=True)
    for number in range(arguments.count):
        character = game.roll_character(book, dice)
        gap = "\n" if number else ""
        print(to_json(export(character)) if arguments.json else gap + game.as_text(book, character))
    if isinstance(dice, TypedDice) and dice.spare > 0:
        print(f"Note: {counted(dice.spare, 'face')} went unused.", file=sys.stderr)
    elif isinstance(dice, TypedDice) and dice.spare < 0:
        print(f"Note: {counted(-dice.spare, 'more face')} had to be rolled.", file=sys.stderr)
