"""Shared by CPython and the packed engine. Each supplies its own `engine` fixture."""

import base64
import html
import json
import re
from itertools import count

import pytest

from starfarer_core.dice.source import RandomDice
from starfarer_core.saves import roster
from starfarer_core.saves.store import Store

_taps = count()


class Tool:
    """Drives a widget as the page's script does, with a dict for the browser's storage."""

    def __init__(self, engine, name, game="", storage=None, fragment=""):
        self.engine, self.name, self.game = engine, name, game
        self.storage = {} if storage is None else storage
        self.fragment = fragment
        self.health = "ok"
        self.state = ""
        self.reply = {"html": ""}
        self.tap("open")

    def tap(self, action, *, payload="", seed=None, **typed):
        request = {
            "widget": self.name,
            "game": self.game,
            "action": action,
            "fields": None if action == "refresh" else self.fields | typed,
            "state": self.state,
            "seed": seed or f"{self.name} {action} {len(self.state)} {next(_taps)}",
            "root": "https://example.org/game/",
            "fragment": self.fragment,
            "now": next(_taps),
            "payload": payload,
            "storage": self.health,
            "supplied": [],
        }
        while "html" not in (reply := self._send(request)):
            request["supplied"] += reply["needs"]
        for key, value in reply["writes"].items():
            if value is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = value
        self.reply, self.state = reply, reply["state"]
        self.fragment = reply.get("fragment", self.fragment)
        return self

    def _send(self, request):
        def supplied(key):
            return any(
                key == p or (p[-1] == "*" and key.startswith(p[:-1])) for p in request["supplied"]
            )

        stored = {key: value for key, value in self.storage.items() if supplied(key)}
        return json.loads(self.engine.answer_json(json.dumps({**request, "stored": stored})))

    def edit(self, name, value):
        return self.tap(f"edit:{name}", **{name: str(value)})

    def open_file(self, action, content):
        return self.tap(action, payload=base64.b64encode(content).decode())

    def run_job(self):
        result = json.loads(self.engine.answer_json(json.dumps({"job": self.reply["job"]})))
        return self.tap("job", payload=result)

    @property
    def html(self):
        return self.reply["html"]

    @property
    def fields(self):
        found = {}
        for tag in re.findall(r"<input [^>]*>", self.html):
            name, value = (re.search(rf' {key}="([^"]*)"', tag) for key in ("name", "value"))
            if name and 'type="file"' not in tag:
                found[name[1]] = value[1] if value else "on" * (" checked" in tag)
        for name, options in re.findall(r'<select [^>]*name="([^"]*)">(.*?)</select>', self.html):
            chosen = re.search(r'value="([^"]*)" selected', options)
            found[name] = (chosen or re.search(r'value="([^"]*)"', options) or ["", ""])[1]
        found |= re.findall(
            r'<textarea [^>]*name="([^"]*)"[^>]*>\n(.*?)</textarea>', self.html, re.S
        )
        return {html.unescape(name): html.unescape(value) for name, value in found.items()}

    @property
    def actions(self):
        """The buttons that can be pressed now."""
        buttons = re.findall(r'<button [^>]*data-action="([^"]*)"([^>]*)>', self.html)
        return [html.unescape(action) for action, rest in buttons if " disabled" not in rest]

    @property
    def text(self):
        return _words(self.html)

    @property
    def result(self):
        return _words(re.search(r"<output.*?</output>", self.html, re.S)[0])

    @property
    def error(self):
        return _words(re.search(r'<div class="sf-error".*?</div>', self.html, re.S)[0])


def _words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup.replace("<", " <"))).split())


@pytest.fixture
def tool(engine):
    return lambda *arguments, **options: Tool(engine, *arguments, **options)


@pytest.fixture
def sheet(engine):
    """Opens a saved character's sheet; `.character` is what is in storage now."""

    class Sheet(Tool):
        @property
        def character(self):
            return roster.load(Store(self.storage), self.fragment.removeprefix("id=")).character

    def open_sheet(character, storage=None):
        store = Store(storage := {} if storage is None else storage)
        character_id = roster.add(store, character, RandomDice(), 0)
        storage |= store.writes
        return Sheet(engine, "sheet", storage=storage, fragment=f"id={character_id}")

    return open_sheet


@pytest.fixture(scope="session")
def rules(engine):
    return engine.library["starfarer"]


@pytest.fixture(scope="session")
def barebones(engine):
    return engine.library["barebones"]
