"""Bound the work that a file, a link or a roll can ask for, before any of it is done."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from starfarer_core.dice.cost import MAX_STEPS, steps_needed
from starfarer_core.dice.notation import parse
from starfarer_core.errors import InputError
from starfarer_core.language import tr
from starfarer_core.tables.inline import require_few_terms
from starfarer_core.tables.own import MAX_ROWS, MAX_TABLES, STYLE, OwnTable
from starfarer_core.wording import grouped

MAX_ROWS_IN_ALL = 5 * MAX_ROWS


def require_few_tables(count: int) -> None:
    if count > MAX_TABLES:
        raise InputError(tr("This has more than the limit of %(limit)s tables.", limit=MAX_TABLES))


def with_steps_of(table: OwnTable, spent: float) -> float:
    """Each table's odds have their own limit. This one is for all of them together."""
    with suppress(InputError):
        spent += min(MAX_STEPS, steps_needed(parse(table.dice, STYLE).root))
    if spent > (limit := 2 * MAX_STEPS):
        raise InputError(
            tr(
                "The odds of these tables would pass the limit of %(limit)s steps in all.",
                limit=grouped(limit),
            )
        )
    return spent


def require_affordable(tables: Sequence[OwnTable]) -> None:
    """A link of a few thousand characters can unpack to millions."""
    if sum(len(each.rows) for each in tables) > MAX_ROWS_IN_ALL:
        raise InputError(
            tr(
                "These tables have more than the limit of %(limit)s rows.",
                limit=grouped(MAX_ROWS_IN_ALL),
            )
        )
    require_few_terms(row[1:] for each in tables for row in each.rows)
    require_few_steps(tables)


def require_few_steps(tables: Iterable[OwnTable]) -> None:
    spent = 0.0
    for each in tables:
        spent = with_steps_of(each, spent)
