"""The chapters of a game that has code: Markdown with the rules' own numbers in it."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from typing import Any

import yaml
from markupsafe import Markup

from build_tools.reading.addresses import PICTURES
from build_tools.reading.faults import Fault, RulesError
from build_tools.reading.looks import Look
from build_tools.reading.rule_files import GameFolder, files_in, name_faults
from build_tools.reading.text_files import parsed_yaml, read_text
from build_tools.writing import prose, references
from build_tools.writing.fragments import Fragments, Mark
from build_tools.writing.game_pages import GamePages, Home
from build_tools.writing.prose import Source
from starfarer_core.dice.syntax import DiceStyle
from starfarer_core.errors import InputError, Problem
from starfarer_core.games.book import GENERATORS, TABLES, Book, checked_dice
from starfarer_core.games.library import game_named
from starfarer_core.language import tr
from starfarer_core.structuring import suggestion
from starfarer_core.widgets.catalogue import widget_named
from starfarer_core.widgets.engine import Engine
from starfarer_core.wording import quoted

# These have places of their own, and game.yaml does not list them.
FIXED = ("index", "reference", "rulings")
_GENERATED = ("character", "generators", "print", "tables")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)\n---[ \t]*\n", re.DOTALL)


class Chapters:
    def __init__(self, game: GameFolder, look: Look) -> None:
        self.game, self.look = game, look
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.sources: dict[str, Source] = {}
        self.marks: dict[str, list[Mark]] = {}
        files = files_in(game.folder)[0]
        self.pictures = {
            f"{game.id}/{file.relative_to(game.folder).as_posix()}": file
            for file in files
            if file.suffix.lower() in PICTURES or file.stem == "LICENSE"
        }
        for file in (f for f in files if f.parent == game.folder and f.suffix.lower() == ".md"):
            game.used.add(file)
            text = ""
            try:
                text = read_text(file).lstrip(" ")
            except RulesError as error:
                self.faults += error.faults
            self.sources[file.stem] = Source(file, f"{game.id}/{file.stem}.md", text)
            self.faults += name_faults(file)

    @cached_property
    def anchors(self) -> dict[str, str]:
        """The address of the chapter that holds each `{#anchor}`."""
        return {
            anchor: source.address
            for name, source in self.sources.items()
            if name not in FIXED
            for anchor in references.headings(source.text, explicit=True)
        }

    @cached_property
    def rulings(self) -> dict[str, str]:
        source = self.sources.get("rulings")
        return references.headings(source.text, explicit=True) if source else {}

    def title(self, name: str) -> str:
        return next(iter(references.headings(self.sources[name].text).values()), name)

    def description(self, name: str) -> str:
        found = _FRONT_MATTER.match(self.sources[name].text)
        line = re.search(r"^description: *(.*)", found[1], re.MULTILINE) if found else None
        return line[1].strip("\"' ") if line else ""

    def pages(self, engine: Engine, shared: set[str]) -> GamePages:
        self.check()
        game, book = self.game, self.game.book
        made = GamePages(
            game, engine, files=self.pictures, faults=self.faults, warnings=self.warnings
        )
        if not book:
            return made
        self._read_marks(book)
        made.marks = self.marks
        rendered = self.render(book, engine)
        self._check_search_names(book, rendered)
        made.pages = {name: partial(str, text) for name, text in rendered.items()}
        made.pages[f"{book.id}/print.md"] = partial(self.print_page, book, engine)
        for name in self.in_order(book):
            source, title = self.sources[name], self.title(name)
            made.chapters.append({title: source.page})
            shown = r'<div class="sf-table" id="table-([\w-]+)"'
            for table_id in re.findall(shown, rendered.get(source.page, "")):
                made.homes.setdefault(table_id, Home(source.address, title))
        made.appendices = [
            {name.capitalize(): self.sources[name].page}
            for name in FIXED[1:]
            if name in self.sources
        ]
        return made

    @property
    def generated_pages(self) -> list[str]:
        """Known even if the rules have faults, so that links to them are not reported too."""
        files = [name for name in (*self.game.yaml, *self.game.unreadable) if "/" in name]
        names = ["character", "print", "tables/index", "generators/index", *files]
        return [f"{self.game.id}/{name}.md" for name in names]

    def check(self) -> None:
        book = self.game.book
        style = book.about.dice if book else DiceStyle(6, "down")
        ruling = _among(self.rulings, "heading in rulings.md")
        checks: dict[str, Callable[[str], object]] = {
            "table": _among(self.game.table_ids, "table"),
            "generator": book.generator if book else str,
            "ruling": ruling,
            "added": ruling,
            "picture": self._check_picture,
            "tool": lambda name: widget_named(name, self.game.id),
            "dice": lambda notation: checked_dice(notation, style),
        }
        for source in self.sources.values():
            self.faults += references.dead_calls(source, book, checks)
            self.faults += _front_matter_faults(source)
        if book:
            self._check_against(book)

    def _check_picture(self, name: str) -> None:
        if not self.game.book or self.look.faults:
            return
        _among(self.look.pictures, "picture in the look folder")(name)
        picture = self.look.pictures[name]
        if not (picture.view_box and picture.title and picture.description):
            raise InputError(
                f"{quoted(name)} must be an SVG with a viewBox, a <title> and a <desc>."
            )

    def _check_against(self, book: Book) -> None:
        listed = book.about.chapters
        problems = [
            Problem(("game", "chapters", index), f"There is no file {name}.md.")
            for index, name in enumerate(listed)
            if name not in self.sources
        ]
        problems += [
            Problem(("game", "switches", name, "ruling"), "rulings.md has no such heading.")
            for name, switch in book.about.switches.items()
            if switch.ruling not in self.rulings
        ]
        problems += [
            Problem(("game", "chapters"), f"The tools link to a heading {{#{name}}}; none has it.")
            for name in game_named(book.id).anchors
            if name not in self.anchors
        ]
        self.faults += map(self.game.locate, problems)
        for name in {"index"} - set(self.sources):
            self.faults.append(Fault(self.game.folder / f"{name}.md", 1, "This file is missing."))
        for name in set(self.sources).intersection(_GENERATED):
            self.faults.append(Fault(self.sources[name].file, 1, "A built-in page has this name."))

    def _read_marks(self, book: Book) -> None:
        """A name that matches no file is passed over, so that a hack can delete a table."""
        # A file answers to its own name, and to that of the folder that shares it.
        files = {
            name: {each.file.stem, each.file.parent.parent.name}
            for name, each in self.game.yaml.items()
            if name.startswith((TABLES, GENERATORS))
        }
        lists = (("added", "added", book.about.added), ("ruling", "ruled", book.about.ruled))
        for kind, key, by_heading in lists:
            for heading, listed in by_heading.items():
                if heading not in self.rulings:
                    problem = Problem(("game", key, heading), "rulings.md has no such heading.")
                    self.faults.append(self.game.locate(problem))
                    continue
                for name in (name for name, known in files.items() if known.intersection(listed)):
                    self.marks.setdefault(name, []).append(
                        Mark(kind, heading, self.rulings[heading])
                    )

    def _check_search_names(self, book: Book, rendered: Mapping[str, str]) -> None:
        """Against the rendered pages, since a chapter may make its headings from data."""
        places = {page.removesuffix(".md").partition("/")[2] for page in self.generated_pages}
        for name, source in self.sources.items():
            anchors = references.headings(rendered.get(source.page, ""))
            places |= {name, *(f"{name}#{anchor}" for anchor in anchors)}
        unrendered = {name for name, source in self.sources.items() if source.page not in rendered}
        self.warnings += [
            self.game.locate(
                Problem(("search", "names", place), "There is no such chapter or heading.")
            )
            for place in book.search.names
            if place not in places and place.partition("#")[0] not in unrendered
        ]

    def in_order(self, book: Book) -> list[str]:
        """A chapter that game.yaml does not list goes last, so that adding a file is enough."""
        names = dict.fromkeys([*book.about.chapters, *self.sources])
        return [name for name in names if name in self.sources and name not in FIXED]

    def _numbers(self, book: Book) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.in_order(book), 1)}

    def _values(
        self, book: Book, fragments: Fragments, contents: list[tuple[str, str, str]]
    ) -> dict[str, Any]:
        def picture(name: str) -> str:
            """A name that is worked out, as for each species, need not have one."""
            found = self.look.pictures.get(name)
            return fragments.render("picture.html", picture=found) if found else ""

        return prose.chapter_values(book, fragments, self.rulings, contents) | {"picture": picture}

    def render(self, book: Book, engine: Engine) -> dict[str, str]:
        contents = [
            (self.sources[name].address, self.title(name), self.description(name))
            for name in self.in_order(book)
        ]
        pages, numbers = {}, self._numbers(book)
        for name, source in self.sources.items():
            fragments = Fragments(engine, source.root, marks=self.marks)
            try:
                text = prose.render(source, self._values(book, fragments, contents))
                root = source.root if name == "index" else None
                pages[source.page] = self.look.opened(text, name, numbers.get(name, 0), root)
            except RulesError as error:
                if all(fault.file != source.file for fault in self.faults):
                    self.faults += error.faults
        return pages

    def print_page(self, book: Book, engine: Engine) -> str:
        """Every chapter again, without its tools, and without ids that would clash."""
        fragments = Fragments(engine, "../../", for_print=True)
        values = self._values(book, fragments, []) | {
            "tool": lambda _: "",
            "contents": str,
        }
        names = ("index", *self.in_order(book), "rulings")
        titles = {name: self.title(name) for name in names if name in self.sources}
        title = tr("%(game)s: the whole book", game=book.about.title)
        about = f"All of {book.about.title} on one page, to print or to save as a PDF."
        meta = yaml.safe_dump({"title": title, "description": about, "hide": ["toc"]})
        numbers = self._numbers(book)
        listed = [
            (name, numbers.get(name), own, self.description(name))
            for name, own in (titles | {"index": "Introduction"}).items()
        ]
        parts = [
            Markup(f"---\n{meta}---"),
            fragments.render("book_front.html", book, chapters=listed, cover=self.look.cover),
        ]
        for name in titles:
            text = _FRONT_MATTER.sub("", prose.render(self.sources[name], values))
            text = re.sub(r"(?m)^(#.*?) *\{:? *#[^}]*\} *$", r"\1", text)
            title = "Introduction" if name == "index" else r"\1"
            text = re.sub(r"(?m)^# (.*)", rf"# {title} {{#chapter-{name}}}", text, count=1)
            text = self.look.opened(text, name, numbers.get(name, 0))
            parts.append(Markup(text.replace("](#", f"]({name}.md#")))
        return "\n\n".join(parts)


def _among(known: Iterable[str], what: str) -> Callable[[str], None]:
    names = list(known)

    def check(name: str) -> None:
        if name not in names:
            raise InputError(f"There is no {what} called {quoted(name)}.{suggestion(name, names)}")

    return check


def _front_matter_faults(source: Source) -> list[Fault]:
    """MkDocs would print broken front matter as if it were text, and cut a title at its #."""
    found = _FRONT_MATTER.match(source.text)
    try:
        return parsed_yaml(source.file, f"\n{found[1]}" if found else "").faults
    except RulesError as error:
        return list(error.faults)


def dead_links(
    games: list[Chapters], pages: Mapping[str, str], files: Iterable[str]
) -> list[Fault]:
    sources = [source for each in games for source in each.sources.values()]
    generated = (page for each in games for page in each.generated_pages)
    anchors: dict[str, dict[str, str] | None] = dict.fromkeys([*files, *pages, *generated])
    for source in sources:
        anchors[source.page] = references.headings(pages.get(source.page, source.text))
    return [fault for source in sources for fault in references.dead_links(source, anchors)]
