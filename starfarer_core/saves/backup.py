"""Everything on a device as one file, and reading whatever is offered for import."""

import re
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from starfarer_core.errors import InputError
from starfarer_core.games.fighting import HasParty
from starfarer_core.games.game import AnyCharacter, Name
from starfarer_core.identity import Kept
from starfarer_core.language import tr
from starfarer_core.saves import parties, records
from starfarer_core.saves.documents import MAX_BYTES, converter, read_json, require_small, to_json
from starfarer_core.saves.export import from_export
from starfarer_core.saves.kinds import (
    CHARACTER,
    all_kinds,
    from_document,
    to_document,
    with_usable_id,
)
from starfarer_core.saves.links import from_character_link, is_link, unpack_tables
from starfarer_core.saves.migrations import current_fields, versioned
from starfarer_core.saves.store import Store
from starfarer_core.structuring import Limit, structure
from starfarer_core.tables.budget import require_affordable
from starfarer_core.tables.own import OwnTable
from starfarer_core.wording import grouped

MAX_CHARACTERS = 10_000


@dataclass(frozen=True)
class Backup:
    things: tuple[Kept, ...]
    house_rules: tuple[str, ...] = ()

    @property
    def characters(self) -> tuple[AnyCharacter, ...]:
        return tuple(each for each in self.things if isinstance(each, AnyCharacter))


@dataclass(frozen=True)
class _BackupFile:
    kind: Literal["backup"]
    characters: Annotated[tuple[Any, ...], Limit(0, MAX_CHARACTERS)]
    house_rules: Annotated[tuple[Name, ...], Limit(0, 100)] = ()
    ids: Annotated[tuple[Name, ...], Limit(0, MAX_CHARACTERS)] = ()
    kept: Annotated[dict[Name, Any], Limit(0, MAX_CHARACTERS)] = field(default_factory=dict)


def backup_of(store: Store) -> tuple[dict[str, Any], int]:
    """The file, and how many damaged records it leaves out."""
    characters, faults = records.load_all(store, CHARACTER, AnyCharacter)
    kept, damaged = {}, len(faults)
    for kind in all_kinds():
        if kind.key == CHARACTER:
            continue
        found, faults = records.load_all(store, kind.key, Kept)
        damaged += len(faults)
        for name, thing in sorted(found.items()):
            characters = parties.guests_of(thing) | characters
            kept[kind.key + name] = to_document(parties.without_sheets(thing))
    return versioned(
        kind="backup",
        house_rules=store.profile(),
        characters=[to_document(each) for each in characters.values()],
        ids=list(characters),
        kept=kept,
    ), damaged


def read_backup(text: str) -> Backup:
    """From a backup, one export, several, or links. Any fault refuses the whole of it."""
    if is_link(text):
        return Backup(_from_links(text))
    documents = read_json(text)
    if len(documents) == 1 and isinstance(documents[0], list):
        documents = documents[0]
    elif len(documents) == 1 and documents[0].get("kind") == "backup":
        return _from_file(structure(converter, current_fields(documents[0]), _BackupFile))
    elif len(documents) == 1:
        thing = from_document(documents[0])
        party = thing.party.values() if isinstance(thing, HasParty) else ()
        return Backup((*map(with_usable_id, party), thing))
    if not 0 < len(documents) <= MAX_CHARACTERS:
        raise InputError(
            tr("A list must hold from 1 to %(limit)s characters.", limit=grouped(MAX_CHARACTERS))
        )
    return Backup(_characters(tuple(documents)))


def _from_links(text: str) -> tuple[Kept, ...]:
    require_small(text)
    _, *pieces = re.split("#([ct])=", text, maxsplit=MAX_CHARACTERS + 1)
    links = list(zip(pieces[::2], pieces[1::2], strict=True))
    if not links and "#id=" in text:
        raise InputError(
            tr(
                "That address works only in the browser that it came from. There, open it "
                "and use Copy link (on a sheet, it is under Share)."
            )
        )
    if not links:
        raise InputError(
            tr(
                "That link holds no character or table. Use Copy link (on a sheet, it is "
                "under Share)."
            )
        )
    if len(links) > MAX_CHARACTERS:
        raise InputError(
            tr("This has more than the limit of %(limit)s links.", limit=grouped(MAX_CHARACTERS))
        )
    things: list[Kept] = []
    size = 0
    for kind, packed in links:
        # With several, a space ends each. One alone may have been wrapped by an e-mail program.
        packed = "".join(packed.split()[:1]) if len(links) > 1 else packed
        new = unpack_tables(packed) if kind == "t" else (from_character_link(f"#c={packed}"),)
        require_affordable([each for each in new if isinstance(each, OwnTable)])
        # Links are packed, so it is what they unpack to that has a file's limit.
        size += sum(len(to_json(to_document(each))) for each in new)
        if size > MAX_BYTES:
            raise InputError(
                tr(
                    "These links unpack to more than the limit of %(limit)s MB.",
                    limit=MAX_BYTES // 1000000,
                )
            )
        things += new
    return tuple(things)


def _from_file(file: _BackupFile) -> Backup:
    """Format 1 had the ids of characters in a list, and those of tables in their keys."""
    ids = dict(enumerate(file.ids))
    things = [
        replace(each, id=each.id or ids.get(place, ""))
        for place, each in enumerate[Kept](_characters(file.characters))
    ]
    for key, document in sorted(file.kept.items()):
        thing = from_document(document, ("kept", key))
        in_key = key.partition("table:")[2]
        things += [*parties.guests_of(thing).values(), replace(thing, id=thing.id or in_key)]
    return Backup(tuple(map(with_usable_id, things)), file.house_rules)


def _characters(documents: tuple[Any, ...]) -> tuple[AnyCharacter, ...]:
    return tuple(from_export(each, ("characters", index)) for index, each in enumerate(documents))
