"""`starfarer table`."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import cache
from pathlib import Path

from build_tools.cli.shared import SAFE, book_for, dice_for, read_bytes, report, within
from build_tools.reading.rule_files import game_folders
from starfarer_core.dice.report import MAX_DM, statement
from starfarer_core.dice.source import require_all_used
from starfarer_core.errors import InputError
from starfarer_core.games.library import table_finder
from starfarer_core.saves.documents import MAX_BYTES, decode
from starfarer_core.structuring import suggestion
from starfarer_core.tables.calls import missing_calls
from starfarer_core.tables.grid import WhichDiceError, WhichHeaderError
from starfarer_core.tables.inline import Reference
from starfarer_core.tables.own import OwnTable, ready_to_roll
from starfarer_core.tables.reading import Found, find_tables
from starfarer_core.tables.table import Table, plain_dm, roll_table
from starfarer_core.wording import counted, quoted

_ENDINGS = (".csv", ".tsv", ".md", ".txt", ".json")


def _found(
    source: str, dice: str = "", header: bool | None = None, ending: str = ""
) -> list[Found]:
    data = read_bytes(source, MAX_BYTES)
    try:
        return find_tables(decode(data), Path(source).stem.strip("-"), dice, header, ending)
    except InputError as error:
        raise InputError(f"{source}: {error}") from error


def _fault(source: str, error: InputError) -> str:
    flags = {
        WhichHeaderError: " Give --header or --no-header.",
        WhichDiceError: " Or give --rolled-with.",
    }
    return f"{source}: {error}{flags.get(type(error), '')}"


def _chosen(source: str, found: list[Found], name: str = "") -> OwnTable:
    wanted = [each for each in found if each.title.casefold() == name.casefold()]
    wanted += [each for each in found if name and each.is_printed_as(name)]
    if name and not wanted:
        hint = suggestion(name, [each.title for each in found])
        raise InputError(f"{source} has no table called {quoted(name)}.{hint} Try --list.")
    table = (wanted or [each for each in found if each.is_random])[0].table
    if isinstance(table, InputError):
        others = " For its other tables, see --list." if len(found) > 1 else ""
        raise InputError(_fault(source, table) + others)
    return table


def _cautions(found: Found) -> list[str]:
    return [f"{found.title}: {each}" for each in found.cautions]


def _list(arguments: Namespace, found: list[Found]) -> None:
    read = [each.table for each in found if each.is_random]
    tables = [each for each in read if isinstance(each, OwnTable)]
    faults = [_fault(arguments.table, each) for each in read if isinstance(each, InputError)]
    if not tables:
        raise InputError(faults[0])
    lines = [statement(f"{t.title}: {t.dice}, {counted(len(t.rows), 'row')}") for t in tables]
    warnings = [line for each in found if each.is_random for line in _cautions(each)]
    spares = [each.title for each in found if not each.is_random]
    passed_over = [f"Passed over, as not random: {', '.join(map(quoted, spares))}."] * bool(spares)
    listed = [{"title": t.title, "dice": t.dice, "rows": len(t.rows)} for t in tables]
    report(
        arguments,
        [*lines, *map(statement, faults + warnings + passed_over)],
        tables=listed,
        errors=faults,
        warnings=warnings,
        passed_over=spares,
    )


def _finder(arguments: Namespace, own: list[OwnTable]) -> Callable[[Reference], Table]:
    """A name is a table in the same file, a file beside it, or one of the games' tables."""
    in_the_file = table_finder({}, own)
    folder = Path(arguments.table).parent

    @cache
    def beside() -> dict[str, Path]:
        files = [each for each in sorted(folder.iterdir()) if each.suffix.lower() in _ENDINGS]
        return {name.casefold(): each for each in files[::-1] for name in (each.stem, each.name)}

    @cache
    def in_the_games() -> Callable[[Reference], Table]:
        games = game_folders(arguments.rules)
        return table_finder({each: book_for(arguments, each) for each in games}, own)

    @cache
    def find(name: str) -> Table:
        if name in (each.title.casefold() for each in own):
            return in_the_file(Reference(name))
        stem, _, title = name.partition("#")
        if file := beside().get(stem):
            found = _found(str(file))
            if isinstance(found[0].table, WhichHeaderError):
                found = _found(str(file), header=arguments.header)
            marked = (
                f.title for f in found if f.grid and title in map(str.casefold, f.grid.anchors)
            )
            wanted = next(marked, title if len(found) > 1 else "")
            return ready_to_roll(_chosen(str(file), found, wanted))
        return in_the_games()(Reference(name))

    return lambda reference: find(reference.name.casefold())


def table_command(arguments: Namespace) -> None:
    source, find = arguments.table, None
    within("--dm", arguments.dm, -MAX_DM, MAX_DM)
    if source == "-" or Path(source).suffix or Path(source).is_file():
        found = _found(source, arguments.rolled_with, arguments.header, Path(source).suffix)
        if arguments.list:
            _list(arguments, found)
            return
        own = [each.table for each in found if isinstance(each.table, OwnTable)]
        table = ready_to_roll(_chosen(source, found, arguments.name))
        for line in _cautions(next(each for each in found if each.title == table.title)):
            print(f"Note: {line}".translate(SAFE), file=sys.stderr)
        find = _finder(arguments, own)
        missing_calls(table, find)
    elif arguments.list or arguments.name:
        raise InputError("--list and --name are for a file of tables.")
    else:
        game_id, _, table_id = source.lower().strip("/").rpartition("/")
        book = book_for(arguments, game_id)
        table, find = book.table(table_id), book.find
    dice = dice_for(arguments)
    rolled = roll_table(table, dice, plain_dm(arguments.dm), find)
    require_all_used(dice)
    report(arguments, rolled.lines, table=table.title, total=rolled.total, result=rolled.result)
