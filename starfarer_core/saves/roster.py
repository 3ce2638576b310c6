"""Saved characters. Each has a record of its own, so that one fault cannot spread."""

import string
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from starfarer_core.dice.source import Dice
from starfarer_core.errors import InputError
from starfarer_core.games.game import AnyCharacter
from starfarer_core.games.library import game_of
from starfarer_core.saves.documents import converter, read_json, to_json
from starfarer_core.saves.export import export, from_export
from starfarer_core.saves.links import SHEET_PAGE
from starfarer_core.saves.store import Store
from starfarer_core.structuring import structure

C = TypeVar("C", bound=AnyCharacter)
KEPT = "character:"
DELETED = "deleted:"


@dataclass(frozen=True)
class Record:
    """A character follows this device's house rules, unless they came with their own."""

    character: AnyCharacter
    saved_at: int = 0
    own_house_rules: bool = False


@dataclass(frozen=True)
class _Stored:
    character: Any
    saved_at: int
    own_house_rules: bool


def new_id(dice: Dice) -> str:
    return "".join(dice.choose(string.ascii_lowercase + string.digits) for _ in range(10))


def sheet_address(character_id: str) -> str:
    return f"{SHEET_PAGE}#id={character_id}"


def record_text(record: Record) -> str:
    stored = _Stored(export(record.character), record.saved_at, record.own_house_rules)
    return to_json(vars(stored))


# More records than a browser's storage has room for.
@lru_cache(maxsize=5_000)
def parse_record(text: str) -> Record:
    stored = structure(converter, read_json(text)[0], _Stored)
    return Record(from_export(stored.character), stored.saved_at, stored.own_house_rules)


def device_house_rules(store: Store, character: AnyCharacter) -> tuple[str, ...]:
    return tuple(sorted(store.house_rules(game_of(character).id)))


def read_record(store: Store, text: str) -> Record:
    """The record, with the house rules that now apply to it."""
    record = parse_record(text)
    house_rules = device_house_rules(store, record.character)
    if record.own_house_rules or house_rules == record.character.house_rules:
        return record
    return replace(record, character=replace(record.character, house_rules=house_rules))


def load(store: Store, character_id: str) -> Record:
    text = store.get(KEPT + character_id)
    if text is None:
        raise InputError("This character is not saved in this browser, or has been deleted.")
    return read_record(store, text)


def save(store: Store, character_id: str, record: Record) -> None:
    store.put(KEPT + character_id, record_text(record))


def as_new_record(store: Store, character: AnyCharacter, now: int) -> Record:
    own = tuple(sorted(character.house_rules)) != device_house_rules(store, character)
    return Record(character, now, own)


def add(store: Store, character: AnyCharacter, dice: Dice, now: int) -> str:
    """Save under a new id, so that nobody is ever replaced."""
    character_id = new_id(dice)
    save(store, character_id, as_new_record(store, character, now))
    return character_id


def move(store: Store, character_id: str, source: str, target: str) -> None:
    """Between `KEPT` and `DELETED`. It takes no more room, so it works when storage is full."""
    text = store.get(source + character_id)
    if text is None:
        raise InputError("That character has been moved already, perhaps in another tab.")
    store.remove(source + character_id)
    store.writes[target + character_id] = text


def everyone(store: Store, place: str = KEPT) -> tuple[dict[str, Record], dict[str, str]]:
    """The readable records, newest first; and for each of the others, what is wrong with it."""
    records, faults = {}, {}
    for character_id, text in store.under(place).items():
        try:
            records[character_id] = read_record(store, text)
        except InputError as error:
            faults[character_id] = str(error)
    return dict(sorted(records.items(), key=lambda pair: (-pair[1].saved_at, pair[0]))), faults


def of_kind(store: Store, kind: type[C]) -> dict[str, C]:
    """One game's saved characters, newest first."""
    records = everyone(store)[0].items()
    return {key: each.character for key, each in records if isinstance(each.character, kind)}
