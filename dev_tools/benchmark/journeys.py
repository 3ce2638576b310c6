"""The taps that are timed: every tool, set up as it would be in play."""

from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import Page

from starfarer_core.widgets.catalogue import WIDGETS


@dataclass(frozen=True)
class Journey:
    """`buttons` are selectors, tapped in turn."""

    address: str
    buttons: tuple[str, ...]
    prepare: Callable[[Page], object] = lambda _: None


def _actions(*names: str) -> tuple[str, ...]:
    return tuple(f'[data-action^="{name}"]:enabled:visible' for name in names)


def _typed(dice: str) -> Callable[[Page], object]:
    return lambda page: page.get_by_label("Dice", exact=True).fill(dice)


def _forms(game: str) -> tuple[str, ...]:
    names = [name for name, widget in WIDGETS[game].items() if widget.title]
    return tuple(f"#{game}-{name}-do-roll" for name in names)


JOURNEYS = {
    "Table": Journey("starfarer/tables/death-save-effect/", ("[data-table-roll]",)),
    "Roller": Journey("roller/", _actions("roll"), _typed("4d6kh3+2 >= 12")),
    "Roller, while heavy odds are worked out": Journey(
        "roller/", _actions("roll"), _typed("35d300")
    ),
    "Starfarer forms": Journey("roller/", _forms("starfarer")),
    "Starfarer generator": Journey(
        "starfarer/character/", _actions("roll", "reroll:skill", "reroll:stat")
    ),
}
