"""The one door between the page and the core: JSON in, JSON out."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment

from starfarer_core.errors import InputError
from starfarer_core.games.library import Library
from starfarer_core.saves.documents import converter
from starfarer_core.saves.store import KeyNeededError
from starfarer_core.widgets.catalogue import JOBS, widget_named
from starfarer_core.widgets.form import Form
from starfarer_core.widgets.turn import Request, Turn, Widget


@dataclass(frozen=True)
class Engine:
    library: Library
    # For each game, the page that holds each heading: "starfarer/checks/" for "stat-dms".
    anchors: Mapping[str, Mapping[str, str]]
    templates: Environment

    def answer_json(self, message: str) -> str:
        request = json.loads(message)
        if "job" in request:
            name, argument = json.loads(request["job"])
            return json.dumps(JOBS[name](self.library, argument))
        return json.dumps(self.answer(Request(**request)))

    def answer(self, request: Request) -> dict[str, Any]:
        """The reply has `html`, `state`, `reads`, `writes` and any effects; or only `needs`."""
        widget = widget_named(request.widget, request.game)
        saved = json.loads(request.state or "{}")
        form = Form(saved.get("fields", {}) if request.fields is None else request.fields)
        state = converter.structure(saved.get("state", {}), widget.state)
        turn = Turn(request, self.library, form)
        try:
            state, html = self._play(widget, turn, state)
        except KeyNeededError:
            return {"needs": turn.store.reads}
        return {
            "html": html,
            "state": json.dumps({"state": converter.unstructure(state), "fields": form.values}),
            "reads": turn.store.reads,
            "writes": turn.store.writes,
            **turn.effects,
        }

    def _play(self, widget: Widget[Any], turn: Turn, state: Any) -> tuple[Any, str]:
        error = None
        if action := widget.actions.get(turn.action):
            try:
                state = action(turn, state)
            except InputError as refused:
                # A refused action changes nothing.
                error, turn.lines = refused, None
                turn.store.writes.clear()
                turn.effects.clear()
        request = turn.request
        values = widget.view(turn, state)
        return state, self.templates.get_template(values.get("template", widget.template)).render(
            {
                "uid": request.uid or "-".join(filter(None, (request.game, request.widget))),
                "root": request.root,
                "game": turn.game,
                "anchors": self.anchors.get(turn.game, {}),
                "form": turn.form,
                "lines": turn.lines,
                **values,
                "error": error or values.get("error"),
            }
        )
