"""What one preview build leaves for the next, so that only changed pages are converted again."""

from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache
from mkdocs.structure.pages import Page

# All that converting a page's Markdown gives it.
_CONVERTED = ("content", "toc", "title", "present_anchor_ids")


class BuildMemory:
    def __init__(self, scratch: Path) -> None:
        self.templates = FileSystemBytecodeCache(str(scratch))
        self._pages: dict[str, tuple[object, dict[str, Any]]] = {}

    def has(self, page: Page, markdown: str) -> bool:
        """Forgets a page whose Markdown has changed."""
        if page.url in self._pages and self._pages[page.url][0] != (markdown, page.meta):
            del self._pages[page.url]
        return page.url in self._pages

    def recall_or_keep(self, page: Page) -> str:
        converted = {name: getattr(page, name) for name in _CONVERTED}
        _, kept = self._pages.setdefault(page.url, ((page.markdown, page.meta), converted))
        for name, value in kept.items():
            setattr(page, name, value)
        return page.content or ""
