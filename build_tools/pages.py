"""Everything that goes into a site, checked and written as plain Markdown. MkDocs comes after."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from build_tools import paths, prose, ready_made, references
from build_tools.chapters import Chapters
from build_tools.faults import Fault, RulesError
from build_tools.fragments import Fragments, templates
from build_tools.prose import Source
from build_tools.rule_files import game_folders, read_game
from build_tools.text_files import read_text
from starfarer_core.errors import Problem
from starfarer_core.games.book import Book
from starfarer_core.widgets.catalogue import WIDGETS
from starfarer_core.widgets.engine import Engine

# The manual shows Jinja to authors, so it is not itself run through Jinja.
_PLAIN_DOCS = "manual/"
Nav = list[dict[str, Any] | str]


@dataclass(frozen=True)
class Site:
    engine: Engine
    pages: dict[str, str]
    # Pictures that authors keep beside their chapters.
    pictures: dict[str, Path]
    game_nav: Nav

    @cached_property
    def books(self) -> list[Book]:
        return list(self.engine.library.values())


def make_site(rules: Path) -> Site:
    """Raises `RulesError` with every fault found in the rules and the pages."""
    games = [Chapters(read_game(folder)) for folder in game_folders(rules).values()]
    library = {each.game.id: each.game.book for each in games if each.game.book}
    engine = Engine(library, {each.game.id: each.anchors for each in games}, templates())
    pages: dict[str, str] = {}
    faults: list[Fault] = []
    for chapters in games:
        chapters.check()
        if book := chapters.game.book:
            pages |= chapters.render(book, engine)
            pages |= chapters.table_pages(book, engine, pages)
            pages[f"{book.id}/character.md"] = _generator_page(book, engine)
        faults += chapters.game.faults + chapters.faults
    docs = _doc_sources()
    if not faults:
        pages |= {source.page: _render_doc(source, engine) for source in docs}
    pictures = {
        file.relative_to(each.game.folder.parent).as_posix(): file
        for each in games
        for file in each.game.folder.rglob("*")
        if file.suffix.lower() in (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
    }
    faults += _dead_links(games, docs, pages, pictures)
    faults += [] if faults else _dead_pins(games, pages)
    if faults:
        raise RulesError(faults)
    for chapters in games:
        pages[f"{chapters.game.id}/print.md"] = chapters.print_page(
            library[chapters.game.id], engine
        )
    return Site(engine, pages, pictures, [_game_nav(each, library[each.game.id]) for each in games])


def _doc_sources() -> list[Source]:
    files = sorted(paths.DOCS.rglob("*.md"))
    return [
        Source(file, file.relative_to(paths.DOCS).as_posix(), read_text(file)) for file in files
    ]


def _render_doc(source: Source, engine: Engine) -> str:
    if source.page.startswith(_PLAIN_DOCS):
        return source.text
    fragments = Fragments(engine, source.root)
    forms = {
        game_id: {
            name: widget.title for name, widget in WIDGETS[game_id].items() if widget.on_roller_page
        }
        for game_id in engine.library
    }
    values = {"games": engine.library, "tool": fragments.tool, "roll_forms": forms}
    return prose.render(source, values)


def _generator_page(book: Book, engine: Engine) -> str:
    fragments = Fragments(engine, ready_made.ROOT)
    switches = " ".join(f"{book.id}/{name}" for name in ready_made.telling_switches(book))
    pool = {"ready-made": ready_made.COUNT, "ready-made-switches": switches}
    return fragments.render(
        "character.md", book, html=fragments.tool("generator", book, eager="", **pool)
    )


def _dead_links(
    games: list[Chapters], docs: list[Source], pages: dict[str, str], pictures: dict[str, Path]
) -> list[Fault]:
    sources = [source for each in games for source in each.sources.values()]
    anchors: dict[str, dict[str, str] | None] = dict.fromkeys(pictures)
    anchors |= dict.fromkeys(page for each in games for page in each.generated_pages)
    anchors |= dict.fromkeys(source.page for source in docs)
    for source in sources:
        anchors[source.page] = references.headings(pages.get(source.page, source.text))
    return [fault for source in sources for fault in references.dead_links(source, anchors)]


def _dead_pins(games: list[Chapters], pages: dict[str, str]) -> list[Fault]:
    faults = []
    for game in (each.game for each in games):
        for index, pin in enumerate(game.book.about.screen if game.book else ()):
            address, _, part = pin.partition("~")
            page = pages.get(f"{address}.md", "")
            if f' id="{part}"' not in page and part not in references.headings(page):
                problem = Problem(
                    ("game", "screen", index), f"Dead pin: {pin} names no part of a page."
                )
                faults.append(game.locate(problem))
    return faults


def _game_nav(chapters: Chapters, book: Book) -> dict[str, Any]:
    """Table pages are left out: every page draws the menu, so it has to stay short."""
    entries: Nav = [f"{book.id}/index.md"]
    entries += [{chapters.title(name): f"{book.id}/{name}.md"} for name in chapters.in_order(book)]
    entries += [
        {"Character generator": f"{book.id}/character.md"},
        {"Tables": f"{book.id}/tables/index.md"},
        {"Reference": f"{book.id}/reference.md"},
        {"Rulings": f"{book.id}/rulings.md"},
        {"Print the book": f"{book.id}/print.md"},
    ]
    return {book.about.title: entries}
