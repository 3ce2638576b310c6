"""One page of CommonMark as HTML, with a slot wherever the rest of the book has a say."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Literal

import yaml
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from build_tools.writing.markdown_book.dialects import as_commonmark
from starfarer_core.errors import InputError
from starfarer_core.language import speaking
from starfarer_core.tables.own import OwnTable, ready_to_roll
from starfarer_core.tables.reading import find_tables
from starfarer_core.tables.table import Table

SLOT = re.compile("\x02([0-9]+)\x03")
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)\n?(?<=\n)(?:\1|\.\.\.)[ \t]*(?=\n|\Z)", re.S
)
# YAML would drop a !tag, an &anchor or a #comment from these.
_NOT_MEANT_AS_YAML = re.compile(r"(?m)^(\w+): +([!&]\w.*?|\w.* #\w.*?) *$")
_CALL = r"\{\{\s*(table|generator|dice|tool|contents)\(\s*(?:\"([^\"]*)\"|'([^']*)')?\s*\)\s*\}\}"
_WIKI_LINK = r"(!?)\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\]"
_DICE = r"(?<![\w#./-])([1-9]?[0-9]?d[1-9][0-9]{0,2}(?:[+-][0-9]{1,3})?)(?![\w%]|[.,][0-9])"
_IN_TEXT = re.compile(f"{_CALL}|{_WIKI_LINK}|{_DICE}")
_ADDRESS = re.compile(r"""(?<=\s)(href|src)=(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))(?=[^<>]*>)""")
SlotKind = Literal[
    "href", "src", "wiki", "dice", "table", "generator", "tool", "contents", "written"
]


@dataclass(frozen=True)
class Slot:
    kind: SlotKind
    subject: str
    line: int


@dataclass
class Page:
    """`tables` are those that can be rolled.

    A slot of the kind `written` has a place among them.
    """

    meta: dict[str, str]
    title: str = ""
    has_own_title: bool = False
    html: str = ""
    anchors: set[str] = field(default_factory=set)
    slots: list[Slot] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    # A cell's markup by its plain words, where it has any.
    cells: dict[str, str] = field(default_factory=dict)
    warnings: list[tuple[int, str]] = field(default_factory=list)

    def slot(self, kind: SlotKind, subject: str, line: int) -> str:
        self.slots.append(Slot(kind, subject, line))
        return f"\x02{len(self.slots) - 1}\x03"


def _aside(_: object, tokens: list[Token], place: int, *__: object) -> str:
    """Docusaurus's `:::tip Title`."""
    if tokens[place].nesting < 0:
        return "</div>\n"
    kind, _, title = tokens[place].info.strip(" ]").replace("[", " ", 1).partition(" ")
    title = html.escape(title or kind.capitalize())
    return f'<div class="admonition note"><p class="admonition-title">{title}</p>\n'


def _tag_around_markdown(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    """After `<div markdown="1">`, Markdown goes on without a blank line."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if not re.fullmatch(r"<\w+\s[^<>]*(?<=\s)markdown\b[^<>]*>\s*", text):
        return False
    if not silent:
        token, state.line = state.push("html_block", "", 0), line + 1
        token.content, token.map = f"{text}\n", [line, line + 1]
    return True


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.block.ruler.before("html_block", "tag_around_markdown", _tag_around_markdown)
    parser.use(container_plugin, "aside", validate=lambda info, _: info.strip(), render=_aside)
    return parser.use(footnote_plugin).use(deflist_plugin).use(admon_plugin)


def anchor_for(heading: str) -> str:
    """As GitHub makes them, so that links which work there work here."""
    return re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-")


def _words(inline: Token) -> str:
    texts = (t.content for t in inline.children or () if t.type in ("text", "code_inline"))
    return " ".join("".join(texts).split())


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    """Blank lines take its place, so that every line keeps its number."""
    found = _FRONT_MATTER.match(text)
    if not found or not re.match(r"\s*(\Z|#.*\n|[\w\"-]+ ?[:=])", found[2]):
        return {}, text
    try:
        data = yaml.load(found[2], getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError:
        data = None
    if not isinstance(data, dict):
        data = dict(re.findall(r"(?m)^(\w+) ?[:=] *[\"']?(.*?)[\"']? *$", found[2]))
    data |= dict(_NOT_MEANT_AS_YAML.findall(found[2]))
    meta = {str(key).lower(): value for key, value in data.items() if isinstance(value, str)}
    return meta, "\n" * found[0].count("\n") + text[found.end() :]


class _Reading:
    def __init__(self, text: str, name: str) -> None:
        meta, text = _front_matter(re.sub("[\0\x02\x03]", "", text))
        self.text = as_commonmark(text)
        self.lines = self.text.split("\n")
        self.env: dict[str, Any] = {}
        self.tokens = _parser().parse(self.text, self.env)
        self.page = Page(meta)
        self.name_headings(name)
        self.take_tables()
        for place, token in enumerate(self.tokens):
            if token.type == "inline":
                self.mark_up(place, token)
            elif token.type == "html_block" and token.map:
                token.content = self.with_address_slots(token.content, token.map)
        self.page.html = _parser().renderer.render(self.tokens, _parser().options, self.env)
        self.page.anchors |= set(re.findall(r"""\s(?:id|name)=["']([^"']+)""", self.page.html))

    def name_headings(self, name: str) -> None:
        page, is_first = self.page, True
        for opening, inline in zip(self.tokens, self.tokens[1:], strict=False):
            if opening.type != "heading_open":
                continue
            last = (inline.children or [Token("text", "", 0)])[-1]
            if given := re.search(r" *\{:? *#([\w-]+)[^{}]*\}$", last.content):
                last.content = last.content[: given.start()]
            words = _words(inline)
            anchor = base = given[1] if given else anchor_for(words) or "section"
            for number in range(1, len(page.anchors) + 2):
                anchor = f"{base}-{number}" if anchor in page.anchors else anchor
            page.anchors.add(anchor)
            opening.attrSet("id", anchor)
            if is_first and opening.tag == "h1":
                page.title, page.has_own_title = words, True
            is_first = False
        page.title = page.meta.get("title") or page.title or name

    def blocks(self) -> Iterator[tuple[int, int, list[int]]]:
        """Each table's first and last token, and its lines."""
        start = 0
        for place, token in enumerate(self.tokens):
            if token.type == "table_open":
                start = place
            elif token.type == "table_close":
                yield start, place, self.tokens[start].map or [0, 0]
            elif token.type == "html_block" and re.fullmatch(
                r"(?is)\s*<table.*</table>\s*", token.content
            ):
                yield place, place, token.map or [0, 0]

    def take_tables(self) -> None:
        blocks, lines = list(self.blocks()), list(self.lines)
        # In a note or a list, a table is indented as far as code is elsewhere.
        for _, _, (top, bottom) in blocks:
            lines[top:bottom] = map(str.lstrip, lines[top:bottom])
        try:
            found = find_tables("\n".join(lines), self.page.title) if blocks else []
        except InputError as error:
            self.page.warnings.append(
                (blocks[0][2][0] + 1, f"No table here can be rolled. {error}")
            )
            return
        called = {
            name for f in found if isinstance(f.table, OwnTable) for name in f.table.titles_called
        }
        for start, end, (top, bottom) in reversed(blocks):
            own = [
                each
                for each in found
                if each.grid
                and each.grid.rows
                and top < each.grid.rows[0].line <= bottom
                and (each.grid.is_random or each.title.casefold() in called)
            ]
            tables = [each.table for each in own if isinstance(each.table, OwnTable)]
            faults = [str(each.table) for each in own if isinstance(each.table, InputError)]
            # A book shows every row as its author wrote it, and where.
            faults += [liberty for each in own for liberty in each.liberties]
            last = max((row.line for each in own if each.grid for row in each.grid.rows), default=0)
            faults += [f"It goes on below, to line {last}. Join its parts."] * (last > bottom)
            if faults:
                self.page.warnings.append((top + 1, f"This table cannot be rolled. {faults[0]}"))
            elif tables:
                self.replace_table(start, end, tables, top + 1)

    def replace_table(self, start: int, end: int, tables: list[OwnTable], line: int) -> None:
        page = self.page
        for inline in (each for each in self.tokens[start:end] if each.type == "inline"):
            words = _words(inline)
            if "[[" in words or any(each.type != "text" for each in inline.children or ()):
                self.mark_text(inline, has_dice=False)
                drawn = _parser().renderer.render(
                    inline.children or [], _parser().options, self.env
                )
                page.cells[words] = drawn
        slots = ""
        for own in tables:
            page.tables.append(ready_to_roll(own))
            slots += page.slot("written", str(len(page.tables) - 1), line)
        # A line straight under a table is taken for a row of it, but belongs to none.
        rest = [
            each.content
            for each in self.tokens[start:end]
            if each.type == "inline"
            and each.map
            and each.content
            and "|" not in self.lines[each.map[0]]
        ]
        after = _parser().render("\n".join(t for t in rest if not re.fullmatch(r"\^[\w-]+", t)))
        self.tokens[start : end + 1] = [Token("html_block", "", 0, content=slots + after)]

    def line_of(self, text: str, lines: list[int] | None) -> int:
        top, bottom = lines or (0, 0)
        wanted = _parser().normalizeLinkText(html.unescape(text))
        has_it = (n for n in range(top, min(bottom, len(self.lines))) if wanted in self.lines[n])
        return next(has_it, top) + 1

    def with_address_slots(self, markup: str, lines: list[int] | None) -> str:
        def slot(found: re.Match[str]) -> str:
            address = found[2] or found[3] or found[4] or ""
            kind: SlotKind = "href" if found[1] == "href" else "src"
            return self.page.slot(kind, html.unescape(address), self.line_of(address, lines))

        return _ADDRESS.sub(slot, markup)

    def mark_up(self, place: int, inline: Token) -> None:
        before, after = self.tokens[place - 1], self.tokens[place + 1]
        call = re.fullmatch(_CALL, inline.content.strip())
        if call and call[1] != "dice" and before.type == "paragraph_open":
            kind: Any = call[1]
            slot = self.page.slot(kind, call[2] or call[3] or "", self.line_of("", inline.map))
            inline.children = [Token("html_inline", "", 0, content=slot)]
            before.hidden = after.hidden = True
        else:
            self.mark_text(inline, has_dice=before.type not in ("heading_open", "th_open"))

    def mark_text(self, inline: Token, *, has_dice: bool) -> None:
        page, is_in_link, renderer = self.page, False, _parser().renderer

        def drawn(found: re.Match[str]) -> str:
            line = self.line_of(found[0], inline.map)
            if found[5]:
                target = found[5].strip()
                if found[4] and re.search(r"(?i)\.(png|jpe?g|gif|webp|svg|avif)$", target):
                    return f'<img {page.slot("src", target, line)} alt="">'
                return f"<a {page.slot('wiki', target, line)}>{html.escape(found[6] or target)}</a>"
            if found[1] == "dice" or (found[7] and has_dice):
                return page.slot("dice", found[7] or found[2] or found[3] or "", line)
            if found[1]:
                page.warnings.append((line, f"Put {found[0]} in a paragraph of its own."))
            return html.escape(found[0])

        for place, token in enumerate(children := inline.children or []):
            if token.type in ("link_open", "image", "html_inline"):
                markup = renderer.render([token], _parser().options, self.env)
                markup = self.with_address_slots(markup, inline.map)
            elif token.type == "text" and not is_in_link and _IN_TEXT.search(token.content):
                ends, markup = 0, ""
                for found in _IN_TEXT.finditer(token.content):
                    markup += html.escape(token.content[ends : found.start()]) + drawn(found)
                    ends = found.end()
                markup += html.escape(token.content[ends:])
            else:
                is_in_link &= token.type != "link_close"
                continue
            is_in_link = (is_in_link or markup.startswith("<a ")) and "</a>" not in markup
            children[place] = Token("html_inline", "", 0, content=markup)


@lru_cache(maxsize=4_096)
def read_page(text: str, name: str) -> Page:
    """`name` is the title of a page that gives none."""
    # A table's title becomes its address, which must not change with the language.
    with speaking(b""):
        return _Reading(text, name).page
