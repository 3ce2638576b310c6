"""The taps that are timed: every tool, set up as it would be in play."""

from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import FilePayload, Page

from build_tools import paths
from build_tools.rule_files import load_book
from starfarer_core.dice.source import RandomDice
from starfarer_core.games.library import GAMES
from starfarer_core.saves.documents import to_json
from starfarer_core.saves.export import export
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
    names = [name for name, widget in WIDGETS[game].items() if widget.on_roller_page]
    return tuple(f"#{game}-{name}-do-roll" for name in names)


def _in_a_big_roster(game: str) -> Callable[[Page], object]:
    def prepare(page: Page) -> None:
        book, dice = load_book(paths.RULES, game), RandomDice(game)
        characters = [export(GAMES[game].roll_character(book, dice)) for _ in range(500)]
        file: FilePayload = {
            "name": "all.json",
            "mimeType": "application/json",
            "buffer": to_json(characters).encode(),
        }
        page.locator("[type=file]").set_input_files(file)
        page.get_by_text("Imported 500").wait_for()
        page.locator(".sf-roster a").first.click()
        page.get_by_role("button", name="Damage", exact=True).wait_for()

    return prepare


JOURNEYS = {
    "Starfarer sheet, 500 saved": Journey(
        "characters/",
        _actions("roll:skill", "damage", "roll:weapon", "heal", "undo", "heal"),
        _in_a_big_roster("starfarer"),
    ),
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
