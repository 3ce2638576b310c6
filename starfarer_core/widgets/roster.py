"""The list of saved characters, with import and the backup."""

from dataclasses import dataclass, replace
from typing import Any

from starfarer_core.errors import InputError
from starfarer_core.games.library import game_of
from starfarer_core.saves import roster
from starfarer_core.saves.backup import backup_of, read_backup, restore
from starfarer_core.saves.documents import decode, to_json
from starfarer_core.saves.export import export, file_name
from starfarer_core.saves.recent import recent_rolls
from starfarer_core.saves.roster import DELETED, KEPT, Record
from starfarer_core.saves.store import TROUBLE
from starfarer_core.widgets.turn import Turn, Widget
from starfarer_core.wording import counted, listed

PAGE = 20


@dataclass(frozen=True)
class RosterState:
    chosen: str = ""
    shown: int = PAGE
    just_deleted: str = ""


def _rows(turn: Turn, records: dict[str, Record], limit: int) -> list[dict[str, str]]:
    rows = []
    for character_id, record in list(records.items())[:limit]:
        game = game_of(record.character)
        book = turn.library.get(game.id)
        title = f"{book.about.title if book else game.id} · " if len(turn.library) > 1 else ""
        rows.append(
            {
                "id": character_id,
                "name": record.character.name or "Unnamed",
                "summary": title + game.summary(record.character),
                "address": roster.sheet_address(character_id),
            }
        )
    return rows


def _view(turn: Turn, state: RosterState) -> dict[str, Any]:
    records, faults = roster.everyone(turn.store)
    deleted, deleted_faults = roster.everyone(turn.store, DELETED)
    wanted = turn.form["find"].strip().casefold()
    found = {key: each for key, each in records.items() if wanted in each.character.name.casefold()}
    return {
        "state": state,
        "games": turn.library,
        "loading": turn.action == "show",
        "total": len(records),
        "rows": _rows(turn, found, state.shown),
        "more": max(len(found), len(deleted)) > state.shown,
        "faults": faults,
        "deleted": _rows(turn, deleted, state.shown),
        "deleted_total": len(deleted) + len(deleted_faults),
        "recent": recent_rolls(turn.store),
        "trouble": TROUBLE.get(turn.store.health, ""),
    }


ROSTER = Widget("roster.html", RosterState, _view)


def back_up(turn: Turn) -> None:
    backup, damaged = backup_of(turn.store)
    turn.download(file_name("backup", ".json"), to_json(backup, readable=True))
    left_out = f" It leaves out {counted(damaged, 'damaged record')}." if damaged else ""
    others = f" and {counted(len(backup['kept']), 'GM item')}" if backup["kept"] else ""
    turn.say(
        f"The backup holds {counted(len(backup['characters']), 'character')}{others}.{left_out}"
    )


@ROSTER.on("back-up")
def _back_up(turn: Turn, state: RosterState) -> RosterState:
    back_up(turn)
    return state


@ROSTER.on("choose")
def _choose(turn: Turn, state: RosterState) -> RosterState:
    if state.chosen == turn.argument:
        return replace(state, chosen="")
    if turn.argument != "erase":
        turn.form.set(name=roster.load(turn.store, turn.argument).character.name)
    return replace(state, chosen=turn.argument)


@ROSTER.on("more")
def _more(_: Turn, state: RosterState) -> RosterState:
    return replace(state, shown=state.shown + PAGE)


@ROSTER.on("rename")
def _rename(turn: Turn, state: RosterState) -> RosterState:
    record = roster.load(turn.store, turn.argument)
    name = turn.form.text("name", "The name")
    roster.save(
        turn.store, turn.argument, replace(record, character=replace(record.character, name=name))
    )
    turn.say(f"Renamed to {name}.")
    return replace(state, chosen="")


@ROSTER.on("copy")
def _copy(turn: Turn, state: RosterState) -> RosterState:
    character = roster.load(turn.store, turn.argument).character
    twin = replace(character, name=f"{character.name[:190]} (copy)")
    roster.add(turn.store, twin, turn.random, turn.request.now)
    turn.say(f"Made {twin.name}.")
    return replace(state, chosen="")


@ROSTER.on("export")
def _export(turn: Turn, state: RosterState) -> RosterState:
    character = roster.load(turn.store, turn.argument).character
    turn.download(file_name(character.name, ".json"), to_json(export(character), readable=True))
    return state


@ROSTER.on("salvage")
def _salvage(turn: Turn, state: RosterState) -> RosterState:
    text = turn.store.get(KEPT + turn.argument) or ""
    turn.download(file_name(f"damaged {turn.argument}", ".txt"), text, "text/plain")
    return state


@ROSTER.on("delete")
def _delete(turn: Turn, state: RosterState) -> RosterState:
    roster.move(turn.store, turn.argument, KEPT, DELETED)
    turn.say("Deleted. You can restore it until you erase the deleted characters.")
    return replace(state, chosen="", just_deleted=turn.argument)


@ROSTER.on("restore")
def _restore(turn: Turn, state: RosterState) -> RosterState:
    roster.move(turn.store, turn.argument, DELETED, KEPT)
    turn.say("Restored.")
    return replace(state, just_deleted="")


@ROSTER.on("erase")
def _erase(turn: Turn, _: RosterState) -> RosterState:
    for character_id in turn.store.under(DELETED):
        turn.store.remove(DELETED + character_id)
    turn.say("The deleted characters are gone for good.")
    return RosterState()


@ROSTER.on("paste", "file")
def _import(turn: Turn, state: RosterState) -> RosterState:
    try:
        text = decode(turn.file) if turn.action == "file" else turn.form["pasted"]
        backup = read_backup(text)
        added = restore(turn.store, backup, turn.random, turn.request.now)
    except InputError as error:
        source = f" from {turn.argument}" if turn.argument else ""
        raise InputError(f"Nothing was imported{source}. {error}") from error
    skipped = len(backup.characters) - added.characters
    already = f" {counted(skipped, 'character')} exactly matched what is here." if skipped else ""
    others = f" and {counted(added.others, 'GM item')}" if added.others else ""
    turn.say(f"Imported {counted(added.characters, 'character')}{others}.{already}")
    if added.left_out:
        turn.say(f"This device has its own {listed(added.left_out)}, so the file's was left out.")
    turn.form.set(pasted="", find="")
    return state
