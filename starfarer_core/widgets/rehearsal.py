"""Play each tool once, unseen, so that its templates and caches are ready for the first tap."""

from collections.abc import Iterator
from typing import Any

from starfarer_core.widgets.catalogue import WIDGETS
from starfarer_core.widgets.engine import Engine
from starfarer_core.widgets.turn import Request


def rehearse(engine: Engine) -> Iterator[dict[str, Any]]:
    """Yields each reply, so that the worker can answer real actions in between."""
    stored: dict[str, str] = {}
    for game_id in ("", *engine.library):
        for name in WIDGETS[game_id]:
            state = ""
            for action in ("open", "roll", "keep"):
                reply = engine.answer(Request(name, game_id, action, state=state, stored=stored))
                state = reply["state"]
                stored |= reply["writes"]
                yield reply
                if "go" in reply:
                    fragment = reply["go"].partition("#")[2]
                    sheet = Request("sheet", fragment=fragment, stored=stored)
                    yield engine.answer(sheet)
    yield engine.answer(Request("roster", stored=stored))
    for game_id in engine.library:
        state = ""
        for action in ("everyone", "opponents", "forecast"):
            reply = engine.answer(Request("combat", game_id, action, state=state, stored=stored))
            state = reply["state"]
            stored |= reply["writes"]
            yield reply
