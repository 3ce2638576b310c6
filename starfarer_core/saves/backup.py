"""Everything on a device as one file, and bringing a file's contents onto a device."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Annotated, Any, Literal

from starfarer_core.dice.source import Dice
from starfarer_core.errors import InputError
from starfarer_core.games.game import AnyCharacter, Name
from starfarer_core.saves import kept, roster
from starfarer_core.saves.documents import converter, current_fields, read_json, to_json, versioned
from starfarer_core.saves.export import export, from_export
from starfarer_core.saves.links import from_character_link, is_character_link
from starfarer_core.saves.store import HOUSE_RULES_KEY, Store
from starfarer_core.structuring import Limit, structure
from starfarer_core.tables.own import OwnTable, among

MAX_CHARACTERS = 10_000


@dataclass(frozen=True)
class Backup:
    characters: tuple[AnyCharacter, ...]
    house_rules: tuple[str, ...] = ()
    # The characters' ids, in order. Fights name their party by these.
    ids: tuple[str, ...] = ()
    kept: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class _BackupFile:
    kind: Literal["backup"]
    characters: Annotated[tuple[Any, ...], Limit(0, MAX_CHARACTERS)]
    house_rules: Annotated[tuple[Name, ...], Limit(0, 100)] = ()
    ids: Annotated[tuple[Name, ...], Limit(0, MAX_CHARACTERS)] = ()
    kept: Annotated[dict[Name, Any], Limit(0, MAX_CHARACTERS)] = field(default_factory=dict)


def backup_of(store: Store) -> tuple[dict[str, Any], int]:
    """The file, and how many damaged records it leaves out."""
    records, faults = roster.everyone(store)
    documents, damaged = {}, len(faults)
    for key, text in _kept_texts(store).items():
        try:
            documents[key] = kept.as_document(kept.from_document(key, read_json(text)[0], ()))
        except InputError:
            damaged += 1
    return versioned(
        kind="backup",
        house_rules=store.profile(),
        characters=[export(record.character) for record in records.values()],
        ids=list(records),
        kept=documents,
    ), damaged


def _kept_texts(store: Store) -> dict[str, str]:
    texts = {key: store.get(key) for key in kept.KINDS if key != kept.TABLE}
    texts |= {kept.TABLE + name: text for name, text in store.under(kept.TABLE).items()}
    return {key: text for key, text in texts.items() if text is not None}


def read_backup(text: str) -> Backup:
    """From a backup, one export, several, or links. Any fault refuses the whole of it."""
    if is_character_link(text):
        links = text.split("#c=")[1:]
        # With several, a space ends each. One alone may have been wrapped by an e-mail program.
        links = ["".join(link.split()[:1]) for link in links] if len(links) > 1 else links
        return Backup(tuple(from_character_link(f"#c={link}") for link in links))
    documents = read_json(text)
    if len(documents) == 1 and isinstance(documents[0], list):
        documents = documents[0]
    elif len(documents) == 1 and "kind" not in documents[0]:
        return Backup((from_export(documents[0]),))
    elif len(documents) == 1:
        file = structure(converter, current_fields(documents[0]), _BackupFile)
        values = {
            key: kept.from_document(key, each, ("kept", key)) for key, each in file.kept.items()
        }
        return Backup(_characters(file.characters), file.house_rules, file.ids, values)
    if not 0 < len(documents) <= MAX_CHARACTERS:
        raise InputError(f"A list must hold from 1 to {MAX_CHARACTERS:,} characters.")
    return Backup(_characters(tuple(documents)))


def _characters(documents: tuple[Any, ...]) -> tuple[AnyCharacter, ...]:
    return tuple(from_export(each, ("characters", index)) for index, each in enumerate(documents))


@dataclass(frozen=True)
class Restored:
    characters: int
    others: int
    # Fights and screens that the device already has a different one of.
    left_out: tuple[str, ...]


def restore(store: Store, backup: Backup, dice: Dice, now: int) -> Restored:
    """Adds, and never replaces. Exact copies of what is already saved are not added again."""
    saved = defaultdict(list)
    for character_id, record in roster.everyone(store)[0].items():
        saved[to_json(export(record.character))].append(character_id)
    if backup.house_rules and not saved and store.get(HOUSE_RULES_KEY) is None:
        store.put(HOUSE_RULES_KEY, to_json(backup.house_rules))
    added, ids = 0, {}
    for place, (character, old_id) in enumerate(
        zip_longest(backup.characters, backup.ids[: len(backup.characters)])
    ):
        if twins := saved[to_json(export(character))]:
            ids[old_id] = twins.pop(twins.index(old_id) if old_id in twins else 0)
        else:
            ids[old_id] = roster.add(store, character, dice, now - place)
            added += 1
    here = _kept_texts(store)
    others, left_out = _restore_tables(store, backup, here, dice), []
    for key, value in backup.kept.items():
        text = "" if isinstance(value, OwnTable) else kept.as_text(kept.with_party_ids(value, ids))
        if text and key not in here:
            store.put(key, text)
            others += 1
        elif text and text != here[key]:
            left_out.append(key)
    return Restored(added, others, tuple(left_out))


def _restore_tables(store: Store, backup: Backup, here: dict[str, str], dice: Dice) -> int:
    saved = set()
    for key, text in here.items():
        with suppress(InputError):
            saved |= {kept.from_text(text, OwnTable)} if key.startswith(kept.TABLE) else set()
    tables = [value for value in backup.kept.values() if isinstance(value, OwnTable)]
    fresh = [table for table in among(tables, saved) if table not in saved]
    for table in fresh:
        store.put(kept.TABLE + roster.new_id(dice), kept.as_text(table))
    return len(fresh)
