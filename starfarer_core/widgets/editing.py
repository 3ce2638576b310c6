"""Change any one field of a saved value, named by its path, such as `skills.2.level`."""

from typing import Any, TypeVar

from starfarer_core.errors import DataError, InputError
from starfarer_core.saves.documents import converter
from starfarer_core.structuring import make_converter, structure

T = TypeVar("T")
_from_text = make_converter(from_text=True)
_from_text.register_structure_hook_func(
    # An empty choice in a form stands for none.
    lambda kind: type(None) in getattr(kind, "__args__", ()),
    lambda value, kind: _from_text.structure(value, kind.__args__[0]) if value else None,
)


def value_at(value: object, path: str) -> Any:
    """None if there is nothing there."""
    try:
        parent, key = _locate(converter.unstructure(value), path)
        return parent[key]
    except InputError:
        return None


def with_field(value: T, path: str, text: str) -> T:
    data = converter.unstructure(value)
    parent, key = _locate(data, path)
    parent[key] = text
    return _rebuilt(data, type(value))


def with_entry(value: T, path: str, entry: object) -> T:
    data = converter.unstructure(value)
    parent, key = _locate(data, path)
    parent[key] = [*parent[key], converter.unstructure(entry)]
    return _rebuilt(data, type(value))


def without_entry(value: T, path: str) -> T:
    data = converter.unstructure(value)
    parent, key = _locate(data, path)
    del parent[key]
    return _rebuilt(data, type(value))


def _rebuilt(data: object, kind: type[T]) -> T:
    try:
        return structure(_from_text, data, kind)
    except DataError as error:
        problem = error.problems[0]
        name = next((str(s) for s in reversed(problem.path) if isinstance(s, str)), "")
        label = name.replace("_", " ").replace("hp", "HP").replace("xp", "XP")
        raise InputError(
            f"{label[:1].upper()}{label[1:]} was not changed. {problem.message}"
        ) from error


def _locate(data: Any, path: str) -> tuple[Any, Any]:
    """The container that holds the path's last step, and that step. Tuples become lists."""
    parent: Any = [data]
    key: Any = 0
    try:
        for step in path.split("."):
            if isinstance(parent[key], tuple):
                parent[key] = list(parent[key])
            parent = parent[key]
            key = int(step) if isinstance(parent, list) else step
        parent[key]
    except (LookupError, ValueError, TypeError) as error:
        raise InputError("That part is no longer there.") from error
    return parent, key
