from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from starfarer_core.errors import InputError
from starfarer_core.games.starfarer.character import Item
from starfarer_core.saves.backup import read_backup
from starfarer_core.saves.documents import decode, to_json
from starfarer_core.saves.export import export
from starfarer_core.saves.links import character_link
from tests.core.people import PILOT

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "level", "STR"]), inner)
    ),
    max_leaves=5,
)


@given(st.text(max_size=200), st.text())
def test_any_text_survives_a_file_and_a_link(name, notes):
    character = replace(PILOT, name=name, notes=notes, items=(Item(name),))
    for saved in (to_json(export(character), readable=True), character_link(character)):
        assert read_backup(decode(saved.encode())).characters == (character,)


@given(st.sampled_from(sorted(export(PILOT))), any_json)
def test_any_value_in_any_field_is_either_refused_or_kept_whole(field, value):
    with suppress(InputError):
        [character] = read_backup(to_json(export(PILOT) | {field: value})).characters
        assert read_backup(character_link(character)).characters == (character,)
