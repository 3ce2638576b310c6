"""The party at a glance, for the GM screen."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from starfarer_core.errors import InputError
from starfarer_core.games.library import GAMES
from starfarer_core.saves import roster
from starfarer_core.saves.links import character_link
from starfarer_core.widgets.combat import PARTY_SIZE, Combat, game_in_play
from starfarer_core.widgets.tracked import TrackedState
from starfarer_core.widgets.turn import Stateless, Turn, Widget


def party_widget(combats: Mapping[str, Combat[Any, Any]]) -> Widget[Stateless]:
    def view(turn: Turn, _: Stateless) -> dict[str, Any]:
        """The tracker's party if it has one, and otherwise the latest saved characters."""
        combat, party = combats[game_in_play(turn)], {}
        with suppress(InputError):
            party = combat.tracked.value(turn, TrackedState()).party
        party = party or dict(list(combat.saved_characters(turn).items())[:PARTY_SIZE])
        members = [
            (
                roster.sheet_address(key)
                if turn.store.get(roster.KEPT + key)
                else character_link(each),
                GAMES[turn.game].at_a_glance(turn.book(), each),
            )
            for key, each in party.items()
        ]
        return {"members": members, "loading": turn.action == "show"}

    return Widget("party.html", Stateless, view, title="Party")
