"""A character sheet for any game: saving, undo, editing, sharing and printing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from starfarer_core.errors import InputError
from starfarer_core.games.book import Book
from starfarer_core.games.game import AnyCharacter
from starfarer_core.games.library import game_of
from starfarer_core.saves import roster
from starfarer_core.saves.documents import to_json
from starfarer_core.saves.export import checked, export, file_name
from starfarer_core.saves.links import character_link, from_character_link
from starfarer_core.saves.roster import Record
from starfarer_core.saves.store import TROUBLE, StorageError
from starfarer_core.widgets import editing
from starfarer_core.widgets.roster import back_up
from starfarer_core.widgets.turn import Action, Turn, Widget

R = TypeVar("R", bound=Book)
C = TypeVar("C", bound=AnyCharacter)
MAX_UNDO = 100
# The history travels with every action, so very long notes get fewer steps.
_MAX_UNDO_CHARACTERS = 300_000
# A denser code is hard to scan from paper.
MAX_QR_LINK = 1_600
# Form fields with this prefix are fields of the character.
_FIELD = "c."
_TOLD_KEY = "told-about-backups"


@dataclass(frozen=True)
class Play(Generic[R, C]):
    """A game's side of the sheet. Its templates are `GAME/sheet.html` and `GAME/paper.html`."""

    view: Callable[[Turn, R, C], dict[str, Any]]
    actions: dict[str, Callable[[Turn, R, C], C]]
    # What the edit panel's Add buttons put into each list.
    new_entries: dict[str, object]
    # Given the character before and after an edit, updates whatever follows from it.
    after_edit: Callable[[R, C, C], C] = lambda _rules, _before, after: after


@dataclass(frozen=True)
class SheetState:
    """A saved character has an `id`. One that is only in a link lives in the page's address."""

    fragment: str = ""
    id: str = ""
    # The record as this tab last showed it, and the ones before its changes.
    seen: str = ""
    history: tuple[str, ...] = ()
    last_edit: str = ""
    panel: str = ""
    namesake: str = ""
    trouble: str = ""
    advise_backup: bool = False


def _record(turn: Turn, state: SheetState) -> Record:
    record = roster.load(turn.store, state.id) if state.id else roster.parse_record(state.seen)
    game_id = game_of(record.character).id
    if game_id not in turn.library:
        raise InputError("This character is for a game that this site does not have.")
    turn.game = game_id
    return record


def _rules(turn: Turn, character: AnyCharacter) -> Book:
    return turn.library[turn.game].with_house_rules(character.house_rules)


def _stored(turn: Turn, state: SheetState) -> str:
    return (turn.store.get(roster.KEPT + state.id) or "") if state.id else state.seen


def _open(turn: Turn, state: SheetState) -> SheetState:
    fragment = turn.request.fragment
    kind, _, value = fragment.partition("=")
    if fragment == state.fragment and state.seen:
        return _refresh(turn, state)
    turn.form.values.clear()
    turn.lines = ()
    state = SheetState(fragment, id=value if kind == "id" else "")
    if kind == "c":
        try:
            character = from_character_link(f"#{fragment}")
        except InputError as error:
            return replace(state, trouble=str(error))
        saved = roster.everyone(turn.store)[0].items()
        namesake = next((key for key, each in saved if each.character.name == character.name), "")
        seen = roster.record_text(Record(character, own_house_rules=True))
        return replace(state, seen=seen, namesake=namesake)
    state = replace(state, seen=_stored(turn, state))
    if state.seen and turn.store.health == "ok" and not turn.store.get(_TOLD_KEY):
        turn.store.put(_TOLD_KEY, "yes")
        return replace(state, advise_backup=True)
    return state


def _refresh(turn: Turn, state: SheetState) -> SheetState:
    """Undo ends at another tab's change, since going back further would erase it."""
    stored = _stored(turn, state)
    return state if stored == state.seen else replace(state, seen=stored, history=(), last_edit="")


def _saved(turn: Turn, state: SheetState, record: Record) -> SheetState:
    record = replace(record, character=checked(record.character), saved_at=turn.request.now)
    if state.id:
        try:
            roster.save(turn.store, state.id, record)
            return replace(state, seen=roster.record_text(record))
        except StorageError as error:
            state = replace(state, id="", namesake=state.id, trouble=str(error))
    fragment = character_link(record.character).partition("#")[2]
    turn.effects["fragment"] = fragment
    return replace(state, fragment=fragment, seen=roster.record_text(record))


def _changed(turn: Turn, state: SheetState, before: Record, after: Record) -> SheetState:
    state = _refresh(turn, state)
    if after == before:
        return state
    # A run of keystrokes in one field is one step to undo.
    edit = turn.argument if turn.action == "edit" else ""
    history = state.history if edit and edit == state.last_edit else (*state.history, state.seen)
    history = history[-min(MAX_UNDO, 1 + _MAX_UNDO_CHARACTERS // len(state.seen)) :]
    return _saved(turn, replace(state, history=history, last_edit=edit), after)


def _require_unchanged(turn: Turn, state: SheetState, now: AnyCharacter) -> None:
    """An action aimed at a field or a row must not land on what another tab has put there."""
    is_option = turn.action == "edit" and not turn.argument.startswith(_FIELD)
    if is_option or not turn.argument or not state.seen or _stored(turn, state) == state.seen:
        return
    seen = roster.parse_record(state.seen).character
    path = turn.argument.removeprefix(_FIELD).partition(".")[0]
    if turn.action != "edit" or editing.value_at(seen, path) != editing.value_at(now, path):
        raise InputError(
            "Another tab changed this character first, so that was not done. This is the latest."
        )


class _Sheet:
    def __init__(self, plays: Mapping[str, Play[Any, Any]]) -> None:
        self.plays = plays

    def change(self, step: Callable[[Turn, AnyCharacter], AnyCharacter]) -> Action[SheetState]:
        def act(turn: Turn, state: SheetState) -> SheetState:
            record = _record(turn, state)
            try:
                _require_unchanged(turn, state, record.character)
            except InputError as error:
                turn.say(str(error))
                return _refresh(turn, state)
            start = record
            if turn.action == "edit" and turn.argument == _refresh(turn, state).last_edit:
                # Typing 62 passes through 6. What follows from a field must not remember that.
                start = roster.read_record(turn.store, state.history[-1])
            after = replace(record, character=step(turn, start.character))
            return _changed(turn, state, record, after)

        return act

    def play(self, turn: Turn, character: AnyCharacter) -> AnyCharacter:
        action = self.plays[turn.game].actions[turn.action]
        changed: AnyCharacter = action(turn, _rules(turn, character), character)
        return changed

    def edit(self, turn: Turn, character: AnyCharacter) -> AnyCharacter:
        if not turn.argument.startswith(_FIELD):
            return character
        path, text = turn.argument.removeprefix(_FIELD), turn.form[turn.argument]
        edited = editing.with_field(character, path, text)
        after: AnyCharacter = self.plays[turn.game].after_edit(
            _rules(turn, character), character, edited
        )
        return after

    def add(self, turn: Turn, character: AnyCharacter) -> AnyCharacter:
        entry = self.plays[turn.game].new_entries[turn.argument]
        return editing.with_entry(character, turn.argument, entry)

    def view(self, turn: Turn, state: SheetState) -> dict[str, Any]:
        kind, _, game_id = state.fragment.partition("=")
        if kind == "blank" and game_id in turn.library:
            return {"template": "blank_sheet.html", "rules": turn.book(game_id)}
        try:
            if not state.id and not state.seen:
                raise InputError(state.trouble or "This address names no character.")
            record = _record(turn, state)
        except InputError as error:
            return {"error": None if turn.action == "show" else error}
        character = record.character
        rules = _rules(turn, character)
        device_rules = roster.device_house_rules(turn.store, character)
        link = turn.request.root + character_link(character)
        return {
            "template": f"{turn.game}/sheet.html",
            "rules": rules,
            "state": state,
            "character": character,
            "link": link,
            "as_text": game_of(character).as_text(rules, character)
            if state.panel == "share"
            else "",
            "trouble": state.trouble or TROUBLE.get(turn.store.health, ""),
            "other_rules": tuple(sorted(character.house_rules)) != device_rules,
            **_qr(turn.request.root, link, character),
            **self.plays[turn.game].view(turn, rules, character),
        }


def _qr(root: str, link: str, character: AnyCharacter) -> dict[str, str]:
    if len(link) <= MAX_QR_LINK:
        return {"qr": link, "qr_note": "Scan to open this character."}
    short = root + character_link(replace(character, notes=""))
    if len(short) <= MAX_QR_LINK:
        return {"qr": short, "qr_note": "Scan to open. The notes are too long for the code."}
    return {"qr": "", "qr_note": "This character is too big for a QR code. Keep its file instead."}


def _undo(turn: Turn, state: SheetState) -> SheetState:
    state = _refresh(turn, state)
    if not state.history:
        return state
    turn.say("Undone.")
    earlier = roster.read_record(turn.store, state.history[-1])
    return _saved(turn, replace(state, history=state.history[:-1], last_edit=""), earlier)


def _keep(turn: Turn, state: SheetState) -> SheetState:
    if state.id or not state.seen:
        return state
    character_id = roster.add(
        turn.store, _record(turn, state).character, turn.random, turn.request.now
    )
    turn.effects["fragment"] = f"id={character_id}"
    turn.request = replace(turn.request, fragment=f"id={character_id}")
    state = _open(turn, SheetState())
    turn.say("Kept. Every change is now saved in this browser.")
    return state


def _follow_device_rules(turn: Turn, state: SheetState) -> SheetState:
    record = _record(turn, state)
    house_rules = roster.device_house_rules(turn.store, record.character)
    return _changed(turn, state, record, Record(replace(record.character, house_rules=house_rules)))


def _share(turn: Turn, state: SheetState) -> SheetState:
    character = _record(turn, state).character
    if turn.argument == "file":
        text = to_json(export(character), readable=True)
        turn.download(file_name(character.name, ".json"), text)
    elif turn.argument == "link":
        turn.effects["copy"] = turn.request.root + character_link(character)
    else:
        turn.effects["copy"] = game_of(character).as_text(_rules(turn, character), character)
    return state


def _back_up(turn: Turn, state: SheetState) -> SheetState:
    back_up(turn)
    return replace(state, advise_backup=False)


def sheet_widget(plays: Mapping[str, Play[Any, Any]]) -> Widget[SheetState]:
    sheet = _Sheet(plays)
    actions: dict[str, Action[SheetState]] = {
        **{name: sheet.change(sheet.play) for play in plays.values() for name in play.actions},
        "open": _open,
        "refresh": _refresh,
        "edit": sheet.change(sheet.edit),
        "add": sheet.change(sheet.add),
        "remove": sheet.change(lambda turn, each: editing.without_entry(each, turn.argument)),
        "undo": _undo,
        "keep": _keep,
        "device-rules": _follow_device_rules,
        "share": _share,
        "back-up": _back_up,
        "advised": lambda _, state: replace(state, advise_backup=False),
        "panel": lambda turn, s: replace(
            s, panel="" if s.panel == turn.argument else turn.argument
        ),
    }
    return Widget("no_sheet.html", SheetState, sheet.view, actions)
