"""Edit an own table a row at a time. Each change is saved at once."""

from dataclasses import replace
from typing import Literal

from starfarer_core.errors import InputError
from starfarer_core.language import later, tr
from starfarer_core.saves.store import checksum
from starfarer_core.saves.tables import save_tables
from starfarer_core.tables import row_editing
from starfarer_core.tables.own import MAX_CELL, MAX_ROWS, OwnTable
from starfarer_core.widgets.actions import Actions
from starfarer_core.widgets.canvas import BOUND
from starfarer_core.widgets.table_state import WINDOW, TablesState, opened, typed_title
from starfarer_core.widgets.turn import Turn

ACTIONS: Actions[TablesState] = Actions(context=2)
on = ACTIONS.on
_REMEMBERED = 20


def _mark(state: TablesState, cells: tuple[str, ...]) -> int:
    """Typing in a row must not spoil the tap that follows it."""
    own = checksum(repr(cells))
    return dict(state.retyped).get(own, own)


def marks(
    state: TablesState, table: OwnTable, rows: range
) -> list[tuple[int, tuple[str, ...], int]]:
    """Each row's size and cells, and a mark that a late tap must still find in that place."""
    window = row_editing.rows_of(table)[rows.start : rows.stop]
    return [(size, cells, _mark(state, cells)) for size, cells in window]


def button_to_focus(turn: Turn, rows: int) -> str:
    """The keyboard stays with a row that has moved, or goes to the nearest that is left."""
    match turn.request.action:
        case ("row", how, tapped, _) if tapped.isdecimal():
            place = min(rows - 1, int(tapped) + {"up": -1, "down": 1}.get(how, 0))
            at_the_ends = {("up", 0): "down", ("down", rows - 1): "up"}
            return f"{at_the_ends.get((how, place), how)}-{place}"
    return ""


def _saved(turn: Turn, state: TablesState, table: OwnTable) -> TablesState:
    save_tables(turn.store, [table], state.chosen)
    return state


@on("rows-open", later("the new row"))
def _toggle(turn: Turn, state: TablesState) -> TablesState:
    opened(turn, state)
    # Done keeps a row that was typed but not yet added.
    if state.edits_rows and turn.form["new_row"].strip():
        state = _add(turn, state)
    return replace(state, edits_rows=not state.edits_rows)


@on("edit", later("the edit"))
def _edit(turn: Turn, state: TablesState, field: str) -> TablesState:
    """The field is `v.title`, `v.size.ROW` or `v.cell.ROW.COLUMN`."""
    if not field.startswith(BOUND):
        return state
    if turn.overtaken:
        raise InputError(tr("That was changed in another tab meanwhile, so it was left as it is."))
    table, (kind, *places) = opened(turn, state)[0], field.removeprefix(BOUND).split(".")
    if kind == "title":
        return _saved(turn, state, replace(table, title=typed_title(turn, field) or table.title))
    if not places or int(places[0]) >= len(table.rows):
        raise InputError(tr("That row is no longer there."))
    if kind == "size":
        size = turn.form.number(field, tr("A row's share"), low=1, high=MAX_ROWS)
        return _saved(turn, state, row_editing.resized(table, int(places[0]), size))
    text = turn.form.text(field, tr("The result"), longest=MAX_CELL)
    edited = row_editing.reworded(table, place := int(places[0]), int(places[1]), text)
    old, new = (row_editing.rows_of(each)[place][1] for each in (table, edited))
    retyped = (*state.retyped[-_REMEMBERED:], (checksum(repr(new)), _mark(state, old)))
    return _saved(turn, replace(state, retyped=retyped), edited)


@on("row", later("the change of rows"))
def _row(
    turn: Turn, state: TablesState, how: Literal["up", "down", "remove"], place: int, _: str
) -> TablesState:
    table = opened(turn, state)[0]
    turn.say(tr("Removed a row.") if how == "remove" else tr("Moved a row."))
    if how != "remove":
        return _saved(turn, state, row_editing.moved(table, place, -1 if how == "up" else 1))
    return _saved(turn, state, row_editing.resized(table, place, 0))


@on("add-row", later("the new row"))
def _add(turn: Turn, state: TablesState) -> TablesState:
    text = turn.form.text("new_row", tr("The result"), longest=MAX_CELL)
    if not text:
        raise InputError(tr("Type the new row's result first."))
    table = row_editing.added(opened(turn, state)[0], text)
    turn.form.set(new_row="")
    turn.say(tr("Added as %(row)s, on a %(dice)s.", row=table.rows[-1][0], dice=table.dice))
    return replace(_saved(turn, state, table), first_row=(len(table.rows) - 1) // WINDOW * WINDOW)
