"""One action on one widget: what the page sent, and what it is asked to do in return."""

from base64 import b64decode
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from starfarer_core.dice.report import Line, statement
from starfarer_core.dice.source import Dice, RandomDice, TypedDice, parse_faces
from starfarer_core.games.book import Book
from starfarer_core.games.library import Library
from starfarer_core.saves.store import Health, Store
from starfarer_core.widgets.form import Form

R = TypeVar("R", bound=Book)
S = TypeVar("S")


@dataclass(frozen=True)
class Request:
    widget: str
    game: str = ""
    # `name` or `name:argument`. The page itself sends `open`, `edit:FIELD`, `refresh` and `job`.
    action: str = "open"
    fields: dict[str, str] | None = None
    state: str = ""
    # Fresh from the browser for every action, since a restored snapshot would repeat its dice.
    seed: str = ""
    root: str = ""
    fragment: str = ""
    now: int = 0
    # A job's result, or a chosen file in base64.
    payload: str = ""
    stored: dict[str, str] = field(default_factory=dict)
    supplied: list[str] | None = None
    storage: Health = "ok"
    # Starts the id of each element, where a page has one widget several times.
    uid: str = ""


class Turn:
    def __init__(self, request: Request, library: Library, form: Form) -> None:
        self.request = request
        self.library = library
        self.form = form
        self.store = Store(request.stored, request.supplied, request.storage)
        self.game = request.game or next(iter(library))
        self.action, _, self.argument = request.action.partition(":")
        self.random: Dice = RandomDice(request.seed)
        self.lines: tuple[Line, ...] | None = None
        self.effects: dict[str, Any] = {}
        self._typed: TypedDice | None = None

    def book(self, game_id: str = "") -> Book:
        """A game's rules, with this device's house rules applied."""
        game_id = game_id or self.game
        return self.library[game_id].with_house_rules(self.store.house_rules(game_id))

    def rules(self, kind: type[R]) -> R:
        return next(
            book.with_house_rules(self.store.house_rules(book.id))
            for book in self.library.values()
            if isinstance(book, kind)
        )

    @property
    def dice(self) -> Dice:
        """The faces in the form's `faces` field if there are any, and otherwise random ones."""
        if self._typed is None and self.form["faces"].strip():
            self._typed = TypedDice(parse_faces(self.form["faces"]), self.random)
        return self._typed or self.random

    @property
    def file(self) -> bytes:
        return b64decode(self.request.payload)

    def download(self, name: str, text: str, kind: str = "application/json") -> None:
        self.effects["download"] = {"name": name, "type": kind, "text": text}

    def tell(self, lines: Iterable[Line], who: str = "", link: str = "") -> None:
        """Show a result and add it to the roll log."""
        self.lines = (*(self.lines or ()), *lines)
        if self._typed:
            self.form.set(faces="")
        text = "\n".join(map(str, self.lines))
        title = self.library[self.game].about.title
        self.effects["log"] = {"game": title, "who": who, "text": text, "link": link}

    def say(self, text: str) -> None:
        """Show a statement that is no roll."""
        self.lines = (*(self.lines or ()), statement(text))


Action = Callable[[Turn, S], S]


@dataclass(frozen=True)
class Widget(Generic[S]):
    """`state` is a dataclass whose defaults are the start. `view` gives the template's values,
    among which "template" may name another template.
    """

    template: str
    state: type[S]
    view: Callable[[Turn, S], dict[str, Any]]
    actions: dict[str, Action[S]] = field(default_factory=dict)
    # A widget with a title can be pinned to the GM screen.
    title: str = ""
    on_roller_page: bool = False

    def on(self, *names: str) -> Callable[[Action[S]], Action[S]]:
        def register(action: Action[S]) -> Action[S]:
            self.actions.update(dict.fromkeys(names, action))
            return action

        return register


@dataclass(frozen=True)
class Stateless:
    pass
