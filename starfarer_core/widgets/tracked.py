"""The shape of a GM's tracker: one stored value, with undo, that stays in step with saved sheets.

A value with a `party` holds characters by their saved ids. The sheets are read before each
action and written after it.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any, Generic, TypeVar

from starfarer_core.errors import InputError
from starfarer_core.games.forecast import Tally
from starfarer_core.games.game import AnyCharacter
from starfarer_core.saves import kept, roster
from starfarer_core.saves.export import file_name
from starfarer_core.saves.links import pack, unpack
from starfarer_core.saves.store import TROUBLE, Store
from starfarer_core.widgets import editing
from starfarer_core.widgets.turn import Action, Turn

T = TypeVar("T")
MAX_UNDO = 50
# Form fields with this prefix are fields of the value.
_FIELD = "v."


@dataclass(frozen=True)
class TrackedState:
    key: str = ""
    # A checksum of the record as this tab last saw it, and each change's before and after, packed.
    seen: int = 0
    history: tuple[str, ...] = ()
    last_edit: str = ""
    # The value, while storage will not take it.
    unsaved: str = ""
    chosen: str = ""
    panel: str = ""
    forecast: Tally | None = None
    forecasting: bool = False


def _party(value: object) -> dict[str, AnyCharacter]:
    return getattr(value, "party", {})


def _with_party(value: T, party: dict[str, AnyCharacter]) -> T:
    return replace(value, party=party) if party else value  # type: ignore[type-var]


def with_latest_sheets(store: Store, value: T) -> T:
    party = dict(_party(value))
    for key, copy in party.items():
        # Someone who came by link, or has been deleted since, plays on from the copy.
        with suppress(InputError):
            saved = roster.load(store, key).character
            party[key] = saved if type(saved) is type(copy) else copy
    return _with_party(value, party)


def _write_sheets(turn: Turn, before: object, after: object) -> None:
    for key, character in _party(after).items():
        if character != _party(before).get(key, character):
            with suppress(InputError):
                record = roster.load(turn.store, key)
                changed = replace(record, character=character, saved_at=turn.request.now)
                roster.save(turn.store, key, changed)


def _reverted(
    turn: Turn, before: AnyCharacter, after: AnyCharacter, now: AnyCharacter
) -> AnyCharacter:
    """Take back what one step changed, unless the player has changed the same things since."""
    names = [f.name for f in fields(now) if getattr(before, f.name) != getattr(after, f.name)]
    if any(getattr(now, name) != getattr(after, name) for name in names):
        turn.say(f"{now.name}'s sheet has changed since, so it stays as it is.")
        return now
    return replace(now, **{name: getattr(before, name) for name in names})


@dataclass(frozen=True)
class Tracked(Generic[T]):
    key: str
    kind: type[T]
    empty: Callable[[Turn], T]

    def _text(self, turn: Turn, state: TrackedState) -> str:
        return state.unsaved or turn.store.get(self.key) or ""

    def value(self, turn: Turn, state: TrackedState) -> T:
        """Raises `InputError` if the record is damaged."""
        text = self._text(turn, state)
        value = kept.from_text(text, self.kind) if text else self.empty(turn)
        return value if state.unsaved else with_latest_sheets(turn.store, value)

    def current(self, turn: Turn, state: TrackedState) -> TrackedState:
        """Undo ends at a change made elsewhere, since going back further would erase it."""
        state = state if state.key == self.key else TrackedState(self.key)
        seen = zlib.crc32(self._text(turn, state).encode())
        return state if seen == state.seen else TrackedState(self.key, seen, panel=state.panel)

    def _saved(self, turn: Turn, state: TrackedState, before: T, after: T) -> TrackedState:
        text = kept.as_text(after)
        kept.from_text(text, self.kind)
        state = replace(state, seen=zlib.crc32(text.encode()), forecast=None, forecasting=False)
        if turn.store.health != "ok" or state.unsaved:
            return replace(state, unsaved=text)
        turn.store.put(self.key, text)
        _write_sheets(turn, before, after)
        return state

    def apply(self, turn: Turn, state: TrackedState, step: Callable[[T], T]) -> TrackedState:
        state = self.current(turn, state)
        before = self.value(turn, state)
        after = step(before)
        if after == before:
            return state
        # A run of keystrokes in one field is one step to undo.
        edit = turn.argument if turn.action == "edit" else ""
        history = state.history
        if not edit or edit != state.last_edit:
            history = (*history[-MAX_UNDO:], pack([kept.as_text(before), kept.as_text(after)]))
        return self._saved(turn, replace(state, history=history, last_edit=edit), before, after)

    def change(self, step: Callable[[Turn, T], T]) -> Action[TrackedState]:
        return lambda turn, state: self.apply(turn, state, lambda value: step(turn, value))

    def undo(self, turn: Turn, state: TrackedState) -> TrackedState:
        state = self.current(turn, state)
        if not state.history:
            return state
        before, after = (kept.from_text(text, self.kind) for text in unpack(state.history[-1]))
        now = self.value(turn, state)
        party = {
            key: _reverted(turn, was, _party(after).get(key, was), _party(now).get(key, was))
            for key, was in _party(before).items()
        }
        turn.say("Undone.")
        earlier = replace(state, history=state.history[:-1], last_edit="", chosen="")
        return self._saved(turn, earlier, now, _with_party(before, party))

    def _salvage(self, turn: Turn, state: TrackedState) -> TrackedState:
        turn.download(file_name(self.key, ".json"), self._text(turn, state))
        return state

    def _start_again(self, turn: Turn, _: TrackedState) -> TrackedState:
        turn.store.remove(self.key)
        return self.current(turn, TrackedState())

    def actions(self, steps: dict[str, Callable[[Turn, T], T]]) -> dict[str, Action[TrackedState]]:
        def panel(turn: Turn, state: TrackedState) -> TrackedState:
            wanted = "" if state.panel == turn.argument else turn.argument
            return replace(self.current(turn, state), panel=wanted)

        def edit(turn: Turn, value: T) -> T:
            if not turn.argument.startswith(_FIELD):
                # A field named `seat.0.helm` is handled by the step named `edit seat`.
                own = steps.get(f"edit {turn.argument.partition('.')[0]}")
                return own(turn, value) if own else value
            return editing.with_field(
                value, turn.argument.removeprefix(_FIELD), turn.form[turn.argument]
            )

        return {
            "open": self.current,
            "refresh": self.current,
            "undo": self.undo,
            "panel": panel,
            "choose": lambda turn, state: replace(self.current(turn, state), chosen=turn.argument),
            "edit": self.change(edit),
            "salvage": self._salvage,
            "start-again": self._start_again,
            **{name: self.change(step) for name, step in steps.items()},
        }

    def view(
        self, turn: Turn, state: TrackedState, draw: Callable[[T], dict[str, Any]]
    ) -> dict[str, Any]:
        try:
            value = self.value(turn, state)
        except InputError as error:
            return {"template": "damaged.html", "fault": error}
        trouble = TROUBLE.get(turn.store.health, "Storage failed earlier." * bool(state.unsaved))
        return {"state": state, "value": value, "trouble": trouble, **draw(value)}


def index_in(entries: tuple[object, ...], text: str) -> int:
    """A button names a row by its place, and a second tap can arrive after the row has gone."""
    if not text.isdecimal() or int(text) >= len(entries):
        raise InputError("That is no longer there.")
    return int(text)
