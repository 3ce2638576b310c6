"""A GM's own tables: reading them in, rolling, sharing and pinning."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any

from starfarer_core.errors import InputError
from starfarer_core.games.library import table_finder
from starfarer_core.saves import kept, roster
from starfarer_core.saves.documents import converter, current_fields, decode, versioned
from starfarer_core.saves.export import file_name
from starfarer_core.saves.links import pack, unpack
from starfarer_core.saves.store import TROUBLE, StorageError
from starfarer_core.structuring import Limit, structure
from starfarer_core.tables.own import OwnTable, among, as_csv, ready_to_roll, tables_called
from starfarer_core.tables.reading import MAX_TABLES, read_tables
from starfarer_core.tables.table import Table, plain_dm, roll_table
from starfarer_core.widgets.turn import Turn, Widget
from starfarer_core.wording import counted, listed

PAGE = "gm/tables/"
# A long table shows this many rows at a time.
WINDOW = 50


@dataclass(frozen=True)
class _Shared:
    """What a link or a pin holds: a table, then those that it calls."""

    tables: Annotated[tuple[OwnTable, ...], Limit(1, MAX_TABLES)]


@dataclass(frozen=True)
class TablesState:
    """`chosen` is a saved table's id. Tables that came by link are held packed, in `shared`."""

    chosen: str = ""
    shared: str = ""
    # A checksum of the table as it was when editing began; 0 if it is not being edited.
    editing: int = 0
    lit: int = -1
    first_row: int = 0
    deleted: str = ""


def _packed(tables: Iterable[OwnTable]) -> str:
    return pack(versioned(tables=converter.unstructure(list(tables))))


@lru_cache(maxsize=8)
def _unpacked(text: str) -> tuple[OwnTable, ...]:
    return structure(converter, current_fields(unpack(text)), _Shared).tables


def _saved(turn: Turn) -> tuple[dict[str, OwnTable], list[str]]:
    """The readable tables in order of title, and the ids of the others."""
    tables, damaged = {}, []
    for table_id, text in turn.store.under(kept.TABLE).items():
        try:
            tables[table_id] = kept.from_text(text, OwnTable)
        except InputError:
            damaged.append(table_id)
    return dict(sorted(tables.items(), key=lambda pair: pair[1].title.casefold())), damaged


def _in_view(turn: Turn, state: TablesState) -> tuple[OwnTable, ...]:
    """The table that is open, then every other that it may call. Empty if none is open."""
    if state.shared:
        return _unpacked(state.shared)
    saved = _saved(turn)[0]
    return (saved[state.chosen], *saved.values()) if state.chosen in saved else ()


def _opened(
    turn: Turn, state: TablesState
) -> tuple[Table, Callable[[str], Table], tuple[OwnTable, ...]]:
    tables = _in_view(turn, state)
    if not tables:
        raise InputError("That table is no longer here.")
    return ready_to_roll(tables[0]), table_finder(turn.library, tables), tables


def _bundle(turn: Turn, state: TablesState) -> str:
    table, find, tables = _opened(turn, state)
    titles = {each.title for each in tables_called(table, find) if not each.id}
    needed = {each.title: each for each in reversed(tables) if each.title in titles}
    return _packed([tables[0], *(each for title, each in needed.items() if title != table.title)])


def _table_view(turn: Turn, state: TablesState) -> dict[str, Any]:
    values: dict[str, Any] = {"state": state, "table": None}
    try:
        if _in_view(turn, state):
            table = _opened(turn, state)[0]
            rows = range(len(table.rows))[state.first_row : state.first_row + WINDOW]
            values |= {"table": table, "rows": rows, "chances": table.chances(0, rows)}
            # Read last, so that a mistyped DM leaves the table on show.
            if dm := turn.form.dm():
                values["chances"] = table.chances(dm, rows)
    except InputError as error:
        values["error"] = error
    return values


def _view(turn: Turn, state: TablesState) -> dict[str, Any]:
    saved, damaged = _saved(turn)
    titles = {key: (each.title, each.dice, len(each.rows)) for key, each in saved.items()}
    trouble = TROUBLE.get(turn.store.health, "")
    return _table_view(turn, state) | {"saved": titles, "damaged": damaged, "trouble": trouble}


OWN_TABLES = Widget("own_tables.html", TablesState, _view)
PINNED_TABLE = Widget("pinned_table.html", TablesState, _table_view)


@PINNED_TABLE.on("open")
def _open_pin(turn: Turn, state: TablesState) -> TablesState:
    """A pin's tables come in the form, since the address holds a whole screen."""
    return replace(state, shared=turn.form["shared"])


@OWN_TABLES.on("open")
def _open(turn: Turn, state: TablesState) -> TablesState:
    kind, _, value = turn.request.fragment.partition("=")
    if kind == "t":
        return TablesState(shared=value)
    return replace(state, chosen=value, shared="") if kind == "id" else state


@OWN_TABLES.on("roll")
@PINNED_TABLE.on("roll")
def _roll(turn: Turn, state: TablesState) -> TablesState:
    table, find, _ = _opened(turn, state)
    tables_called(table, find)
    rolled = roll_table(table, turn.dice, plain_dm(turn.form.dm()), find)
    turn.tell(rolled.lines)
    turn.effects["log"]["game"] = "Your tables"
    return replace(state, lit=rolled.index, first_row=rolled.index // WINDOW * WINDOW)


@OWN_TABLES.on("rows")
@PINNED_TABLE.on("rows")
def _turn_page(turn: Turn, state: TablesState) -> TablesState:
    return replace(state, first_row=max(0, state.first_row + WINDOW * int(turn.argument)))


def _checksum(turn: Turn, state: TablesState) -> int:
    return 1 + zlib.crc32((turn.store.get(kept.TABLE + state.chosen) or "").encode())


def _choose(turn: Turn, table_id: str) -> TablesState:
    turn.effects["fragment"] = table_id and f"id={table_id}"
    turn.form.values.clear()
    return TablesState(chosen=table_id)


@OWN_TABLES.on("choose")
def _choose_one(turn: Turn, _: TablesState) -> TablesState:
    turn.lines = ()
    return _choose(turn, turn.argument)


def _keep(turn: Turn, tables: Iterable[OwnTable], replacing: str = "") -> TablesState:
    """Only the table being edited is ever replaced. A namesake gets a number."""
    saved = {key: each for key, each in _saved(turn)[0].items() if key != replacing}
    fresh, ids = among(list(tables), saved.values()), list[str]()
    try:
        for table in fresh:
            table_id = next((key for key, each in saved.items() if each == table), "")
            if not table_id:
                table_id = replacing if replacing and not ids else roster.new_id(turn.random)
                saved[table_id] = table
                turn.store.put(kept.TABLE + table_id, kept.as_text(saved[table_id]))
            ids.append(table_id)
    except StorageError:
        turn.effects["fragment"] = f"t={_packed(fresh)}"
        return TablesState(shared=_packed(fresh))
    first = saved[ids[0]]
    others = f", with {listed(each.title for each in fresh[1:])}" if len(ids) > 1 else ""
    turn.say(f"Saved {first.title} ({first.dice}, {counted(len(first.rows), 'row')}){others}.")
    return _choose(turn, ids[0])


@OWN_TABLES.on("save", "file")
def _read(turn: Turn, state: TablesState) -> TablesState:
    form, from_file = turn.form, turn.action == "file"
    text = decode(turn.file) if from_file else form["text"]
    title = form.text("title", "The title")
    tables = read_tables(text, turn.argument.rpartition(".")[0], form["rolled_with"])
    tables[0] = replace(tables[0], title=title or tables[0].title)
    find = table_finder(turn.library, [*tables, *_saved(turn)[0].values()])
    warnings = []
    for table in tables:
        try:
            tables_called(ready_to_roll(table), find)
        except InputError as error:
            warnings.append(str(error))
    replacing = state.editing == _checksum(turn, state) and not from_file
    after = _keep(turn, tables, state.chosen if replacing else "")
    if state.editing and not replacing:
        turn.say("Another tab changed the table meanwhile, so both versions are kept.")
    # The table that it calls may be the next one to be added, so this one is kept all the same.
    for warning in warnings[:1]:
        turn.say(f"It cannot be rolled yet. {warning}")
    return after


@OWN_TABLES.on("keep")
def _keep_shared(turn: Turn, state: TablesState) -> TablesState:
    return _keep(turn, _in_view(turn, state)) if state.shared else state


@OWN_TABLES.on("change")
def _edit(turn: Turn, state: TablesState) -> TablesState:
    if state.editing:
        turn.form.set(text="")
    else:
        turn.form.set(text=as_csv(_opened(turn, state)[2][0], separator="\t").replace("\r\n", "\n"))
    return replace(state, editing=0 if state.editing else _checksum(turn, state))


@OWN_TABLES.on("share")
def _share(turn: Turn, state: TablesState) -> TablesState:
    own = _opened(turn, state)[2][0]
    if turn.argument == "file":
        # The mark at the start tells Excel that the file is UTF-8.
        turn.download(file_name(own.title, ".csv"), "\ufeff" + as_csv(own), "text/csv")
    elif turn.argument == "pin":
        turn.effects["pin"] = f"own~{_bundle(turn, state)}"
    else:
        turn.effects["copy"] = f"{turn.request.root}{PAGE}#t={_bundle(turn, state)}"
        turn.form.set(link=turn.effects["copy"])
    return state


@OWN_TABLES.on("delete")
def _delete(turn: Turn, _: TablesState) -> TablesState:
    text = turn.store.get(kept.TABLE + turn.argument) or ""
    turn.store.remove(kept.TABLE + turn.argument)
    turn.say("Deleted.")
    return replace(_choose(turn, ""), deleted=text)


@OWN_TABLES.on("undo")
def _undelete(turn: Turn, state: TablesState) -> TablesState:
    if not state.deleted:
        return state
    table_id = roster.new_id(turn.random)
    turn.store.put(kept.TABLE + table_id, state.deleted)
    turn.say("Restored.")
    return _choose(turn, table_id)


@OWN_TABLES.on("salvage")
def _salvage(turn: Turn, state: TablesState) -> TablesState:
    text = turn.store.get(kept.TABLE + turn.argument) or ""
    turn.download(file_name(f"damaged table {turn.argument}", ".txt"), text, "text/plain")
    return state
