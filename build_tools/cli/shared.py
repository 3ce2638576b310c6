"""What the commands that roll have in common."""

import json
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from starfarer_core.dice.report import Line
from starfarer_core.dice.source import Dice, RandomDice, TypedDice, parse_faces
from starfarer_core.errors import InputError

if TYPE_CHECKING:
    from starfarer_core.games.book import Book


def dice_for(arguments: Namespace, *, then_roll: bool = False) -> Dice:
    random = RandomDice(arguments.seed and arguments.seed.strip())
    if arguments.dice is None:
        return random
    return TypedDice(parse_faces(arguments.dice), random, then_roll=then_roll)


def book_for(arguments: Namespace, game_id: str = "") -> "Book":
    # Imported here because `roll` does without them, and they triple its time.
    from build_tools.rule_files import load_book
    from starfarer_core.games.book import one_of

    book = load_book(arguments.rules, game_id or arguments.game)
    switches = book.about.switches
    return book.with_house_rules(one_of(s, switches, "house rule") for s in arguments.house_rule)


def within(option: str, value: int | None, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise InputError(f"{option} must be from {low:,} to {high:,}.")


def report(arguments: Namespace, lines: Iterable[Line], **fields: object) -> None:
    told = list(lines)
    text = "\n".join(map(str, told))
    faces = [face.value for line in told if line.roll for face in line.roll.faces]
    data = {**fields, "faces": faces, "text": text}
    print(json.dumps(data, ensure_ascii=False) if arguments.json else text)
