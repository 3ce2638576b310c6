"""Everything on a device as one file, and bringing a file's contents onto a device."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from starfarer_core.dice.source import Dice
from starfarer_core.errors import InputError
from starfarer_core.games.game import AnyCharacter, Name
from starfarer_core.saves import roster
from starfarer_core.saves.documents import converter, current_fields, read_json, to_json, versioned
from starfarer_core.saves.export import export, from_export
from starfarer_core.saves.links import from_character_link, is_character_link
from starfarer_core.saves.store import HOUSE_RULES_KEY, Store
from starfarer_core.structuring import Limit, structure

MAX_CHARACTERS = 10_000


@dataclass(frozen=True)
class Backup:
    characters: tuple[AnyCharacter, ...]
    house_rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class _BackupFile:
    kind: Literal["backup"]
    characters: Annotated[tuple[Any, ...], Limit(0, MAX_CHARACTERS)]
    house_rules: Annotated[tuple[Name, ...], Limit(0, 100)] = ()


def backup_of(store: Store) -> dict[str, Any]:
    records, _ = roster.everyone(store)
    return versioned(
        kind="backup",
        house_rules=store.profile(),
        characters=[export(record.character) for record in records.values()],
    )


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
        return Backup(_characters(file.characters), file.house_rules)
    if not 0 < len(documents) <= MAX_CHARACTERS:
        raise InputError(f"A list must hold from 1 to {MAX_CHARACTERS:,} characters.")
    return Backup(_characters(tuple(documents)))


def _characters(documents: tuple[Any, ...]) -> tuple[AnyCharacter, ...]:
    return tuple(from_export(each, ("characters", index)) for index, each in enumerate(documents))


def restore(store: Store, backup: Backup, dice: Dice, now: int) -> list[str]:
    """Adds, and never replaces. Exact copies of what is saved are left out. Gives the new ids."""
    saved = Counter(to_json(export(r.character)) for r in roster.everyone(store)[0].values())
    if backup.house_rules and not saved and store.get(HOUSE_RULES_KEY) is None:
        store.put(HOUSE_RULES_KEY, to_json(backup.house_rules))
    added = []
    for place, character in enumerate(backup.characters):
        text = to_json(export(character))
        if saved[text]:
            saved[text] -= 1
        else:
            added.append(roster.add(store, character, dice, now - place))
    return added
