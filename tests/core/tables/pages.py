from starfarer_core.errors import InputError
from starfarer_core.tables.own import OwnTable, ready_to_roll
from starfarer_core.tables.reading import find_tables

SKY = "| d4 | Sky |\n|-|-|\n| 1-3 | Rain |\n| 4 | Sun |\n"
ROWS = "1–3 Rain; 4 Sun"


def read_tables(
    text: str, title: str = "", dice: str = "", header: bool | None = None
) -> list[OwnTable]:
    """The random tables that can be read. If none can, it raises the first one's fault."""
    found = [each.table for each in find_tables(text, title, dice, header) if each.is_random]
    tables = [each for each in found if isinstance(each, OwnTable)]
    if not tables and isinstance(found[0], InputError):
        raise found[0]
    return tables


def shown(text, **options):
    """Each random table's title, dice and rows. None may have a fault."""
    found = [each.table for each in find_tables(text, **options) if each.is_random]
    for each in found:
        if isinstance(each, InputError):
            raise each
    rows = [ready_to_roll(each).rows for each in found]
    return [
        (each.title, each.dice, "; ".join(" ".join((str(r.span), *r.cells)) for r in own))
        for each, own in zip(found, rows, strict=True)
    ]
